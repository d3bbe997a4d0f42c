package eqgen.data.aim;

import com.google.common.collect.Lists;
import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredColumn;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.sql.Template;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Has the engine evaluate expressions for many values in one statement, so that we need no model of
 * what its functions do.
 */
final class ExpressionEvaluator {
  /** The result of an expression that the engine refused to evaluate. */
  static final Value FAILED = new Value.Other("failed");

  private static final Duration TIMEOUT = Duration.ofMillis(500);
  private static final int BATCH = 250;

  /** Counted in statements rather than seconds, so that a seed gives the same rows anywhere. */
  private static final int BUDGET = 2500;

  private static final int COST_OF_TIMEOUT = 500;

  private final Session session;
  private final SchemaRules rules;
  private final Literals literals;
  private int spent;

  ExpressionEvaluator(Session session, SchemaRules rules, Literals literals) {
    this.session = session;
    this.rules = rules;
    this.literals = literals;
  }

  /** For each tuple, the value of each expression; v0, v1 and on have the columns' types. */
  List<List<Value>> evaluate(
      List<String> expressions, List<DeclaredColumn> columns, List<List<Value>> tuples) {
    List<List<Value>> results = new ArrayList<>();
    for (List<List<Value>> batch : Lists.partition(tuples, BATCH)) {
      Optional<List<List<Value>>> together = ask(expressions, columns, batch);
      if (together.isPresent()) {
        results.addAll(together.get());
      } else {
        List<List<Value>> byExpression =
            expressions.stream().map(expression -> alone(expression, columns, batch)).toList();
        IntStream.range(0, batch.size())
            .forEach(i -> results.add(byExpression.stream().map(values -> values.get(i)).toList()));
      }
    }
    return results;
  }

  private List<Value> alone(
      String expression, List<DeclaredColumn> columns, List<List<Value>> tuples) {
    boolean valid =
        ask(List.of(expression), columns, List.of(Collections.nCopies(columns.size(), Value.NULL)))
            .isPresent();
    return valid
        ? halving(expression, columns, tuples)
        : Collections.nCopies(tuples.size(), FAILED);
  }

  /** Splits the tuples in halves until those that make the expression fail are isolated. */
  private List<Value> halving(
      String expression, List<DeclaredColumn> columns, List<List<Value>> tuples) {
    Optional<List<List<Value>>> rows = ask(List.of(expression), columns, tuples);
    if (rows.isPresent()) {
      return rows.get().stream().map(row -> row.get(0)).toList();
    } else if (tuples.size() == 1) {
      return List.of(FAILED);
    }
    return Lists.partition(tuples, (tuples.size() + 1) / 2).stream()
        .flatMap(half -> halving(expression, columns, half).stream())
        .toList();
  }

  private Optional<List<List<Value>>> ask(
      List<String> expressions, List<DeclaredColumn> columns, List<List<Value>> tuples) {
    if (++spent > BUDGET) {
      return Optional.empty();
    }
    StringBuilder names = new StringBuilder("i");
    StringBuilder typed = new StringBuilder("i");
    for (int i = 0; i < columns.size(); i++) {
      names.append(", g").append(i);
      typed.append(", ").append(cast("g" + i, columns.get(i))).append(" AS v").append(i);
    }
    StringJoiner rows = new StringJoiner(" " + rules.values().betweenRows() + " ");
    for (int i = 0; i < tuples.size(); i++) {
      StringBuilder row = new StringBuilder().append(i);
      tuples.get(i).forEach(value -> row.append(", ").append(literals.sql(value)));
      rows.add(row);
    }
    String given = rules.values().rows().replace("{0}", rows.toString());
    String sql =
        String.format(
            "WITH eqgen_given (%s) AS (%s) SELECT %s FROM (SELECT %s FROM eqgen_given) eqgen_typed"
                + " ORDER BY i",
            names, given, String.join(", ", expressions), typed);
    Outcome outcome = session.run(sql, TIMEOUT);
    spent += outcome.is(ErrorClass.TIMEOUT) ? COST_OF_TIMEOUT : 0;
    return outcome instanceof Outcome.Rows result
            && result.rows().size() == tuples.size()
            && result.rows().get(0).size() == expressions.size()
        ? Optional.of(result.rows())
        : Optional.empty();
  }

  /**
   * With flexible typing, as in SQLite, a cast to any but the basic types would change the value.
   */
  private String cast(String value, DeclaredColumn column) {
    Kind kind = column.kind();
    boolean basic = kind == Kind.INT || kind == Kind.FLOAT || kind == Kind.TEXT;
    if (column.type().isEmpty() || (rules.values().flexible() && !basic)) {
      return value;
    }
    String cast =
        Template.fill(rules.values().cast(), key -> key.equals("type") ? column.type() : value);
    return column.collation().isEmpty()
        ? cast
        : cast + " COLLATE " + rules.read().quote() + column.collation() + rules.read().quote();
  }
}
