package eqgen.finding.export;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A regression test for a runner that compares all output with a file: pg_regress, or mysqltest.
 */
final class Transcript {
  private static final int REPEATS = 30;

  /** pg_regress gives the last three settings values that no other client has. */
  private static final String PSQL_OPENING =
      """
      \\pset format unaligned
      \\pset tuples_only on
      \\pset null NULL
      SET client_min_messages = warning;
      CREATE SCHEMA {name};
      SET search_path = {name};
      SET DateStyle = ISO;
      SET IntervalStyle = postgres;
      SET TimeZone = 'UTC';
      """;

  private static final String MYSQLTEST_OPENING =
      """
      --disable_query_log
      --disable_warnings
      --disable_result_log
      SET NAMES utf8mb4;
      CREATE DATABASE {name} CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
      USE {name};
      """;

  private final StringBuilder input = new StringBuilder();
  private final StringBuilder output = new StringBuilder();

  private Transcript() {}

  /** psql echoes each line, and then prints its rows. */
  static Transcript forPsql(Regression test) {
    Transcript text = new Transcript();
    text.echoed(
        Printable.comment(test.bug().title()) + PSQL_OPENING.replace("{name}", test.bug().name()));
    for (Regression.Line line : plain(test)) {
      if (line instanceof Regression.Run run && run.fate() == Regression.Fate.SUCCEEDS) {
        text.echoed(
            run.sql()
                + (run.sql().matches("(?is)(CREATE|DROP|ALTER|SET) .*|INSERT (?!.* RETURNING ).*")
                    ? ";\n"
                    : " \\g /dev/null\n"));
      } else if (line instanceof Regression.Expect expect) {
        boolean sorts = !test.bug().isOrdered() && expect.rows().size() > 1;
        text.echoed(expect.sql() + (sorts ? " \\g | LC_ALL=C sort\n" : ";\n"));
        text.rows(expect, "|", sorts, "t", "f");
      } else {
        throw test.cannotSay(
            line instanceof Regression.Run run ? run.sql() + ", which may fail" : "reopen");
      }
    }
    text.echoed("DROP SCHEMA " + test.bug().name() + " CASCADE;\n");
    return text;
  }

  /**
   * With its log of queries off, mysqltest prints only rows and their headings. MySQL's runner
   * cannot leave the headings out, so the query gets names that are known.
   */
  static Transcript forMysqltest(Regression test) {
    if (test.bug().query().contains("row_count()")
        && Sequences.last(test.bug().setup()).startsWith("UPDATE ")) {
      throw test.cannot("count the rows that an UPDATE matches, only those that it changes");
    }
    Transcript text = new Transcript();
    String name = test.bug().name();
    text.input.append("# " + test.bug().title() + "\n" + MYSQLTEST_OPENING.replace("{name}", name));
    for (Regression.Line line : plain(test)) {
      if (line instanceof Regression.Run run && run.fate() == Regression.Fate.SUCCEEDS) {
        text.input.append(run.sql()).append(";\n");
      } else if (line instanceof Regression.Run run && run.fate() == Regression.Fate.MAY_FAIL) {
        text.input.append(
            "--disable_abort_on_error\n" + run.sql() + ";\n--enable_abort_on_error\n");
      } else if (line instanceof Regression.Check check) {
        text.input.append(
            "let $verdict = query_get_value(\""
                + check.sql()
                + "\", Msg_text, 1);\n--echo $verdict\n");
        text.output.append(check.text()).append('\n');
      } else if (line instanceof Regression.Expect expect) {
        boolean sorts = !test.bug().isOrdered();
        Headings named = Headings.of(expect.sql(), expect.columns());
        text.output.append(String.join("\t", named.names())).append('\n');
        text.input.append(
            "--enable_result_log\n"
                + (sorts ? "--sorted_result\n" : "")
                + named.sql()
                + ";\n--disable_result_log\n");
        text.rows(expect, "\t", sorts, "1", "0");
      } else {
        throw test.cannotSay(
            line instanceof Regression.Run run ? run.sql() + ", which may fail" : "reopen");
      }
    }
    text.input.append("DROP DATABASE " + name + ";\n--echo done\n");
    text.output.append("done\n");
    return text;
  }

  /**
   * These runners cannot compare two answers or loop, so the engine does the one, and the last line
   * is repeated for the other.
   */
  private static List<Regression.Line> plain(Regression test) {
    List<Regression.Line> lines = new ArrayList<>();
    for (Regression.Line line : test.lines()) {
      if (line instanceof Regression.Compare && test.bug().isOrdered()) {
        throw test.cannot(
            "compare the order of two answers unless --wrong-side names the wrong one");
      } else if (line instanceof Regression.Compare compare) {
        String columns =
            IntStream.rangeClosed(1, compare.columns())
                .mapToObj(i -> "c" + i)
                .collect(joining(", "));
        String create =
            String.format(
                "CREATE TABLE answer_%d AS WITH answer (%s) AS (%s) SELECT * FROM answer",
                compare.second() ? 2 : 1, columns, compare.sql());
        lines.add(new Regression.Run(create, Regression.Fate.SUCCEEDS));
        if (compare.second()) {
          String surplus = "SELECT * FROM answer_%d EXCEPT ALL SELECT * FROM answer_%d";
          lines.add(new Regression.Expect(surplus.formatted(1, 2), compare.columns(), List.of()));
          lines.add(new Regression.Expect(surplus.formatted(2, 1), compare.columns(), List.of()));
        }
      } else {
        lines.addAll(
            Collections.nCopies(
                test.bug().needsALoop() && line.equals(Sequences.last(test.lines())) ? REPEATS : 1,
                line));
      }
    }
    return lines;
  }

  private void echoed(String text) {
    input.append(text);
    output.append(text);
  }

  private void rows(
      Regression.Expect expect, String separator, boolean sorts, String yes, String no) {
    Stream<String> rows =
        expect.printed("", yes, no).map(row -> String.join(separator, row) + "\n");
    (sorts ? rows.sorted() : rows).forEach(output::append);
  }

  Map<String, String> files(String test, String expected) {
    return ImmutableMap.of(test, input.toString(), expected, output.toString());
  }
}
