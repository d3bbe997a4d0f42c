package eqgen.data.aim;

import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dates;
import eqgen.data.RowHints;
import eqgen.data.aim.Condition.Term;
import eqgen.data.schema.DeclaredColumn;
import eqgen.dialect.SchemaRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Gives each bind parameter the type that the engine names, or else that of what it is compared
 * with.
 */
final class ParameterTypes {
  private final BoundarySolver solver;
  private final List<Condition> conditions;
  private final Map<String, String> byEngine;
  private final SchemaRules rules;

  ParameterTypes(
      BoundarySolver solver,
      List<Condition> conditions,
      Map<String, String> byEngine,
      SchemaRules rules) {
    this.byEngine = byEngine;
    this.rules = rules;
    this.solver = solver;
    this.conditions = conditions;
  }

  /**
   * The column for a parameter. If it counts rows, as in a LIMIT, it is an integer, and NULL only
   * if it has a default.
   */
  DeclaredColumn of(String name, boolean counts, boolean hasDefault) {
    RowHints.Slot slot = new RowHints.Slot(RowHints.PARAMETERS, name);
    List<Condition> uses =
        conditions.stream().filter(condition -> condition.slots().contains(slot)).toList();
    DeclaredColumn model =
        counts
            ? untyped(Kind.INT)
            : Stream.<Function<Condition, Optional<DeclaredColumn>>>of(
                    use -> likeOpposite(use, use.slots().indexOf(slot)),
                    use -> byContext(use, use.slots().indexOf(slot)))
                .flatMap(rule -> uses.stream().map(rule).flatMap(Optional::stream))
                .findFirst()
                .orElse(untyped(Kind.INT));
    String given = byEngine.getOrDefault(name, "");
    // A column's own type also tells its length and its scale.
    if (!given.isEmpty()
        && !counts
        && (model.type().isEmpty() || rules.kindOf(given) != model.kind())) {
      return new DeclaredColumn(
          name, "p_" + name, given, "", rules.kindOf(given), false, DeclaredColumn.Filling.GIVEN);
    }
    return new DeclaredColumn(
        name,
        "p_" + name,
        model.type(),
        "",
        model.kind(),
        counts && !hasDefault,
        DeclaredColumn.Filling.GIVEN);
  }

  private Optional<DeclaredColumn> likeOpposite(Condition use, int variable) {
    if (use.test() == Condition.Test.PATTERN) {
      return Optional.of(untyped(Kind.TEXT));
    }
    for (Term other : BoundarySolver.opposite(use, variable)) {
      if (other.variables().stream()
          .anyMatch(i -> use.slots().get(i).table().equals(RowHints.PARAMETERS))) {
        continue;
      } else if (other.bare() >= 0) {
        return Optional.of(solver.column(use.slots().get(other.bare())));
      }
      boolean dated = LiteralNeighbours.meansDates(use);
      List<Value> sample =
          use.slots().stream()
              .map(
                  slot ->
                      solver.domain(slot).kind() == Kind.TEXT && dated
                          ? ColumnDomain.moments().get(0)
                          : solver.domain(slot).plain().get(0))
              .toList();
      Value result = solver.evaluate(other.sql(), use.slots(), List.of(sample)).get(0);
      Value written = BoundarySolver.asWritten(result);
      if (!(written instanceof Value.Null)) {
        return Optional.of(untyped(kindOf(result instanceof Value.Real ? result : written)));
      }
    }
    return Optional.empty();
  }

  private Optional<DeclaredColumn> byContext(Condition use, int variable) {
    Term term =
        use.terms().stream()
            .filter(side -> side.variables().contains(variable))
            .findFirst()
            .orElseThrow();
    Optional<DeclaredColumn> neighbour =
        use.slots().stream()
            .filter(slot -> !slot.table().equals(RowHints.PARAMETERS))
            .findFirst()
            .map(solver::column);
    if (term.words().contains("||")) {
      return Optional.of(untyped(Kind.TEXT));
    } else if (use.test() == Condition.Test.TRUTH && term.bare() >= 0) {
      return Optional.of(untyped(Kind.BOOL));
    } else if (Stream.of("+", "-", "*", "/", "%").anyMatch(term.words()::contains)) {
      return neighbour.filter(column -> column.kind() != null && column.kind().isNumber());
    }
    return neighbour.or(
        () -> use.literals().stream().findFirst().map(literal -> untyped(kindOf(literal))));
  }

  private static Kind kindOf(Value value) {
    if (Dates.parse(value).isPresent()) {
      return Dates.hasTime(value) ? Kind.TIMESTAMP : Kind.DATE;
    } else if (value instanceof Value.Text) {
      return Kind.TEXT;
    }
    return value instanceof Value.Int
        ? Kind.INT
        : value instanceof Value.Bool ? Kind.BOOL : Kind.FLOAT;
  }

  private static DeclaredColumn untyped(Kind kind) {
    return new DeclaredColumn("", "", "", "", kind, false, DeclaredColumn.Filling.GIVEN);
  }
}
