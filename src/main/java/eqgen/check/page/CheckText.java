package eqgen.check.page;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import eqgen.check.search.Case;
import eqgen.check.search.CheckResult;
import eqgen.check.search.Coverage;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.experiment.file.Answer;
import eqgen.input.check.LeftOut;
import eqgen.input.check.room.Templates;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A check's result for a terminal. */
public final class CheckText {
  private static final int SHOWN_ROWS = 20;
  private static final int SHOWN_LEFT_OUT = 8;
  private static final int SHOWN_CHARACTERS = 60;

  private CheckText() {}

  public static String of(CheckResult result) {
    List<String> lines = new ArrayList<>();
    lines.add(Words.of(result.verdict()) + ": " + result.explanation());
    CheckResult.Witness witness = result.witness();
    if (witness == null) {
      lines.add("seed " + result.seed());
      Coverage.Result coverage = result.coverage();
      if (coverage != null && coverage.goals() > 0) {
        lines.add("goals: " + coverage.describe());
        coverage.missed().forEach(goal -> lines.add("  missed: " + goal.describe()));
      }
    } else {
      Case shown = witness.smallest().cut(SHOWN_ROWS);
      String where = "case " + shown.number() + " of seed " + result.seed();
      lines.add(where + " on " + result.engine() + ", made smaller:");
      lines.add("");
      shown.tables().forEach(table -> grid(table, lines));
      if (!shown.parameters().isEmpty()) {
        lines.add("parameters: " + parameters(shown));
      }
      lines.add("");
      for (List<Case.Grid> pair : witness.smallest().results()) {
        pair.forEach(side -> grid(side.cut(SHOWN_ROWS), lines));
      }
      if (!witness.inserts().isEmpty()) {
        lines.add("");
        witness.inserts().forEach(sql -> lines.add(sql + ";"));
      }
    }
    if (witness != null && !(result.templates().isEmpty() && result.notes().isEmpty())) {
      lines.add("");
    }
    for (Templates.Placed own : result.templates()) {
      lines.add("template: %s = %s (from %s)".formatted(own.template(), own.value(), own.source()));
    }
    Sequences.concat(result.notes(), leftOut(result)).forEach(note -> lines.add("note: " + note));
    return lines.stream().map(Printable::line).collect(joining("\n"));
  }

  /** The first few; the JSON has them all. */
  static List<String> leftOut(CheckResult result) {
    int more = result.leftOut().size() - SHOWN_LEFT_OUT;
    return Stream.concat(
            result.leftOut().stream().limit(SHOWN_LEFT_OUT).map(LeftOut::describe),
            more <= 0
                ? Stream.empty()
                : Stream.of("Left out of the schema: " + more + " more, which --json lists."))
        .toList();
  }

  static String parameters(Case shown) {
    return shown.parameters().entrySet().stream()
        .map(entry -> Token.spelledAsParameter(entry.getKey()) + " = " + entry.getValue().show())
        .collect(joining(", "));
  }

  private static void grid(Case.Grid grid, List<String> lines) {
    lines.add(grid.name() + ": " + grid.summary());
    if (!grid.rows().isEmpty()) {
      List<Answer.Row> rows =
          new ArrayList<>(List.of(new Answer.Row(false, cells(grid.columns().stream()))));
      for (Case.Row row : grid.rows()) {
        rows.add(new Answer.Row(row.differs(), cells(row.values().stream().map(Value::show))));
      }
      lines.addAll(new Answer("", rows).table());
    }
  }

  private static List<String> cells(Stream<String> texts) {
    return texts
        .map(text -> Ascii.truncate(Printable.line(text), SHOWN_CHARACTERS, "..."))
        .toList();
  }
}
