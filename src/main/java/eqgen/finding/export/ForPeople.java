package eqgen.finding.export;

import static java.util.stream.Collectors.joining;

import eqgen.core.Printable;
import eqgen.experiment.Directive;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.FindingFile;
import java.util.List;
import java.util.regex.Pattern;

/** The exports that a person reads. */
final class ForPeople {
  private ForPeople() {}

  static String script(Bug bug) {
    StringBuilder text = new StringBuilder();
    if (bug.needsALoop()) {
      text.append(
          Printable.comment(
              "It shows only on some runs: for i in $(seq 100); do SHELL < this.sql; done"));
    }
    text.append(statements(bug.wrong()));
    bug.expected()
        .ifPresent(answer -> text.append(commented(label("expected", bug), plain(answer, bug))));
    text.append(
            bug.expected().isEmpty() && bug.actual().isFailure()
                ? Printable.comment("expected: no error")
                : "")
        .append(commented(label("actual", bug), plain(bug.actual(), bug)));
    if (bug.needsBothSides()) {
      text.append(
          Printable.comment(
              "No side is known to be right. In an empty database, this must give the same"
                  + " answer:"));
      statements(bug.other())
          .lines()
          .forEach(line -> text.append("--   ").append(line).append('\n'));
      text.append(commented("it gives", bug.otherAnswer()));
    }
    return text.toString();
  }

  static String report(Bug bug) {
    FindingFile file = bug.file();
    StringBuilder text =
        new StringBuilder(
            "# "
                + escaped(bug.title())
                + "\n\nOn "
                + escaped(file.get("engine") + " " + file.get("version"))
                + ", in an empty database"
                + (bug.needsALoop() ? "; it shows only on some runs" : "")
                + ":\n\n");
    text.append(fenced("sql", statements(bug.wrong())));
    text.append(
        bug.expected()
            .map(answer -> shown(label("Expected", bug), plain(answer, bug)))
            .orElse(bug.actual().isFailure() ? "**Expected:** no error\n\n" : ""));
    text.append(shown(label("Actual", bug), plain(bug.actual(), bug)))
        .append(file.block("report").isEmpty() ? "" : fenced("", lines(file.block("report"))));
    if (!bug.actual().isFailure()) {
      text.append(
              bug.needsBothSides()
                  ? "No side is known to be right, but this must give the same answer:\n\n"
                  : "This gives the expected answer:\n\n")
          .append(fenced("sql", statements(bug.other())));
      text.append(bug.needsBothSides() ? shown("It gives", bug.otherAnswer()) : "");
    }
    text.append(
        bug.cures().isEmpty()
            ? ""
            : "The answer changes if any of these switches is turned off: "
                + escaped(String.join(", ", bug.cures()))
                + ".\n\n");
    return text + "Found by eqgen.\n";
  }

  private static String label(String which, Bug bug) {
    return bug.countsRows() && !bug.actual().isFailure()
        ? which + " number of rows changed"
        : which;
  }

  /** A count of changed rows is a number, and not a table of one row. */
  private static Answer plain(Answer answer, Bug bug) {
    return bug.countsRows() && answer.rows().size() == 1
        ? new Answer(answer.rows().get(0).cells().get(0), List.of())
        : answer;
  }

  private static String statements(List<String> all) {
    return all.stream()
        .filter(sql -> !Directive.DIGEST.is(sql) && !Directive.COUNT.is(sql))
        .map(
            sql ->
                Directive.EXPECT.is(sql)
                    ? expectation(Directive.argument(sql))
                    : FindingFile.line(sql))
        .collect(joining());
  }

  private static String expectation(String text) {
    return Printable.comment(
        "This check must report " + (text.isEmpty() ? "nothing." : "only " + text + "."));
  }

  private static String commented(String label, Answer answer) {
    return Printable.comment(label + ": " + answer.summary())
        + answer.table().stream().map(Printable::comment).collect(joining());
  }

  private static String shown(String label, Answer answer) {
    return "**"
        + label
        + ":** "
        + escaped(answer.summary())
        + "\n\n"
        + (answer.rows().isEmpty() ? "" : fenced("", lines(answer.table())));
  }

  private static String lines(List<String> lines) {
    return String.join("\n", lines) + "\n";
  }

  /** The fence is longer than any run of backticks inside it. */
  private static String fenced(String language, String text) {
    String fence =
        "`"
            .repeat(
                Pattern.compile("`+")
                    .matcher(text)
                    .results()
                    .mapToInt(run -> run.group().length() + 1)
                    .reduce(3, Math::max));
    return fence + language + "\n" + text + fence + "\n\n";
  }

  private static String escaped(String text) {
    return Printable.line(text).replaceAll("[\\\\`*<\\[@#&]|\\b_|_\\b", "\\\\$0");
  }
}
