package eqgen.engine.pipe;

import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Connector;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.engine.RowCollector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the shells of SQLite and DuckDB have in common. In {@code .mode quote} each row is a line of
 * SQL literals, and errors go to standard error. With {@code .changes on} a line confirms each
 * statement that has succeeded, and a {@code .print} marks the end of its answer.
 */
final class ShellTalk {
  /** A shell would take such a line for a command of its own, such as {@code .system}. */
  private static final Pattern COMMAND_LINE = Pattern.compile("(?im)^\\s*([.#]|(go|/)\\s*$)");

  private static final Pattern ERROR = Pattern.compile("(?m)^.*?[Ee]rror\\b");
  private static final Pattern EXPLAIN = Pattern.compile("(?i)\\s*explain\\b");

  private final EngineProcess process;
  private final Connector connector;
  private final ShellSwitches switches;
  private final Pattern quotes;
  private final QuotedRows output;

  /** Random, so that no string in an answer can pass for it. */
  private final String marker = "#" + Long.toHexString(ThreadLocalRandom.current().nextLong());

  private @Nullable Integer bucket;

  /**
   * Cells as they were printed, a character for each byte; or else the failure or the digest that
   * takes their place.
   */
  record Reply(List<List<String>> rows, @Nullable Outcome instead) {
    Outcome read(Function<String, Value> reader) {
      return instead != null
          ? instead
          : new Outcome.Rows(Sequences.map(rows, row -> Sequences.map(row, reader)));
    }
  }

  /** {@code quotes} matches a string, a quoted name or a comment, as the shell reads them. */
  ShellTalk(EngineProcess process, Connector connector, ShellSwitches switches, Pattern quotes)
      throws IOException {
    this.process = process;
    this.connector = connector;
    this.switches = switches;
    this.quotes = quotes;
    this.output = new QuotedRows(process.output(), marker);
    process.send(".mode quote\n.headers off\n.changes on\n");
  }

  void digest(@Nullable Integer wanted) {
    bucket = wanted;
  }

  /** Whether the answer is drawn for people, whatever the mode, and so is read as lines of text. */
  static boolean isDrawn(String sql) {
    return sql.startsWith(".") || EXPLAIN.matcher(sql).lookingAt();
  }

  /** {@code tidy} takes the shell's own words off an error. */
  Reply ask(String sql, UnaryOperator<String> tidy) throws IOException {
    if (sql.startsWith(".")) {
      Optional<String> command = switches.command(sql);
      return command.isPresent()
          ? exchange(command.get(), false, true, tidy)
          : refused(ErrorClass.UNSUPPORTED, "not sent, since it is no switch that this shell has");
    } else if (hasCommandLine(sql)) {
      return refused(
          ErrorClass.ERROR, "not sent, since the shell would take a line of it for a command");
    }
    // A second semicolon would be an empty statement, which succeeds.
    return exchange(
        sql.stripTrailing().endsWith(";") ? sql : sql + "\n;", true, isDrawn(sql), tidy);
  }

  private static Reply refused(ErrorClass errorClass, String why) {
    return new Reply(List.of(), new Outcome.Failure(errorClass, why));
  }

  /** A line that starts inside a string is no command, whatever it holds. */
  private boolean hasCommandLine(String sql) {
    return (sql.indexOf('\n') >= 0 || !Character.isLetter(sql.charAt(0)))
        && COMMAND_LINE.matcher(sql).find()
        && COMMAND_LINE
            .matcher(
                quotes
                    .matcher(sql)
                    .replaceAll(
                        quoted ->
                            quoted.group().startsWith("'") || quoted.group().startsWith("\"")
                                ? "''"
                                : "$0"))
            .find();
  }

  /** Sends a dot command of our own that prints nothing, and applies to the line after it. */
  void sendWithNext(String line) throws IOException {
    process.send(line + "\n");
  }

  /** Sends a dot command of our own, and returns whether it worked. */
  boolean command(String line) throws IOException {
    return exchange(line, false, true, UnaryOperator.identity()).instead() == null;
  }

  /** For a query of our own about an answer; empty if it fails in any way. */
  Optional<List<List<String>>> askAside(String sql) {
    try {
      Reply reply = exchange(sql + "\n;", true, false, UnaryOperator.identity());
      return Optional.of(reply.rows()).filter(rows -> reply.instead() == null);
    } catch (IOException died) {
      return Optional.empty();
    }
  }

  /** The first row is the names of the columns. */
  List<String> columns(String query) throws IOException {
    Reply reply =
        hasCommandLine(query)
            ? new Reply(List.of(), null)
            : exchange(
                ".headers on\nSELECT q.* FROM (SELECT 1) AS one LEFT JOIN (SELECT * FROM ("
                    + query
                    + "\n) LIMIT 0) AS q ON 1 = 1;\n.headers off",
                true,
                false,
                UnaryOperator.identity());
    return reply.rows().isEmpty()
        ? List.of()
        : Sequences.map(
            reply.rows().get(0),
            name -> Value.bare(QuotedRows.text(name)).replaceFirst(":\\d+$", ""));
  }

  private Reply exchange(String input, boolean isSql, boolean drawn, UnaryOperator<String> tidy)
      throws IOException {
    process.send(input + "\n.print " + marker + "\n");
    output.expectAnswer();
    List<List<String>> rows = new ArrayList<>();
    RowCollector all = new RowCollector(connector.maxRows(), bucket);
    for (List<String> row = output.next(drawn); row != null; row = output.next(drawn)) {
      if (!all.add(bucket == null ? List.of() : Sequences.map(row, QuotedRows::value))) {
        return new Reply(List.of(), all.outcome());
      } else if (rows.size() <= connector.maxRows()) {
        rows.add(row);
      }
    }
    String complaints = process.complaints();
    Matcher error = ERROR.matcher(complaints);
    boolean reported = error.find();
    // A dot command is not confirmed, but writes to standard error only if it fails.
    if (reported || (isSql ? !output.succeeded() : !complaints.isBlank())) {
      String message = tidy.apply(complaints.substring(reported ? error.start() : 0).strip());
      return message.isEmpty()
          ? refused(ErrorClass.LIMIT, "the shell neither confirmed the statement nor gave an error")
          : new Reply(List.of(), Protocol.failure(connector.errors(), message));
    }
    return rows.size() > connector.maxRows()
        ? new Reply(List.of(), all.outcome())
        : new Reply(rows, null);
  }
}
