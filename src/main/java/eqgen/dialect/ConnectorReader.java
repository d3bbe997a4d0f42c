package eqgen.dialect;

import eqgen.core.Words;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
        guard(root.get("guard")),
        server.isPresent() ? server(server) : null,
        connection.get("adapter").text(""),
        List.of(),
        new Connector.Fresh(
            connection.get("reset").text(""),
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

  private static Guard guard(YamlNode guard) {
    guard.only(
        "confine",
        "read-only",
        "writable",
        "forbidden",
        "own-namespaces",
        "plain",
        "not-plain",
        "files");
    YamlNode files = guard.get("files").only("statements", "anywhere", "lock", "trial");
    return new Guard(
        guard.get("confine").texts(),
        guard.get("read-only").texts(),
        guard.get("writable").texts(),
        guard.get("forbidden").namedPatterns(),
        guard.get("own-namespaces").texts(),
        guard.get("plain").namedPatterns(),
        guard.get("not-plain").namedPatterns(),
        new FileGuard(
            files.get("statements").namedPatterns(),
            files.get("anywhere").namedPatterns(),
            files.get("lock").texts(),
            files.get("trial").text(""),
            FileGuard.Reach.ANY_FILE),
        null);
  }

  private static Server server(YamlNode server) {
    server.only(
        "create",
        "use",
        "drop",
        "reset",
        "list",
        "uptime",
        "shutdown",
        "restart-seconds",
        "container",
        "presence",
        "sandbox",
        "unsafe-functions");
    YamlNode shutdown = server.get("shutdown").only("errors", "was-clean");
    YamlNode restart = server.get("restart-seconds");
    return new Server(
        onNamespace(server.get("create")),
        server.get("use").texts(),
        onNamespace(server.get("drop")),
        server.get("reset").texts(),
        server.get("list").text(),
        server.get("uptime").optionalText(),
        new Server.Shutdown(
            shutdown.get("errors").patterns(), shutdown.get("was-clean").optionalText()),
        Duration.ofSeconds(restart.isPresent() ? (long) restart.number(0, 3600) : 60),
        server.get("container").isPresent() ? image(server.get("container")) : null,
        presence(server.get("presence").only("show", "seen")),
        sandbox(server.get("sandbox")),
        server.get("unsafe-functions").optionalText());
  }

  private static Server.@Nullable Presence presence(YamlNode presence) {
    return presence.isPresent()
        ? new Server.Presence(presence.get("show").text(), presence.get("seen").text())
        : null;
  }

  private static Server.@Nullable Sandbox sandbox(YamlNode sandbox) {
    sandbox.only("create", "drop", "list", "login", "rights", "properties");
    return sandbox.get("create").items().isEmpty()
        ? null
        : new Server.Sandbox(
            sandbox.get("create").texts(),
            sandbox.get("drop").texts(),
            sandbox.get("list").text(),
            sandbox.get("login").text(),
            sandbox.get("rights").text(),
            sandbox.get("properties").pairs());
  }

  private static List<String> onNamespace(YamlNode statements) {
    if (statements.texts().stream().noneMatch(sql -> sql.contains("{ns}"))) {
      throw statements.problem("expected a statement that names the namespace {ns}");
    }
    return statements.texts();
  }

  private static Server.Image image(YamlNode container) {
    container.only("image", "port", "env", "run", "command", "after-drop", "url", "user");
    return new Server.Image(
        container.get("image").text(),
        (int) container.get("port").number(1, 65_535),
        container.get("env").pairs(),
        container.get("run").text(""),
        container.get("command").texts(),
        container.get("after-drop").texts(),
        container.get("url").text(),
        container.get("user").text());
  }
}
