package eqgen.data.aim;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dates;
import eqgen.data.RowHints.Slot;
import eqgen.data.aim.Condition.Term;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.SchemaRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the values of one variable at which a condition changes its result, the other variables
 * being given: 49, 50 and 51 for {@code v0 * 2 > 100}.
 */
final class BoundarySolver {
  private static final DeclaredColumn NUMBER =
      new DeclaredColumn("", "", "", "", Kind.INT, true, DeclaredColumn.Filling.GIVEN);

  private final ExpressionEvaluator evaluator;
  private final SchemaRules rules;
  private final Map<Slot, DeclaredColumn> columns = new LinkedHashMap<>();

  BoundarySolver(ExpressionEvaluator evaluator, SchemaRules rules) {
    this.evaluator = evaluator;
    this.rules = rules;
  }

  void declare(DeclaredTable table) {
    table.columns().forEach(column -> columns.put(new Slot(table.name(), column.name()), column));
  }

  Set<Slot> slots() {
    return columns.keySet();
  }

  DeclaredColumn column(Slot slot) {
    return columns.getOrDefault(slot, NUMBER);
  }

  ColumnDomain domain(Slot slot) {
    return new ColumnDomain(column(slot), rules);
  }

  boolean flexible() {
    return rules.values().flexible();
  }

  List<List<Value>> evaluate(List<String> expressions, List<Slot> slots, List<List<Value>> tuples) {
    return evaluator.evaluate(expressions, slots.stream().map(this::column).toList(), tuples);
  }

  List<Value> evaluate(String expression, List<Slot> slots, List<List<Value>> tuples) {
    return Sequences.map(evaluate(List.of(expression), slots, tuples), row -> row.get(0));
  }

  /** For an expression of one column. */
  List<Value> evaluate(String expression, Slot slot, List<Value> values) {
    return evaluate(expression, List.of(slot), Sequences.map(values, List::of));
  }

  /** {@code given} holds a value for every variable; that of the one to solve for is not used. */
  List<Value> solve(Condition condition, int variable, List<Value> given) {
    Slot slot = condition.slots().get(variable);
    ColumnDomain domain = domain(slot);
    List<Value> found = new ArrayList<>();
    for (Term other : opposite(condition, variable)) {
      found.add(asWritten(evaluate(other.sql(), condition.slots(), List.of(given)).get(0)));
    }
    found.removeIf(Value.NULL::equals);
    Function<Value, List<Value>> tuple = value -> Sequences.with(given, variable, value);
    for (BisectionRange range :
        condition.variables().get(variable).isCell()
            ? ranges(condition, domain)
            : List.of(BisectionRange.COUNTS)) {
      for (String sign : condition.signs()) {
        found.addAll(
            range.boundaries(
                values -> evaluate(sign, condition.slots(), Sequences.map(values, tuple))));
      }
    }
    return found.stream().map(domain::fit).flatMap(Optional::stream).distinct().toList();
  }

  /** The computed terms that the variable, standing alone, is compared with. */
  static List<Term> opposite(Condition condition, int variable) {
    List<Term> others =
        condition.left().bare() == variable
            ? condition.rights()
            : condition.rights().stream().anyMatch(term -> term.bare() == variable)
                ? List.of(condition.left())
                : List.of();
    return others.stream()
        .filter(term -> !term.isLiteral() && !term.variables().contains(variable))
        .limit(8)
        .toList();
  }

  /** A value that was read back, as we would have generated it; NULL if there is none. */
  static Value asWritten(Value value) {
    if (value instanceof Value.Other other) {
      Value text = new Value.Text(other.text());
      return Dates.parse(text)
          .<Value>map(moment -> Dates.hasTime(text) ? Dates.second(moment) : Dates.day(moment))
          .orElse(Value.NULL);
    }
    return value instanceof Value.Real
        ? ColumnDomain.number(value).map(ColumnDomain::of).orElse(Value.NULL)
        : value;
  }

  private List<BisectionRange> ranges(Condition condition, ColumnDomain domain) {
    BisectionRange numbers =
        BisectionRange.numbers(Math.min(2, domain.scale()), condition.literals());
    return switch (domain.kind()) {
      case INT, DECIMAL, FLOAT -> List.of(numbers);
      case DATE -> List.of(BisectionRange.moments(false));
      case TIMESTAMP -> List.of(BisectionRange.moments(true));
      case TEXT, ANY -> {
        if (LiteralNeighbours.meansDates(condition)) {
          yield List.of(BisectionRange.moments(false), BisectionRange.moments(true));
        } else if (condition.words().stream().anyMatch(word -> word.contains("len"))) {
          yield List.of(BisectionRange.LENGTHS);
        }
        boolean computes =
            Stream.of("cast", "+", "-", "*", "/").anyMatch(condition.words()::contains);
        yield flexible() && (domain.kind() == Kind.ANY || computes) ? List.of(numbers) : List.of();
      }
      default -> List.of();
    };
  }
}
