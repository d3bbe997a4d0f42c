package eqgen.finding.export;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import eqgen.core.Sequences;
import java.util.List;

/** A regression test for SQLite's testfixture. */
final class TclWriter {
  private static final String TYPED_ROWS =
      """
      proc typed_rows {sql} {
        set stmt [sqlite3_prepare_v2 db $sql -1 tail]
        set rows {}
        while {[sqlite3_step $stmt] eq "SQLITE_ROW"} {
          set row {}
          for {set i 0} {$i < [sqlite3_column_count $stmt]} {incr i} {
            lappend row [sqlite3_column_type $stmt $i] [sqlite3_column_text $stmt $i]
          }
          lappend rows $row
        }
        lappend rows [sqlite3_finalize $stmt]
      }
      """;

  private TclWriter() {}

  static String of(Regression test) {
    Bug bug = test.bug();
    StringBuilder text =
        new StringBuilder(
            "# "
                + bug.title().replace('\\', '/')
                + "\nset testdir [file dirname $argv0]\nsource $testdir/tester.tcl\nset testprefix "
                + bug.name()
                + "\n\ndb null NULL\n"
                + (test.needsTypes() ? TYPED_ROWS : ""));
    int number = 0;
    for (Regression.Line line : test.lines()) {
      String step =
          line instanceof Regression.Open
              ? "db close\nsqlite3 db test.db\ndb null NULL"
              : step(line, ++number, test);
      text.append(
              bug.needsALoop() && line.equals(Sequences.last(test.lines()))
                  ? "for {set i 0} {$i < 100} {incr i} {\n" + step + "\n}"
                  : step)
          .append('\n');
    }
    return text + "\nfinish_test\n";
  }

  private static String step(Regression.Line line, int number, Regression whole) {
    boolean ordered = whole.bug().isOrdered();
    if (line instanceof Regression.Run run) {
      return switch (run.fate()) {
        case SUCCEEDS -> test(number, "execsql " + word(run.sql()) + "; list", "{}");
        case FAILS -> test(number, "lindex [catchsql " + word(run.sql()) + "] 0", "1");
        case MAY_FAIL -> "catchsql " + word(run.sql());
      };
    } else if (line instanceof Regression.Compare compare) {
      String answer =
          sorted((whole.needsTypes() ? "typed_rows " : "execsql ") + word(compare.sql()), ordered);
      return compare.second() ? test(number, answer, "$same") : "set same [" + answer + "]";
    }
    Regression.Expect expect = (Regression.Expect) line;
    String cells =
        expect
            .printed("", "1", "0")
            .flatMap(List::stream)
            .map(cell -> " " + word(cell))
            .collect(joining());
    return test(
        number,
        sorted("execsql " + word(expect.sql()), ordered),
        "[" + sorted("list" + cells, ordered) + "]");
  }

  private static String sorted(String command, boolean ordered) {
    return ordered ? command : "lsort [" + command + "]";
  }

  private static String test(int number, String body, String expected) {
    return "do_test " + number + " {\n  " + body + "\n} " + expected;
  }

  /** The text as one word, in which Tcl substitutes nothing. */
  private static String word(String text) {
    return text.matches("[\\w-]+")
        ? text
        : CharMatcher.anyOf("{}\\").matchesNoneOf(text)
            ? "{" + text + "}"
            : '"' + text.replaceAll("[\\\\{}\\[\\]$\"]", "\\\\$0") + '"';
  }
}
