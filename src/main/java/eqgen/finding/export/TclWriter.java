package eqgen.finding.export;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import eqgen.core.Sequences;
import java.util.List;

/** A regression test for SQLite's testfixture. */
final class TclWriter {
  private TclWriter() {}

  static String of(Regression test) {
    Bug bug = test.bug();
    StringBuilder text =
        new StringBuilder(
            "# "
                + bug.title().replace('\\', '/')
                + "\nset testdir [file dirname $argv0]\nsource $testdir/tester.tcl\nset testprefix "
                + bug.name()
                + "\n\ndb null NULL\n");
    int number = 0;
    for (Regression.Line line : test.lines()) {
      String step =
          line instanceof Regression.Open
              ? "db close\nsqlite3 db test.db\ndb null NULL"
              : step(line, ++number, bug.isOrdered());
      text.append(
              bug.needsALoop() && line.equals(Sequences.last(test.lines()))
                  ? "for {set i 0} {$i < 100} {incr i} {\n" + step + "\n}"
                  : step)
          .append('\n');
    }
    return text + "\nfinish_test\n";
  }

  private static String step(Regression.Line line, int number, boolean ordered) {
    if (line instanceof Regression.Run run) {
      return switch (run.fate()) {
        case SUCCEEDS -> test(number, "execsql " + word(run.sql()) + "; list", "{}");
        case FAILS -> test(number, "lindex [catchsql " + word(run.sql()) + "] 0", "1");
        case MAY_FAIL -> "catchsql " + word(run.sql());
      };
    } else if (line instanceof Regression.Compare compare) {
      String answer = sorted("execsql " + word(compare.sql()), ordered);
      return compare.second() ? test(number, answer, "$same") : "set same [" + answer + "]";
    }
    Regression.Expect expect = (Regression.Expect) line;
    String cells =
        expect.rows().stream()
            .flatMap(List::stream)
            .map(cell -> " " + word(Regression.printed(cell, "NULL", "", "1", "0")))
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
