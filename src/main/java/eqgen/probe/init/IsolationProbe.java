package eqgen.probe.init;

import static java.util.Objects.requireNonNull;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.engine.Session;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.Metadata;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds a way to give each side an empty database. It makes only what has a name of ours, and drops
 * it again.
 */
record IsolationProbe(
    String driver, Address address, List<Path> jars, Candidates candidates, Draft draft) {
  private static final String TEMPLATE = "empty.db";

  /** Writes it into the draft, and says what it is. */
  String run() {
    draft.set(driver, "connection", "driver");
    draft.set(Metadata.VERSION, "connection", "version");
    List<String> refusals = new ArrayList<>();
    boolean empty;
    try (Backend backend = new JdbcBackend(Connector.bare(driver, address), jars);
        Session session = backend.session("")) {
      Scratch first = new Scratch(session);
      empty = first.values(Metadata.TABLES).isEmpty();
      // An embedded engine's file is never written to. Besides, only one process may be able to
      // open it.
      if (address.url().contains("//") || databaseFile().isEmpty()) {
        if (isPrivate(first, backend)) {
          embed(address.toString());
          return "each connection is a database of its own";
        }
        for (Map<String, String> way : candidates.namespaces()) {
          Optional<String> refusal = refusal(way, first, backend);
          if (refusal.isEmpty()) {
            return inNamespaces(way, first);
          }
          refusals.add(refusal.get());
        }
      }
    }
    return onCopies(
        databaseFile()
            .orElseThrow(
                () ->
                    new CannotTestException(
                        "found no way to give each side an empty database: " + refusals.get(0))),
        empty);
  }

  private String inNamespaces(Map<String, String> way, Scratch engine) {
    List.of("create", "use", "drop")
        .forEach(key -> draft.set(requireNonNull(way.get(key)), "server", key));
    draft.set(
        engine.values(Metadata.SCHEMAS).isEmpty() ? Metadata.CATALOGS : Metadata.SCHEMAS,
        "server",
        "list");
    return requireNonNull(way.get("create"));
  }

  private String onCopies(String name, boolean empty) {
    Path file = Path.of(name);
    if (!empty) {
      throw new BadInputException(
          "each side gets a copy of "
              + file
              + ", which must hold no table: give the URL of an empty database");
    }
    try {
      Files.copy(file, draft.folder().resolve(TEMPLATE), StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new BadInputException("cannot copy " + file + ": " + TextFiles.reason(e));
    }
    String url = address.toString();
    int at = url.lastIndexOf(name, url.split("[?;]", 2)[0].length());
    embed(url.substring(0, at) + "{copy}" + url.substring(at + name.length()));
    draft.set(TEMPLATE, "connection", "template");
    return "each connection gets a copy of " + TEMPLATE;
  }

  private void embed(String url) {
    draft.set(url, "connection", "url");
    Optional.ofNullable(address.credentials().get("user"))
        .ifPresent(user -> draft.set(user, "connection", "properties", "user"));
  }

  private static boolean isPrivate(Scratch first, Backend backend) {
    String table = new RunNames().next();
    if (!first.works("CREATE TABLE " + table + " (c INTEGER)")) {
      return false;
    }
    try (Session second = backend.session("")) {
      return !new Scratch(second).works("SELECT c FROM " + table);
    } finally {
      first.works("DROP TABLE " + table);
    }
  }

  /**
   * Why these statements do not make, enter and drop a namespace that has a table and a view in it,
   * if that is so.
   */
  private Optional<String> refusal(Map<String, String> way, Scratch outside, Backend backend) {
    RunNames names = new RunNames();
    String name = names.next();
    String table = names.next();
    String view = names.next();
    UnaryOperator<String> sql = key -> requireNonNull(way.get(key)).replace("{ns}", name);
    if (outside.run(sql.apply("create")) instanceof Outcome.Failure failure) {
      return Optional.of(sql.apply("create") + " => " + failure.firstLine());
    }
    try (Session session = backend.session("")) {
      Scratch inside = new Scratch(session);
      try {
        List.of(
                sql.apply("use"),
                "CREATE TABLE " + table + " (c INTEGER)",
                "CREATE VIEW " + view + " AS SELECT c FROM " + table)
            .forEach(inside::require);
        // A second drop must not fail: a dead worker's namespace may or may not be there.
        List.of("SELECT c FROM " + name + "." + view, sql.apply("drop"), sql.apply("drop"))
            .forEach(outside::require);
        return Optional.empty();
      } catch (CannotTestException e) {
        List.of("DROP VIEW " + view, "DROP TABLE " + table).forEach(inside::works);
        Stream.of("SCHEMA " + name + " RESTRICT", "SCHEMA " + name, "DATABASE " + name)
            .forEach(what -> outside.works("DROP " + what));
        return Optional.of(String.valueOf(e.getMessage()));
      }
    }
  }

  /** The part of the URL that names an existing file: the last before any options. */
  private Optional<String> databaseFile() {
    String place = address.toString().split("[?;]", 2)[0];
    return Optional.of(place.substring(place.lastIndexOf(':') + 1))
        .filter(name -> !name.isEmpty() && Files.isRegularFile(Path.of(name)));
  }
}
