package eqgen.generate.query;

import com.google.common.collect.Lists;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.Workload;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.WindowSpec;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Expressions that differ from a given one in one detail. An engine goes wrong if it takes the two
 * for the same.
 */
record Twins(FeatureWeights features, ExprGenerator exprs, LiteralGenerator literals, Dice dice) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int TRIES = 6;

  /** The scope's own terms count as wholes, since their parts may not be mentioned there. */
  Expr of(Expr expr, Scope scope) {
    List<Expr> children = expr.children();
    if (expr instanceof Expr.Literal literal) {
      return literal(literal);
    } else if (expr instanceof Expr.Ref || scope.holds(expr)) {
      return term(expr, scope);
    } else if (!children.isEmpty() && dice.chance(expr instanceof Expr.Window ? 0.2 : 0.45)) {
      int index = dice.below(children.size());
      return expr.with(Sequences.with(children, index, of(children.get(index), scope)));
    } else if (expr instanceof Expr.Call call) {
      return children.size() == 2
              && exprs.kindOf(children.get(0)) == exprs.kindOf(children.get(1))
              && dice.chance(0.4)
          ? call.with(Lists.reverse(children))
          : new Expr.Call(sibling(call.form()), children);
    } else if (expr instanceof Expr.Aggregate aggregate) {
      return aggregate(aggregate, scope);
    } else if (expr instanceof Expr.Window window) {
      return window(window, scope);
    } else if (expr instanceof Expr.Subquery subquery) {
      return dice.chance(0.3)
          ? new Expr.Subquery(sibling(subquery.form()), children, subquery.query())
          : new Expr.Subquery(subquery.form(), children, of(subquery.query()));
    }
    return expr;
  }

  /** It has the same relations under the same aliases, and so the same types. */
  Query of(Query query) {
    return query instanceof Query.Select select && select.where() != null
        ? select.withWhere(of(select.where(), Scope.TOP))
        : query;
  }

  private Expr literal(Expr.Literal literal) {
    if (features.lenient() && NUMBER.matcher(literal.sql()).matches() && dice.chance(0.5)) {
      return dice.chance(0.5)
          ? new Expr.Literal(Kind.FLOAT, literal.sql() + ".0")
          : new Expr.Literal(Kind.TEXT, "'" + literal.sql() + "'");
    } else if (literal.kind() == Kind.TEXT
        && literal.sql().matches("'[a-z]+'")
        && dice.chance(0.5)) {
      return new Expr.Literal(Kind.TEXT, literal.sql().toUpperCase(Locale.ROOT));
    }
    return literals.near(literal.kind(), List.of());
  }

  /** Another term of its kind, or this one under a cast, a collation or the like. */
  private Expr term(Expr term, Scope scope) {
    Kind kind = exprs.kindOf(term);
    List<Scope.Term> others =
        Sequences.filter(
            scope.terms(), other -> other.kind() == kind && !other.expr().equals(term));
    if (!others.isEmpty() && dice.chance(0.5)) {
      return dice.pick(others).expr();
    }
    return features
        .scalar(
            features.lenient() ? Kind.ANY : kind,
            form -> form.args().size() == 1 && TypeInference.fits(form.args().get(0), kind),
            dice)
        .<Expr>map(form -> new Expr.Call(form, List.of(term)))
        .orElse(term);
  }

  /**
   * Another spelling of the same entry, such as max for min, or else another form with the same
   * signature.
   */
  private Form sibling(Form form) {
    boolean sameEntry = dice.chance(0.6);
    Predicate<Form> alike =
        other ->
            other.args().equals(form.args())
                && other.returns() == form.returns()
                && other.is(Form.Flag.PLAIN) == form.is(Form.Flag.PLAIN);
    return features
        .form(form.role(), alike.and(other -> !sameEntry || other.name().equals(form.name())), dice)
        .filter(other -> !other.equals(form))
        .or(() -> features.form(form.role(), alike, dice))
        .orElse(form);
  }

  private Expr.Aggregate aggregate(Expr.Aggregate aggregate, Scope scope) {
    Form form = aggregate.form();
    if (form.role() == Form.Role.AGGREGATE
        && !form.is(Form.Flag.PARTIAL)
        && features.allows(Workload.Chance.FILTER)
        && dice.chance(0.5)) {
      return new Expr.Aggregate(
          form, aggregate.args(), aggregate.filter() == null ? exprs.predicate(scope) : null);
    }
    Form other = sibling(form);
    return new Expr.Aggregate(
        other, aggregate.args(), other.is(Form.Flag.PARTIAL) ? null : aggregate.filter());
  }

  private Expr window(Expr.Window window, Scope scope) {
    WindowSpec spec = window.spec();
    int detail = dice.below(spec.frame().isEmpty() ? 3 : 7);
    if (detail == 0) {
      return new Expr.Window(aggregate(window.function(), scope), spec);
    } else if (detail == 1 && !spec.order().isEmpty()) {
      SortKey first = spec.order().get(0);
      String direction =
          first.direction().isEmpty()
              ? features.clause(Workload.Slot.DIRECTION, dice).orElse("")
              : "";
      return new Expr.Window(
          window.function(),
          spec.partition(),
          Sequences.with(spec.order(), 0, new SortKey(first.expr(), direction)),
          spec.frame());
    } else if (detail <= 2) {
      return new Expr.Window(
          window.function(),
          spec.partition().isEmpty() ? List.of(exprs.expr(Kind.ANY, scope, 0)) : List.of(),
          spec.order(),
          spec.frame());
    }
    return new Expr.Window(window.function(), spec.partition(), spec.order(), frame(spec.frame()));
  }

  /** With another offset, or another frame of the same unit that needs no more of the keys. */
  private String frame(String frame) {
    List<MatchResult> offsets = NUMBER.matcher(frame).results().toList();
    if (!offsets.isEmpty() && dice.chance(0.6)) {
      MatchResult offset = dice.pick(offsets);
      return frame.substring(0, offset.start())
          + (Integer.parseInt(offset.group()) + 1)
          + frame.substring(offset.end());
    }
    return Stream.generate(() -> features.clause(Workload.Slot.FRAME, dice).orElse(frame))
        .limit(TRIES)
        .filter(
            other ->
                other.regionMatches(0, frame, 0, 2)
                    && !(offsets.isEmpty() && NUMBER.matcher(other).find()))
        .findFirst()
        .orElse(frame);
  }
}
