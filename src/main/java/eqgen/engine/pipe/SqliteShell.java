package eqgen.engine.pipe;

import static java.util.stream.Collectors.joining;

import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Connector;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The program sqlite3. A literal shows its value's type, but a string is printed only up to its
 * first NUL.
 */
final class SqliteShell extends Shell {
  private static final Pattern QUOTES =
      Pattern.compile("(?s)'[^']*+'|\"[^\"]*+\"|`[^`]*+`|\\[[^]]*+]|--[^\\n]*+|/\\*.*?\\*/");

  private static final Pattern SAFE_MODE = Pattern.compile("(?m)cannot .* in safe mode$");
  private static final Pattern PREAMBLE =
      Pattern.compile(
          "^(Parse error|Runtime error|Error):?( near line \\d+:)? (in prepare, |stepping, )?");

  private static final Pattern QUERY =
      Pattern.compile("(?i)select|values|with(?!.*\\) insert into )");

  /** The usual ways to get a NUL into a string. */
  private static final Pattern MAKES_NUL =
      Pattern.compile(
          "(?i)\\bchar"
              + " ?\\((?![1-9]\\d*\\))|\\bx'(..)*?00|zeroblob|unhex|printf|format|jsonb|unistr|\\\\u0000|UTF-16");

  /** A build that measures coverage writes its counts when it ends, so it must not run for long. */
  private static final int DATABASES_A_PROCESS = 30;

  private final String nonce;
  private boolean mayHoldNul;
  private int databases;

  /**
   * {@code nonce} lifts safe mode for one statement; it is empty if the shell is not in that mode.
   */
  SqliteShell(EngineProcess process, Connector connector, ShellSwitches switches, String nonce)
      throws IOException {
    super(process, connector, switches, QUOTES);
    this.nonce = nonce;
  }

  @Override
  Outcome exchange(String sql) throws IOException {
    if (connector.guard().files().attachesAllowedFile(sql)) {
      liftSafeMode();
    }
    Outcome outcome = ask(sql).read(QuotedRows::value);
    if (QUERY.matcher(sql).lookingAt()) {
      // Nothing printed shows that a string was cut, and a guess could differ between two sides.
      return outcome instanceof Outcome.Rows rows && hasText(rows)
          ? withWholeStrings(sql, rows)
          : outcome;
    }
    mayHoldNul = mayHoldNul || MAKES_NUL.matcher(sql).find();
    // A write cannot be run again for the rest of its strings.
    return mayHoldNul && outcome instanceof Outcome.Rows rows && sql.contains(" RETURNING ")
        ? new Outcome.Rows(
            Sequences.map(
                rows.rows(), row -> Sequences.map(row, cell -> isText(cell) ? Value.UNREAD : cell)))
        : outcome;
  }

  /** The command prints nothing, and applies to the line after it. */
  private void liftSafeMode() throws IOException {
    if (!nonce.isEmpty()) {
      process.send(".nonce " + nonce + "\n");
    }
  }

  /** In safe mode the shell ends itself rather than touch a file, which is no crash. */
  @Override
  Outcome.Failure afterExit(Duration timeout) {
    Outcome.Failure lastWords = process.lastWords(timeout);
    Matcher refusal = SAFE_MODE.matcher(lastWords.message());
    return refusal.find() ? new Outcome.Failure(ErrorClass.LIMIT, refusal.group()) : lastWords;
  }

  @Override
  String bare(String error) {
    return PREAMBLE
        .matcher(error.lines().findFirst().orElse(""))
        .replaceFirst("")
        .replaceFirst(" \\(\\d+\\)$", "");
  }

  private static boolean hasText(Outcome.Rows rows) {
    return Sequences.any(rows.rows(), row -> Sequences.any(row, SqliteShell::isText));
  }

  private static boolean isText(Value cell) {
    return cell instanceof Value.Text || cell instanceof Value.Other;
  }

  /**
   * Asks again for the rows that hold a NUL, in hexadecimal, and gives the printed ones their tails
   * back. The second query may have another plan, so it adds no row and takes none away.
   */
  private Outcome withWholeStrings(String sql, Outcome.Rows printed) {
    List<String> names =
        IntStream.range(0, printed.rows().get(0).size()).mapToObj(i -> "c" + i).toList();
    List<String> tests =
        Sequences.map(
            names, name -> "typeof(" + name + ") = 'text' AND instr(" + name + ", char(0))");
    Optional<List<List<String>>> cut =
        askAside(
            "WITH eqgen_answer("
                + String.join(", ", names)
                + ") AS (SELECT * FROM ("
                + sql
                + "\n) LIMIT -1) SELECT hex('a'), "
                + IntStream.range(0, names.size())
                    .mapToObj(
                        i ->
                            names.get(i)
                                + ", CASE WHEN "
                                + tests.get(i)
                                + " THEN hex("
                                + names.get(i)
                                + ") END")
                    .collect(joining(", "))
                + " FROM eqgen_answer WHERE "
                + String.join(" OR ", tests));
    if (cut.isEmpty()) {
      return UNREADABLE;
    }
    if (cut.get().isEmpty()) {
      return printed;
    }
    mayHoldNul = true;
    List<List<Value>> rows = new ArrayList<>(printed.rows());
    for (List<String> cells : cut.get()) {
      List<Value> row = Sequences.map(cells, QuotedRows::value);
      int place =
          rows.indexOf(IntStream.range(0, names.size()).mapToObj(i -> row.get(1 + 2 * i)).toList());
      if (place >= 0) {
        rows.set(
            place,
            IntStream.range(0, names.size())
                .mapToObj(
                    i ->
                        row.get(2 + 2 * i) instanceof Value.Text hex
                            ? decoded(hex.value(), Value.bare(row.get(0)))
                            : row.get(1 + 2 * i))
                .toList());
      }
    }
    return new Outcome.Rows(rows);
  }

  /** The bytes of an 'a' tell the database's encoding. */
  private static Value decoded(String hex, String letterA) {
    byte[] bytes = HexFormat.of().parseHex(hex);
    return letterA.equals("61")
        ? QuotedRows.text(bytes)
        : new Value.Text(
            new String(
                bytes,
                letterA.equals("6100") ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE));
  }

  @Override
  List<String> columns(String sql) throws IOException {
    if (hasCommandLine(sql)) {
      return List.of();
    }
    String headed =
        ".headers on\nSELECT q.* FROM (SELECT 1) AS one LEFT JOIN (SELECT * FROM ("
            + sql
            + "\n) LIMIT 0) AS q ON 1 = 1;\n.headers off";
    // The first row is the names of the columns.
    return Sequences.map(
        send(headed, true, false).rows().stream().findFirst().orElse(List.of()),
        name -> Value.bare(QuotedRows.text(name)).replaceFirst(":\\d+$", ""));
  }

  @Override
  boolean open(Path file) throws IOException {
    // What is in the file already is not known.
    mayHoldNul = Files.exists(file);
    if (file.toString().indexOf('\'') >= 0) {
      return false;
    }
    liftSafeMode();
    return command(".open '" + file + "'").instead() == null;
  }

  /** Starting the program costs as much as fifty queries. */
  @Override
  boolean reset() throws IOException {
    mayHoldNul = false;
    if (++databases >= DATABASES_A_PROCESS) {
      return false;
    }
    // In safe mode, newer shells would open it read-only.
    liftSafeMode();
    return command(".open :memory:").instead() == null;
  }
}
