package eqgen.data.aim;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dates;
import eqgen.data.RowHints;
import eqgen.data.RowHints.Slot;
import eqgen.data.aim.Condition.Term;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.SchemaRules;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives each bind parameter the type that the engine names, or else that of what it is compared
 * with.
 */
record ParameterTypes(
    ConditionFinder found, BoundarySolver solver, Map<String, String> byEngine, SchemaRules rules) {
  /** A table with a column for each parameter. */
  DeclaredTable table() {
    List<DeclaredColumn> columns = found.parameters.stream().map(this::column).toList();
    return DeclaredTable.keyless(RowHints.PARAMETERS, "eqgen_parameters", columns, List.of());
  }

  /**
   * The column for a parameter. If it counts rows, as in a LIMIT, it is an integer, and NULL only
   * if it has a default.
   */
  private DeclaredColumn column(String name) {
    boolean counts = found.countsRows(name);
    DeclaredColumn model =
        counts ? untyped(Kind.INT) : inferred(new Slot(RowHints.PARAMETERS, name));
    String given = counts ? "" : byEngine.getOrDefault(name, "");
    // A column's own type also tells its length and its scale.
    boolean asGiven =
        !given.isEmpty() && (model.type().isEmpty() || rules.kindOf(given) != model.kind());
    return new DeclaredColumn(
        name,
        "p_" + name,
        asGiven ? given : model.type(),
        "",
        asGiven ? rules.kindOf(given) : model.kind(),
        counts && !found.optionalCounts.contains(Token.spelledAsParameter(name)),
        DeclaredColumn.Filling.GIVEN);
  }

  private DeclaredColumn inferred(Slot slot) {
    List<Condition> uses = Sequences.filter(found.conditions, use -> use.slots().contains(slot));
    return Stream.concat(
            uses.stream().map(use -> likeOpposite(use, use.slots().indexOf(slot))),
            uses.stream().map(use -> byContext(use, use.slots().indexOf(slot))))
        .flatMap(Optional::stream)
        .findFirst()
        .orElse(untyped(Kind.INT));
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
      List<Value> sample = new ArrayList<>();
      for (ColumnDomain domain : Sequences.map(use.slots(), solver::domain)) {
        sample.add(
            (domain.kind() == Kind.TEXT && dated ? ColumnDomain.moments() : domain.plain()).get(0));
      }
      Value result = solver.evaluate(other.sql(), use.slots(), List.of(sample)).get(0);
      Value written = BoundarySolver.asWritten(result);
      if (!(written instanceof Value.Null)) {
        return Optional.of(untyped(kindOf(result instanceof Value.Real ? result : written)));
      }
    }
    return Optional.empty();
  }

  private Optional<DeclaredColumn> byContext(Condition use, int variable) {
    Term term = Sequences.filter(use.terms(), side -> side.variables().contains(variable)).get(0);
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
