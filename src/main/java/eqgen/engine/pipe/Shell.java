package eqgen.engine.pipe;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the shells of SQLite and DuckDB have in common. In {@code .mode quote} each row is a line of
 * SQL literals, and errors go to standard error. With {@code .changes on} a line confirms each
 * statement that has succeeded, and a {@code .print} marks the end of its answer.
 */
abstract class Shell extends Protocol {
  /** A shell would take such a line for a command of its own, such as {@code .system}. */
  private static final Pattern COMMAND_LINE = Pattern.compile("(?im)^\\s*([.#]|(go|/)\\s*$)");

  private static final Pattern ERROR = Pattern.compile("(?m)^.*?[Ee]rror\\b");
  private static final Pattern EXPLAIN = Pattern.compile("(?i)\\s*explain\\b");

  private final ShellSwitches switches;
  private final Pattern quotes;
  private final QuotedRows output;

  /** Random, so that no string in an answer can pass for it. */
  private final String marker = "#" + Long.toHexString(ThreadLocalRandom.current().nextLong());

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
  Shell(EngineProcess process, Connector connector, ShellSwitches switches, Pattern quotes)
      throws IOException {
    super(process, connector);
    this.switches = switches;
    this.quotes = quotes;
    this.output = new QuotedRows(process.output(), marker);
    process.send(".mode quote\n.headers off\n.changes on\n");
  }

  /** Takes the shell's own words off an error. */
  abstract String bare(String error);

  @CanIgnoreReturnValue
  final Reply ask(String sql) throws IOException {
    if (sql.startsWith(".")) {
      Optional<String> command = switches.command(sql);
      return command.isPresent()
          ? command(command.get())
          : refused(ErrorClass.UNSUPPORTED, "not sent, since it is no switch that this shell has");
    } else if (hasCommandLine(sql)) {
      return refused(
          ErrorClass.ERROR, "not sent, since the shell would take a line of it for a command");
    }
    // The answer to EXPLAIN is drawn for people, whatever the mode, and so is read as lines of
    // text.
    boolean drawn = EXPLAIN.matcher(sql).lookingAt();
    // A second semicolon would be an empty statement, which succeeds.
    return send(sql.stripTrailing().endsWith(";") ? sql : sql + "\n;", true, drawn);
  }

  private static Reply refused(ErrorClass errorClass, String why) {
    return new Reply(List.of(), new Outcome.Failure(errorClass, why));
  }

  /** A line that starts inside a string is no command, whatever it holds. */
  final boolean hasCommandLine(String sql) {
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

  /** Sends a dot command. */
  final Reply command(String line) throws IOException {
    return send(line, false, true);
  }

  /** For a query of our own about an answer; empty if it fails in any way. */
  final Optional<List<List<String>>> askAside(String sql) {
    try {
      Reply reply = send(sql + "\n;", true, false);
      return Optional.of(reply.rows()).filter(rows -> reply.instead() == null);
    } catch (IOException died) {
      return Optional.empty();
    }
  }

  final Reply send(String input, boolean isSql, boolean drawn) throws IOException {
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
      String message = bare(complaints.substring(reported ? error.start() : 0).strip());
      return message.isEmpty()
          ? refused(ErrorClass.LIMIT, "the shell neither confirmed the statement nor gave an error")
          : new Reply(List.of(), failure(message));
    }
    return rows.size() > connector.maxRows()
        ? new Reply(List.of(), all.outcome())
        : new Reply(rows, null);
  }
}
