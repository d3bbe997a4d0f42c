package eqgen.generate.query;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.Workload;
import eqgen.experiment.answer.CompoundRules;
import eqgen.experiment.answer.ExprType;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Select lists. */
record OutputGenerator(
    FeatureWeights features,
    TypeInference inference,
    ExprGenerator exprs,
    AggregateGenerator aggregates,
    Dice dice) {
  private static final List<Integer> TOP_COUNTS = List.of(1, 1, 2, 2, 2, 3, 4);
  private static final List<Integer> NESTED_COUNTS = List.of(1, 1, 2, 2, 3);

  /** With {@code exact}, values of them that tie are identical. */
  List<Expr> outputs(Want want, Scope scope, boolean exact) {
    List<Expr> outputs = new ArrayList<>();
    want.like().forEach(model -> outputs.add(outputLike(model, want.use(), scope, exact)));
    int count =
        !want.like().isEmpty()
            ? 0
            : exprs.isPlain()
                ? dice.between(1, 2)
                : dice.pick(want.use() == Want.Use.TOP ? TOP_COUNTS : NESTED_COUNTS);
    for (int i = 0; i < count; i++) {
      Expr output = output(want.use(), scope, exact);
      Expr twin =
          want.isArm() || !roll(Workload.Chance.TWIN) ? output : exprs.twins().of(output, scope);
      Stream.of(output, !exact || inference.of(twin).exact() ? twin : output)
          .filter(expr -> !outputs.contains(expr))
          .forEach(outputs::add);
    }
    return outputs;
  }

  private Expr output(Want.Use use, Scope scope, boolean exact) {
    if (use == Want.Use.TYPED_ARM) {
      return scope.terms().isEmpty() || dice.chance(0.2)
          ? withoutAffinity(Kind.ANY, scope)
          : dice.pick(scope.terms()).expr();
    } else if (dice.chance(0.14) && !exprs.isPlain()) {
      return exprs.predicate(scope);
    } else if (use == Want.Use.ARM) {
      return exprs.satisfying(Kind.ANY, scope, traits -> traits.merge(traits).exact());
    }
    return exact ? exprs.exact(Kind.ANY, scope) : exprs.expr(Kind.ANY, scope, exprs.someDepth());
  }

  private Expr withoutAffinity(Kind kind, Scope scope) {
    Expr expr = exprs.expr(kind, scope, dice.below(2));
    return CompoundRules.hasNoAffinity(expr) && !inference.of(expr).collated()
        ? expr
        : exprs.constantNear(new Scope.Term(expr, exprs.kindOf(expr), scope.valuesOf(expr)));
  }

  private Expr outputLike(Expr model, Want.Use use, Scope scope, boolean exact) {
    ExprType wanted = inference.of(model);
    List<Expr> alike =
        scope.terms().stream()
            .map(Scope.Term::expr)
            .filter(
                expr ->
                    !wanted.declared().isEmpty()
                        && inference.of(expr).declared().equals(wanted.declared()))
            .toList();
    if (!alike.isEmpty() && (use == Want.Use.TYPED_ARM || dice.chance(0.5))) {
      return dice.pick(alike);
    } else if (use == Want.Use.TYPED_ARM) {
      return wanted.declared().isEmpty() || !features.lenient()
          ? withoutAffinity(wanted.kind(), scope)
          : output(use, scope, exact);
    } else if (exact) {
      return exprs.exact(wanted.kind(), scope);
    }
    boolean mixes =
        features.lenient() && (!scope.has(wanted.kind()) || roll(Workload.Chance.OTHER_TYPE));
    return exprs.expr(mixes ? Kind.ANY : wanted.kind(), scope, exprs.someDepth());
  }

  /**
   * Adds up to three window functions. If the number of columns is fixed, one takes the place of
   * the last.
   */
  List<Expr> withWindows(List<Expr> given, Want want, Scope scope, boolean grouped, boolean exact) {
    Scope local = scope.uncorrelated();
    boolean fixed = !want.like().isEmpty();
    Predicate<Expr> fits =
        window ->
            (!exact || inference.of(window).exact())
                && (!fixed || exprs.kindOf(window) == exprs.kindOf(Sequences.last(given)));
    List<Expr> outputs = new ArrayList<>(given.subList(0, given.size() - (fixed ? 1 : 0)));
    if (!fixed && dice.chance(0.2)) {
      aggregates.window(local, null).filter(fits).ifPresent(outputs::add);
    }
    Expr.Window window =
        aggregates.window(local, grouped ? null : outputs).filter(fits).orElse(null);
    if (window == null) {
      return fixed ? given : outputs;
    } else if (!fixed && !window.isPositional() && features.rollTwice(Workload.Chance.TWIN, dice)) {
      Optional.of(exprs.twins().of(window, local)).filter(fits).ifPresent(outputs::add);
    }
    Scope.Term term = new Scope.Term(window, exprs.kindOf(window), List.of());
    outputs.add(
        Optional.of(window)
            .filter(any -> dice.chance(0.12))
            .flatMap(any -> exprs.comparison(window, local.withTerms(List.of(term))))
            .filter(fits)
            .orElse(window));
    return outputs;
  }

  /**
   * Mostly v0, v1 and so on; at times the names of the columns in reach, be they the ones selected
   * or others.
   */
  List<Query.Output> named(List<Expr> outputs, Scope rows) {
    List<Query.Output> named = new ArrayList<>(Relations.numbered(outputs));
    // A bare name could then mean an output.
    if (!rows.terms().isEmpty()
        && rows.qualifiedOnly().terms().size() == rows.terms().size()
        && roll(Workload.Chance.SHADOWING)) {
      for (int i = 0; i < named.size(); i++) {
        String name =
            outputs.get(i) instanceof Expr.Ref ref && dice.chance(0.7)
                ? ref.column()
                : Relations.name(dice.pick(rows.terms()));
        if (!name.matches("v\\d+") && !Sequences.any(named, output -> output.name().equals(name))) {
          named.set(i, new Query.Output(outputs.get(i), name));
        }
      }
    }
    return List.copyOf(named);
  }

  private boolean roll(Workload.Chance chance) {
    return features.roll(chance, dice);
  }
}
