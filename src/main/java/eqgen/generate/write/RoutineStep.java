package eqgen.generate.write;

import static java.util.Objects.requireNonNull;

import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Routine;
import eqgen.dialect.WriteSyntax;
import eqgen.experiment.Directive;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.generate.object.Ddl;
import eqgen.sql.Expr;
import eqgen.sql.Printer;
import eqgen.sql.Template;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A routine, which leaves the rows as they are. The equivalent side alone runs it, unless the sides
 * are two builds.
 *
 * @param routine with its choices settled
 * @param ending whether this is its later part
 * @param texts what stands for the placeholders that name no column or table
 * @param columns {c} and {d}
 * @param fragments {p} and {e}
 * @param writes {w1} and so on; a line is left out if its write is not among these
 */
public record RoutineStep(
    WriteSyntax syntax,
    Routine routine,
    boolean ending,
    Table table,
    Map<String, String> texts,
    List<String> columns,
    Map<String, Expr> fragments,
    Map<String, Write> writes,
    boolean onBothSides)
    implements Step.Change {
  private static final Pattern WRITE = Pattern.compile("\\{(w\\d)}");

  List<String> templates() {
    return ending ? routine.later() : routine.sql();
  }

  boolean uses(String placeholder) {
    return Sequences.any(templates(), line -> line.contains("{" + placeholder + "}"));
  }

  /** Whether the table still has what it names. */
  boolean fits() {
    return (!uses("key") || WriteProof.isKeyed(table))
        && (!uses("parent") || !table.parents().isEmpty())
        && (Stream.of("c", "T", "value").noneMatch(this::uses)
            || table.column(columns.get(0)).isPresent())
        && (!uses("d") || table.column(columns.get(1)).isPresent())
        && fragments.entrySet().stream()
            .filter(entry -> uses(entry.getKey()))
            .flatMap(entry -> Trees.refs(entry.getValue()).stream())
            .allMatch(ref -> table.column(ref.column()).isPresent());
  }

  RoutineStep asEnding() {
    return new RoutineStep(
        syntax, routine, true, table, texts, columns, fragments, writes, onBothSides);
  }

  RoutineStep with(Table now, Map<String, Expr> otherFragments, Map<String, Write> otherWrites) {
    return new RoutineStep(
        syntax, routine, ending, now, texts, columns, otherFragments, otherWrites, onBothSides);
  }

  RoutineStep with(Routine other) {
    return new RoutineStep(
        syntax, other, ending, table, texts, columns, fragments, writes, onBothSides);
  }

  @Override
  public List<String> lines(SideName side) {
    List<String> lines = new ArrayList<>();
    for (String template :
        side == SideName.BASE && !onBothSides ? List.<String>of() : templates()) {
      Matcher slot = WRITE.matcher(template);
      if (!slot.matches()) {
        lines.add(Template.fill(template, this::text));
      } else if (writes.containsKey(slot.group(1))) {
        lines.addAll(new WriteSql(requireNonNull(writes.get(slot.group(1))), syntax).lines());
      } else if (!lines.isEmpty() && Directive.MAY_FAIL.is(Sequences.last(lines))) {
        lines.remove(lines.size() - 1);
      }
    }
    return lines;
  }

  private String text(String placeholder) {
    return switch (placeholder) {
      case "t" -> table.name();
      case "key" -> Write.KEY;
      case "parent" -> table.parents().get(0);
      case "c" -> columns.get(0);
      case "d" -> columns.get(1);
      case "T" -> table.column(columns.get(0)).orElseThrow().type().sql();
      case "C" -> Ddl.names("", table.columns());
      case "D" -> Ddl.definitions(table.withConstraints(constraint -> false).columns());
      case "p", "e" -> Printer.print(requireNonNull(fragments.get(placeholder)));
      default ->
          Optional.ofNullable(texts.get(placeholder))
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "routine "
                              + routine.name()
                              + ": {"
                              + placeholder
                              + "} cannot be used there"));
    };
  }

  /** It has no answer of its own, so only its failure can be a difference. */
  @Override
  public List<String> asked(SideName side) {
    return Sequences.concat(lines(side), List.of(FindingFile.FILLER));
  }
}
