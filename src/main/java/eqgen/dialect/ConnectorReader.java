package eqgen.dialect;

import eqgen.core.Sequences;
import eqgen.core.Words;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks the sections that say how to reach an engine. */
final class ConnectorReader {
  private ConnectorReader() {}

  static Connector read(YamlNode root) {
    YamlNode connection =
        root.get("connection")
            .only(
                "driver",
                "url",
                "properties",
                "init",
                "version",
                "error",
                "noise",
                "adapter",
                "reset",
                "empty",
                "template");
    YamlNode server = root.get("server");
    return new Connector(
        connection.get("driver").text(""),
        server.isPresent()
            ? ""
            : connection.get("driver").isPresent() ? connection.get("url").text() : "",
        connection.get("properties").pairs(),
        connection.get("init").texts(),
        connection.get("version").text(),
        (int) root.get("limits").get("result-rows").number(1, 1_000_000),
        errors(connection, root.get("errors")),
        Guard.read(root.get("guard")),
        server.isPresent() ? server(server) : null,
        connection.get("adapter").text(""),
        List.of(),
        new Connector.Fresh(
            connection.get("reset").text(""),
            connection.get("empty").texts(),
            connection.get("template").isPresent()
                ? connection.get("template").path().toString()
                : "",
            root.get("writes").get("url").text("")));
  }

  private static Errors errors(YamlNode connection, YamlNode section) {
    Map<ErrorClass, List<Pattern>> classes = new EnumMap<>(ErrorClass.class);
    section
        .only(
            "internal",
            "value",
            "limit",
            "unsupported",
            "physical",
            "outside-only",
            "timeout",
            "missing-feature",
            "denied")
        .entries()
        .forEach(
            (key, entry) ->
                Words.parse(ErrorClass.class, key)
                    .ifPresent(errorClass -> classes.put(errorClass, entry.patterns())));
    return new Errors(
        connection.get("error").text("{message}"),
        connection.get("noise").patterns(),
        classes,
        section.get("missing-feature").patterns(),
        section.get("denied").patterns());
  }

  private static Server server(YamlNode server) {
    for (YamlNode statements : List.of(server.get("create"), server.get("drop"))) {
      if (!Sequences.any(statements.texts(), sql -> sql.contains("{ns}"))) {
        throw statements.problem("expected a statement that names the namespace {ns}");
      }
    }
    // A dialect turns its parent's sandbox off by giving it no statements.
    return server.get("sandbox").get("create").items().isEmpty()
        ? YamlBinder.bind(
            server, Server.class, Collections.singletonMap("sandbox", null), "sandbox")
        : YamlBinder.bind(server, Server.class);
  }
}
