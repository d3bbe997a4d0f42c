package eqgen.generate.query;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Workload;
import eqgen.experiment.answer.ExprType;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Operators;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Scalar expressions of a wanted kind. {@link Kind#ANY} asks for whatever comes. */
final class ExprGenerator {
  private static final List<Integer> DEPTHS = List.of(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2);
  private static final List<Integer> PREDICATE_DEPTHS = List.of(1, 1, 1, 1, 1, 1, 2, 2, 2, 3);

  private final FeatureWeights features;
  private final TypeInference inference;
  private final LiteralGenerator literals;
  private final Subqueries subqueries;
  private final Twins twins;
  private final Dice dice;

  /** Makes an expression around a subquery, or declines. */
  interface Subqueries {
    Subqueries NONE = (kind, scope) -> Optional.empty();

    Optional<Expr> make(Kind kind, Scope scope);
  }

  ExprGenerator(
      Dialect dialect,
      FeatureWeights features,
      TypeInference inference,
      Subqueries subqueries,
      Dice dice) {
    this.features = features;
    this.inference = inference;
    this.literals = new LiteralGenerator(dialect, features, dice);
    this.subqueries = subqueries;
    this.dice = dice;
    this.twins = new Twins(features, this, literals, dice);
  }

  Twins twins() {
    return twins;
  }

  /** Mostly 0 or 1: small expressions are the ones that an optimiser has rules for. */
  int someDepth() {
    return isPlain() ? 0 : dice.pick(DEPTHS);
  }

  /** Whether the query's style leaves the next expression as simple as it can be. */
  boolean isPlain() {
    return features.style() == QueryStyle.CLAUSES && dice.chance(0.75);
  }

  Expr predicate(Scope scope) {
    return expr(Kind.BOOL, scope, isPlain() ? 1 : dice.pick(PREDICATE_DEPTHS));
  }

  /**
   * A test of each column that one object was built on, all near one row, as pruning by a key of
   * several columns needs.
   */
  List<Expr> onWholeKey(Scope scope) {
    String relation =
        Trees.refs(dice.pick(scope.aims()).expr()).stream()
            .map(Expr.Ref::relation)
            .findFirst()
            .orElse("");
    List<Expr> tests = new ArrayList<>();
    for (Scope.Term aim : scope.aims()) {
      if (aim.expr() instanceof Expr.Ref column
          && column.relation().equals(relation)
          && tests.size() < 3) {
        tests.add(
            Operators.compare(
                column,
                dice.chance(tests.isEmpty() ? 0.7 : 0.3)
                    ? "="
                    : dice.pick(List.of("<", "<=", ">", ">=")),
                literals.near(aim.kind(), scope.valuesOf(column))));
      }
    }
    return tests;
  }

  /** One to three predicates, as a planner splits them. */
  Expr condition(Scope scope) {
    Expr first = predicate(scope);
    Expr condition = first;
    boolean twinned = roll(Workload.Chance.TWIN);

    for (int i = 0; i < 2 && ((dice.chance(0.27) && !isPlain()) || (i == 0 && twinned)); i++) {
      Expr next = twinned ? twins.of(first, scope) : predicate(scope);
      condition = dice.chance(0.5) ? Operators.and(condition, next) : Operators.or(condition, next);
    }
    return condition;
  }

  Expr expr(Kind kind, Scope scope, int depth) {
    if (!scope.aims().isEmpty() && roll(Workload.Chance.REUSE)) {
      Optional<Expr> reused = reused(kind, scope);
      if (reused.isPresent()) {
        return reused.get();
      }
    }
    if (depth > 0 && roll(Workload.Chance.SUBQUERY) && (kind == Kind.BOOL || dice.chance(0.5))) {
      Optional<Expr> subquery = subqueries.make(kind, scope);
      if (subquery.isPresent()) {
        return subquery.get();
      }
    }
    boolean noColumn =
        !scope.has(kind) && (kind == Kind.BOOL || kind == Kind.JSON || dice.chance(0.5));
    if (depth > 0 || (depth == 0 && noColumn)) {
      Optional<Form> form =
          features.scalar(kind, option -> reachesColumns(option, kind, scope), dice);
      if (form.isPresent()) {
        return call(form.get(), kind, scope, depth - 1);
      }
    }
    return leaf(kind, scope);
  }

  private static boolean reachesColumns(Form form, Kind wanted, Scope scope) {
    if (form.args().isEmpty() || form.is(Form.Flag.LENIENT)) {
      return true;
    }
    Kind first = form.args().get(0);
    return first == Kind.BOOL
        || scope.has(first == Kind.SAME && form.returns() == Kind.SAME ? wanted : first);
  }

  private Expr leaf(Kind kind, Scope scope) {
    List<Scope.Term> outer = Scope.ofKind(scope.outer(), kind);
    if (!outer.isEmpty() && dice.chance(0.2)) {
      return dice.pick(outer).expr();
    }
    List<Scope.Term> terms = Scope.ofKind(scope.terms(), kind);
    if (terms.isEmpty()) {
      return literals.near(kind, List.of());
    }
    Scope.Term term = dice.pick(terms);
    return roll(Workload.Chance.CONSTANT) ? literals.near(term.kind(), term.values()) : term.expr();
  }

  /** What an index or a split was built on: as it is, negated, slightly changed, or compared. */
  private Optional<Expr> reused(Kind kind, Scope scope) {
    List<Scope.Term> aims = kind == Kind.BOOL ? scope.aims() : Scope.ofKind(scope.aims(), kind);
    if (aims.isEmpty()) {
      return Optional.empty();
    }
    Scope.Term aim = dice.pick(aims);
    if (kind == Kind.BOOL && (aim.kind() != Kind.BOOL || dice.chance(0.1))) {
      return comparison(aim.expr(), scope);
    } else if (dice.chance(0.25)) {
      return Optional.of(aim.expr() instanceof Expr.Ref ? aim.expr() : twins.of(aim.expr(), scope));
    }
    return Optional.of(
        kind == Kind.BOOL && dice.chance(0.15) ? Operators.not(aim.expr()) : aim.expr());
  }

  /** A test of the subject against something close to it. */
  Optional<Expr> comparison(Expr subject, Scope scope) {
    Kind kind = kindOf(subject);
    return features
        .scalar(
            Kind.BOOL,
            form -> form.is(Form.Flag.COMPARES) && TypeInference.fits(form.args().get(0), kind),
            dice)
        .map(form -> new Expr.Call(form, around(form, subject, scope, 0)));
  }

  /** A test between two given expressions of one kind. */
  Expr comparison(Expr left, Expr right) {
    List<Expr> args = dice.shuffled(List.of(left, right));
    List<Kind> own = Sequences.map(args, this::kindOf);
    return features
        .scalar(
            Kind.BOOL,
            form ->
                form.is(Form.Flag.COMPARES)
                    && (form.args().equals(List.of(Kind.SAME, Kind.SAME))
                        || form.args().equals(own)),
            dice)
        .<Expr>map(form -> new Expr.Call(form, args))
        .orElseGet(() -> Operators.compare(left, "=", right));
  }

  private Expr call(Form form, Kind wanted, Scope scope, int depth) {
    if (form.is(Form.Flag.COMPARES)) {
      Kind first = form.args().get(0) == Kind.SAME ? someKind(scope) : form.args().get(0);
      return new Expr.Call(form, around(form, argument(form, first, scope, depth), scope, depth));
    }
    Kind same = form.returns() == Kind.SAME && wanted != Kind.ANY ? wanted : someKind(scope);
    List<Expr> args = new ArrayList<>();
    for (Kind declared : form.args()) {
      Kind kind = declared == Kind.SAME ? same : declared;
      boolean constant =
          !args.isEmpty() && kind != Kind.BOOL && kind != Kind.JSON && dice.chance(0.45);
      args.add(
          constant || kind == Kind.LIKE || kind == Kind.GLOB
              ? literals.near(
                  kind, scope.valuesOf(args.isEmpty() ? leaf(Kind.TEXT, scope) : args.get(0)))
              : argument(form, kind, scope, depth));
    }
    return new Expr.Call(form, args);
  }

  private Expr argument(Form form, Kind kind, Scope scope, int depth) {
    int ownDepth = depth > 0 && kind != Kind.BOOL && dice.chance(0.4) ? depth - 1 : depth;
    boolean mixes =
        form.is(Form.Flag.LENIENT)
            && kind != Kind.JSON
            && (kind == Kind.BOOL
                ? dice.chance(0.1)
                : !scope.has(kind) || roll(Workload.Chance.OTHER_TYPE));
    return expr(mixes ? Kind.ANY : kind, scope, ownDepth);
  }

  /** The arguments of a comparison whose first is the subject. */
  private List<Expr> around(Form form, Expr subject, Scope scope, int depth) {
    List<Expr> args = new ArrayList<>(List.of(subject));
    for (Kind declared : form.args().subList(1, form.args().size())) {
      args.add(
          counterpart(subject, declared == Kind.SAME ? kindOf(subject) : declared, scope, depth));
    }
    if (args.size() > 1 && form.args().get(0) == form.args().get(1) && dice.chance(0.2)) {
      Collections.swap(args, 0, 1);
    }
    return args;
  }

  private Expr counterpart(Expr subject, Kind kind, Scope scope, int depth) {
    List<Value> values = scope.valuesOf(subject);
    if (kind == Kind.LIKE || kind == Kind.GLOB) {
      return dice.chance(0.85) ? literals.near(kind, values) : leaf(Kind.TEXT, scope);
    } else if (features.lenient() && roll(Workload.Chance.OTHER_TYPE)) {
      return dice.chance(0.5) ? literals.converted(values) : expr(Kind.ANY, scope, depth);
    } else if (dice.chance(0.55)) {
      return literals.near(kind, values);
    }
    Expr other = expr(kind, scope, depth);
    return other.equals(subject) && dice.chance(0.85) ? literals.near(kind, values) : other;
  }

  Expr constantNear(Scope.Term term) {
    return features.lenient() && roll(Workload.Chance.OTHER_TYPE)
        ? literals.converted(term.values())
        : literals.near(
            term.kind(), term.values().isEmpty() ? List.of() : List.of(dice.pick(term.values())));
  }

  /** The kind of some column in reach. */
  Kind someKind(Scope scope) {
    return scope.terms().isEmpty() || dice.chance(0.05)
        ? dice.pick(List.of(Kind.INT, Kind.TEXT, Kind.BOOL))
        : dice.pick(scope.terms()).kind();
  }

  /** An expression whose tied values are identical, and of just that kind unless it is ANY. */
  Expr exact(Kind kind, Scope scope) {
    return satisfying(
        kind, scope, traits -> traits.exact() && TypeInference.fits(kind, traits.kind()));
  }

  /** An expression whose traits pass the test, which those of a constant must. */
  Expr satisfying(Kind kind, Scope scope, Predicate<ExprType> test) {
    for (int tries = 0; tries < 6; tries++) {
      Expr expr = expr(kind, scope, Math.max(someDepth(), tries / 3));
      if (test.test(inference.of(expr))) {
        return expr;
      }
    }
    return literals.near(kind == Kind.ANY ? Kind.INT : kind, List.of());
  }

  Kind kindOf(Expr expr) {
    return inference.of(expr).kind();
  }

  private boolean roll(Workload.Chance chance) {
    return features.roll(chance, dice);
  }
}
