package eqgen.generate.query;

import com.google.common.collect.Iterables;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.Workload;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.SortKey;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Aggregates and window functions. */
final class AggregateGenerator {
  private static final Pattern VALUE_OFFSET = Pattern.compile("RANGE.*\\d");

  private static final List<Integer> PARTITION_KEYS = List.of(0, 0, 0, 0, 0, 1, 1, 1, 1, 2);

  private final FeatureWeights features;
  private final TypeInference inference;
  private final ExprGenerator exprs;
  private final Dice dice;

  AggregateGenerator(
      FeatureWeights features, TypeInference inference, ExprGenerator exprs, Dice dice) {
    this.features = features;
    this.inference = inference;
    this.exprs = exprs;
    this.dice = dice;
  }

  Optional<Expr.Aggregate> aggregate(Kind kind, Scope scope) {
    return function(Form.Role.AGGREGATE, kind, scope, form -> true);
  }

  private Optional<Expr.Aggregate> function(
      Form.Role role, Kind kind, Scope scope, Predicate<Form> allowed) {
    Predicate<Form> fits =
        form ->
            allowed.test(form)
                && (kind == Kind.ANY || FeatureWeights.returns(form, kind))
                && (form.args().isEmpty()
                    || form.args().get(0) == Kind.BOOL
                    || scope.has(form.args().get(0)));
    return features
        .form(role, fits, dice)
        .map(
            form -> {
              Kind same =
                  form.returns() == Kind.SAME && kind != Kind.ANY ? kind : exprs.someKind(scope);
              List<Expr> args =
                  Sequences.map(
                      form.args(), arg -> argument(form, arg == Kind.SAME ? same : arg, scope));
              boolean filtered =
                  role == Form.Role.AGGREGATE
                      && !form.is(Form.Flag.PARTIAL)
                      && features.roll(Workload.Chance.FILTER, dice);
              return new Expr.Aggregate(
                  form,
                  args,
                  filtered
                      ? Optional.of(exprs.predicate(scope))
                          .filter(test -> !test.has(Expr.Aggregate.class::isInstance))
                          .orElse(null)
                      : null);
            });
  }

  private Expr argument(Form form, Kind kind, Scope scope) {
    return exprs.satisfying(
        kind,
        scope,
        traits ->
            TypeInference.fits(kind, traits.kind())
                && (traits.exact() || !form.is(Form.Flag.PICKS)));
  }

  /**
   * A window function. One that tells tied rows apart is ordered by every column that the select
   * shows besides; with {@code shown} null, none such is made.
   */
  Optional<Expr.Window> window(Scope scope, @Nullable List<Expr> shown) {
    Optional<Expr.Aggregate> chosen =
        dice.chance(0.5)
            ? function(Form.Role.WINDOW, Kind.ANY, scope, form -> true)
            : function(Form.Role.AGGREGATE, Kind.ANY, scope, form -> !form.is(Form.Flag.PLAIN));
    if (chosen.isEmpty()) {
      return Optional.empty();
    }
    Expr.Aggregate function = chosen.get();
    boolean framed = !function.form().is(Form.Flag.PLAIN) && dice.chance(0.55);
    String frame = framed ? features.clause(Workload.Slot.FRAME, dice).orElse("") : "";
    List<Expr> partition =
        Stream.generate(() -> key(scope)).limit(dice.pick(PARTITION_KEYS)).toList();
    List<SortKey> order = new ArrayList<>();
    if (VALUE_OFFSET.matcher(frame).lookingAt()) {
      if (function.form().is(Form.Flag.POSITIONAL) || !scope.has(Kind.INT)) {
        return Optional.empty();
      }
      order.add(sortKey(exprs.exact(Kind.INT, scope)));
    } else if (dice.chance(0.7) || frame.startsWith("GROUPS")) {
      do {
        order.add(sortKey(key(scope)));
      } while (order.size() < 3 && dice.chance(0.2));
    }
    Expr.Window window = new Expr.Window(function, partition, order, frame);
    if (!window.isPositional()) {
      return Optional.of(window);
    }
    return shown == null ? Optional.empty() : orderedTotally(window, shown, scope);
  }

  private Expr key(Scope scope) {
    return exprs.expr(Kind.ANY, scope, exprs.someDepth());
  }

  private Optional<Expr.Window> orderedTotally(Expr.Window window, List<Expr> shown, Scope scope) {
    Set<Expr> keys = new HashSet<>(window.spec().partition());
    window.spec().order().forEach(key -> keys.add(key.expr()));
    List<SortKey> order = new ArrayList<>(window.spec().order());
    for (Expr expr : Iterables.concat(shown, window.children())) {
      if (keys.contains(expr) && inference.of(expr).exact()) {
        continue;
      }
      for (Expr.Ref ref : Sequences.filter(Trees.refs(expr), scope::holds)) {
        if (!inference.of(ref).exact()) {
          return Optional.empty();
        } else if (keys.add(ref)) {
          order.add(sortKey(ref));
        }
      }
    }
    return Optional.of(
        new Expr.Window(
            window.function(), window.spec().partition(), order, window.spec().frame()));
  }

  SortKey sortKey(Expr expr) {
    return new SortKey(
        expr, dice.chance(0.5) ? "" : features.clause(Workload.Slot.DIRECTION, dice).orElse(""));
  }
}
