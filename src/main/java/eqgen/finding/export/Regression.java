package eqgen.finding.export;

import com.google.common.base.CharMatcher;
import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.experiment.Directive;
import eqgen.experiment.SideName;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.FindingFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A case as the steps of a regression test, which fails on the bad build and passes on a good one.
 * Each format only has to spell these.
 */
final class Regression {
  /** The values that every runner prints as we do. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "NULL|TRUE|FALSE|-?\\d+|\\d{4}-\\d\\d-\\d\\d|'([!-&(-\\[\\]-~](["
              + " -&(-\\[\\]-~]{0,60}[!-&(-\\[\\]-~])?)?'");

  private final Bug bug;
  private final Format format;
  private final List<Line> lines = new ArrayList<>();
  private final boolean needsTypes;

  sealed interface Line {}

  /** A statement whose rows do not matter. */
  record Run(String sql, Fate fate) implements Line {}

  enum Fate {
    SUCCEEDS,
    FAILS,
    MAY_FAIL
  }

  /** A query with its rows, each cell as a finding shows it. */
  record Expect(String sql, int columns, List<List<String>> rows) implements Line {
    /** The rows as a runner prints them, given its words for the empty string, true and false. */
    Stream<List<String>> printed(String empty, String yes, String no) {
      return rows.stream()
          .map(row -> Sequences.map(row, cell -> printedCell(cell, empty, yes, no)));
    }
  }

  /** A query whose answer we cannot spell. The {@code second} must give that of the first. */
  record Compare(String sql, int columns, boolean second) implements Line {}

  /**
   * One of MySQL's checks of a table. Its last column must hold this text, and the finding does not
   * record the others.
   */
  record Check(String sql, String text) implements Line {}

  /** Opens the database in a file; with no name, again. */
  record Open(String name) implements Line {}

  Regression(Bug bug, Format format) {
    this.bug = bug;
    this.format = format;
    int columns =
        Stream.of(SideName.values())
            .flatMap(side -> bug.file().answer(side).rows().stream())
            .mapToInt(row -> row.cells().size())
            .findFirst()
            .orElse(1);
    Optional<List<List<String>>> rows =
        bug.expected()
            .filter(Answer::isWhole)
            .map(answer -> Sequences.map(answer.rows(), Answer.Row::cells))
            .filter(all -> Sequences.all(all, row -> Sequences.all(row, PLAIN.asMatchPredicate())));
    // Only a runner that compares its output as text tells 1 from 1.0.
    boolean asText =
        rows.isPresent() && (format == Format.PG_REGRESS || format == Format.MYSQLTEST);
    needsTypes =
        !bug.actual().isFailure()
            && printed(SideName.BASE, asText).equals(printed(SideName.EQUIVALENT, asText))
            && Stream.of(SideName.values()).allMatch(side -> bug.file().answer(side).isWhole());
    if (needsTypes && format != Format.TCL) {
      throw cannot("tell the two answers apart, since they differ only in their types");
    } else if (bug.actual().isFailure()) {
      add(bug.wrong());
    } else if (Stream.of(SideName.values()).anyMatch(side -> bug.file().answer(side).isFailure())) {
      throw cannot("compare an answer with an error");
    } else if (rows.isPresent() && !needsTypes) {
      add(bug.setup());
      lines.add(new Expect(bug.query(), columns, rows.get()));
    } else {
      FindingFile file = bug.file();
      for (SideName side : SideName.values()) {
        List<String> all = file.section(side).all();
        add(all.subList(0, all.size() - 1));
        lines.add(new Compare(Sequences.last(all), columns, side == SideName.EQUIVALENT));
        add(side == SideName.BASE ? file.reset() : List.of());
      }
    }
  }

  private void add(List<String> statements) {
    Fate next = Fate.SUCCEEDS;
    String checked = null;
    for (String sql : statements) {
      Directive directive = Directive.of(sql).orElse(null);
      if (directive == null && !sql.startsWith(".")) {
        lines.add(checked == null ? new Run(sql, next) : check(sql, checked));
        next = Fate.SUCCEEDS;
        checked = null;
      } else if (directive == Directive.EXPECT) {
        checked = Directive.argument(sql);
      } else if (directive == Directive.REFUSED || directive == Directive.MAY_FAIL) {
        next = directive == Directive.REFUSED ? Fate.FAILS : Fate.MAY_FAIL;
      } else if (directive == Directive.FILE || directive == Directive.REOPEN) {
        lines.add(new Open(Directive.argument(sql)));
      } else if (directive != Directive.DIGEST
          && !(directive == Directive.COUNT
              && (format == Format.SQLLOGICTEST || bug.actual().isFailure()))) {
        throw cannotSay(sql);
      }
    }
  }

  /** A statement that must report this text, or nothing if it is empty. */
  private Line check(String sql, String text) {
    if (text.isEmpty()) {
      return new Expect(sql, 1, List.of());
    }
    return format == Format.MYSQLTEST
        ? new Check(sql, text)
        : new Expect(sql, 1, List.of(List.of("'" + text + "'")));
  }

  /** A side's answer, as far as the runner sees it. Tcl's sees cells, and no rows. */
  private List<String> printed(SideName side, boolean asText) {
    Stream<List<String>> rows =
        bug.file().answer(side).rows().stream()
            .map(row -> Sequences.map(row.cells(), cell -> withoutType(cell, asText)));
    Stream<String> parts =
        format == Format.TCL ? rows.flatMap(List::stream) : rows.map(String::valueOf);
    return (bug.isOrdered() ? parts : parts.sorted()).toList();
  }

  private static String withoutType(String cell, boolean asText) {
    String text = printedCell(cell.replaceFirst(" \\(decimal\\)$", ""), "", "1", "0");
    return asText ? text : text.replaceFirst("^(-?\\d+)\\.0+$", "$1");
  }

  BadInputException cannotSay(String step) {
    return cannot("say the step \"" + Printable.line(step) + "\"");
  }

  BadInputException cannot(String what) {
    return new BadInputException(
        "the format " + Words.of(format) + " cannot " + what + "; export it as sql or markdown");
  }

  /** Whether the runner would print both answers alike, as it does 1 and '1'. */
  boolean needsTypes() {
    return needsTypes;
  }

  Bug bug() {
    return bug;
  }

  List<Line> lines() {
    return lines;
  }

  private static String printedCell(String cell, String empty, String yes, String no) {
    return switch (cell) {
      case "''" -> empty;
      case "TRUE" -> yes;
      case "FALSE" -> no;
      default -> CharMatcher.is('\'').trimFrom(cell);
    };
  }
}
