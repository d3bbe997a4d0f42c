package eqgen.finding.export;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Comparators;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A regression test in sqllogictest, as DuckDB's runner reads it. One with no loop, file or failing
 * statement runs under SQLite's too.
 */
final class SqlLogicTestWriter {
  private static final Pattern WRITTEN_FILE =
      Pattern.compile("(?im)^(?:ATTACH|EXPORT DATABASE|COPY .* TO) '(\\w[\\w.-]*)'");

  private SqlLogicTestWriter() {}

  static String of(Regression test) {
    Bug bug = test.bug();
    List<String> records =
        new ArrayList<>(
            List.of(
                "# name: test/issues/"
                    + bug.name()
                    + ".test\n# description: "
                    + bug.title()
                    + "\n# group: [issues]"));
    String order = bug.isOrdered() ? "nosort" : "rowsort";
    for (Regression.Line line : test.lines()) {
      boolean loops = bug.needsALoop() && line.equals(Sequences.last(test.lines()));
      records.addAll(loops ? List.of("loop i 0 100") : List.of());
      if (line instanceof Regression.Run run) {
        records.add(
            switch (run.fate()) {
              case SUCCEEDS -> "statement ok\n" + oneRecord(run.sql());
              case FAILS -> "statement error\n" + oneRecord(run.sql()) + "\n----";
              case MAY_FAIL -> "statement maybe\n" + oneRecord(run.sql()) + "\n----";
            });
      } else if (line instanceof Regression.Open open) {
        records.add(
            open.name().isEmpty()
                ? "restart"
                : "load {TEST_DIR}/" + bug.name() + "_" + open.name());
      } else if (line instanceof Regression.Compare compare) {
        records.add(query(compare.columns(), order + " same", compare.sql()));
      } else if (line instanceof Regression.Expect expect) {
        records.add(query(expect.columns(), order, expect.sql()) + cells(expect, bug.isOrdered()));
      }
      records.addAll(loops ? List.of("endloop") : List.of());
    }
    return inTestFolder(String.join("\n\n", records), bug) + "\n";
  }

  private static String query(int columns, String options, String sql) {
    return "query " + "T".repeat(columns) + " " + options + "\n" + oneRecord(sql) + "\n----";
  }

  private static String cells(Regression.Expect expect, boolean ordered) {
    Stream<List<String>> rows = expect.printed("(empty)", "1", "0");
    return (ordered
            ? rows
            : rows.sorted(Comparators.lexicographical(Comparator.<String>naturalOrder())))
        .flatMap(List::stream)
        .map(cell -> "\n" + cell)
        .collect(joining());
  }

  /** A file that the case writes must not be left in the engine's tree, or meet the next run. */
  private static String inTestFolder(String test, Bug bug) {
    String moved = test;
    for (String name :
        WRITTEN_FILE.matcher(test).results().map(file -> file.group(1)).distinct().toList()) {
      moved =
          moved.replaceAll(
              "'" + Pattern.quote(name) + "(?=['/])", "'{TEST_DIR}/" + bug.name() + "_" + name);
    }
    return moved;
  }

  /** An empty line or a line of dashes would end the record. */
  private static String oneRecord(String sql) {
    if (Pattern.compile("(?m)^(----)?\\s*$").matcher(sql).find()) {
      throw new BadInputException(
          "sqllogictest cannot hold a statement with an empty line in it; export it as sql or"
              + " markdown");
    }
    return sql;
  }
}
