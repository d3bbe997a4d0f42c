package eqgen.generate.query;

import eqgen.core.ColumnType;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Trees;
import java.util.List;
import java.util.Optional;

/** Predicates and expressions for builders, from the forms that cannot fail. */
public final class TypedPredicates implements PredicateSource {
  private final Dialect dialect;

  public TypedPredicates(Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public Optional<SqlFragment> predicate(Table table, Seed seed) {
    return make(Kind.BOOL, table, seed.dice());
  }

  @Override
  public Optional<SqlFragment> expression(Table table, Seed seed) {
    Dice dice = seed.dice();
    return make(dice.chance(0.25) ? Kind.BOOL : Kind.ANY, table, dice);
  }

  /** An expression of this value and other constants, if one turns up that the type can store. */
  public Optional<Expr> constant(ColumnType type, Value value, Dice dice) {
    Expr literal = dialect.literals().literal(LiteralGenerator.kindOf(value), value);
    TypeInference inference = new TypeInference(new TableTypes(List.of()));
    Scope scope =
        Scope.TOP.withTerms(
            List.of(new Scope.Term(literal, inference.of(literal).kind(), List.of(value))));
    return Optional.of(generator(inference, dice).expr(type.kind(), scope, 1))
        .filter(expr -> inference.of(expr).mayBeStoredIn(type));
  }

  private ExprGenerator generator(TypeInference inference, Dice dice) {
    return new ExprGenerator(
        dialect,
        new FeatureWeights(dialect.workload(), form -> !form.is(Form.Flag.FAILS), dice),
        inference,
        ExprGenerator.Subqueries.NONE,
        dice);
  }

  private Optional<SqlFragment> make(Kind kind, Table table, Dice dice) {
    if (Scope.columns(table, "").isEmpty()) {
      return Optional.empty();
    }
    ExprGenerator exprs = generator(new TypeInference(new TableTypes(List.of(table))), dice);
    Scope scope = Scope.TOP.plus(Scope.columns(table, ""), List.of(), 1);
    Expr expr = exprs.expr(kind, scope, dice.chance(0.7) ? 1 : 2);
    for (int tries = 0; tries < 20 && Trees.refs(expr).isEmpty(); tries++) {
      expr = exprs.expr(kind, scope, 1);
    }
    return Optional.of(SqlFragment.of(expr));
  }
}
