package eqgen.generate.query;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Workload;
import eqgen.experiment.answer.TypeInference;
import eqgen.generate.query.Relations.Relation;
import eqgen.generate.query.Relations.Sized;
import eqgen.generate.query.Relations.Source;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Naming;
import eqgen.sql.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** FROM clauses: tables, derived tables and joins, within a budget of rows. */
final class FromGenerator {
  private static final int MAX_RELATIONS = 4;

  private final FeatureWeights features;
  private final TypeInference inference;
  private final ExprGenerator exprs;
  private final BiFunction<Scope, Want.Use, Optional<Sized>> derivedTables;
  private final Dice dice;
  private final Links links;
  private final Relations relations;

  /** A FROM clause, and the scope that it leaves. */
  record Built(From from, Scope scope) {}

  FromGenerator(
      Relations relations,
      FeatureWeights features,
      TypeInference inference,
      ExprGenerator exprs,
      BiFunction<Scope, Want.Use, Optional<Sized>> derivedTables,
      Dice dice) {
    this.relations = relations;
    this.features = features;
    this.inference = inference;
    this.exprs = exprs;
    this.derivedTables = derivedTables;
    this.dice = dice;
    this.links = new Links(features, exprs, dice);
  }

  Built from(Scope outside, boolean top) {
    Relation first = relation(outside, false);
    Built built = new Built(first.from(), first.addTo(outside));
    boolean commas = dice.chance(0.12);
    for (int count = 1; count < MAX_RELATIONS && relations.hasRoom(built.scope()); count++) {
      if (!roll(Workload.Chance.JOIN) || ((count > 1 || !top) && dice.chance(0.5))) {
        break;
      }
      built = join(new Built(built.from(), built.scope().qualifiedOnly()), commas);
    }
    for (int more = top && roll(Workload.Chance.MORE_JOINS) ? dice.between(2, 5) : 0;
        more > 0;
        more--) {
      built = joinedByEquality(built);
    }
    if (roll(Workload.Chance.TABLE_FUNCTION) && built.scope().rows() <= relations.rowBudget() / 2) {
      built = withTableFunction(built);
    }
    List<Source> keyed = Sequences.filter(relations.sources(), source -> source.key() != null);
    return keyed.isEmpty() || outside.rows() > 1 || !dice.chance(0.35)
        ? built
        : joinedByKey(built, dice.pick(keyed));
  }

  /**
   * One more table, on a column in which so few values repeat that the rows stay within the budget.
   */
  private Built joinedByEquality(Built left) {
    Source source = dice.pick(relations.sources());
    Scope.Term column = dice.pick(source.columns());
    long repeats =
        column.values().size() < source.rows()
            ? source.rows()
            : HashMultiset.create(column.values()).entrySet().stream()
                .filter(entry -> !(entry.getElement() instanceof Value.Null))
                .mapToLong(Multiset.Entry::getCount)
                .max()
                .orElse(1);
    return left.scope().rows() * repeats > relations.rowBudget()
        ? left
        : joinedOn(left, source, column, repeats);
  }

  /** A function whose rows come from each row to its left, as with {@code unnest(a0.c_list)}. */
  private Built withTableFunction(Built left) {
    Scope scope = left.scope().qualifiedOnly();
    Optional<Form> form =
        features.form(Form.Role.TABLE, option -> Sequences.all(option.args(), scope::has), dice);
    if (form.isEmpty()) {
      return left;
    }
    Expr call =
        new Expr.Call(
            form.get(),
            Sequences.map(
                form.get().args(), kind -> dice.pick(Scope.ofKind(scope.terms(), kind)).expr()));
    // SQLite names the column itself, and takes no list of names.
    From right =
        new From.Computed(
            call,
            relations.nextAlias(),
            false,
            new From.Label(
                Naming.WHERE_NEEDED,
                features.lenient() ? List.of() : List.of(TypeInference.TABLE_COLUMN),
                ""));
    inference.bind(right);
    Expr column = new Expr.Ref(right.alias(), TypeInference.TABLE_COLUMN);
    return new Built(
        hasCommas(left)
            ? new From.Join(left.from(), ",", right, null, List.of())
            : new From.Join(
                left.from(),
                dice.chance(0.6) ? "JOIN" : "LEFT JOIN",
                right,
                Operators.TRUE,
                List.of()),
        scope.plus(
            List.of(new Scope.Term(column, inference.of(column).kind(), List.of())), List.of(), 2));
  }

  private static boolean hasCommas(Built built) {
    return built.from() instanceof From.Join join && join.operator().equals(",");
  }

  private Built joinedByKey(Built left, Source source) {
    return joinedOn(
        left,
        source,
        new Scope.Term(new Expr.Ref("", requireNonNull(source.key())), Kind.INT, List.of()),
        1);
  }

  private Built joinedOn(Built left, Source source, Scope.Term column, long repeats) {
    Scope scope = left.scope().qualifiedOnly();
    List<Scope.Term> partners = Scope.ofKind(scope.terms(), column.kind());
    if (partners.isEmpty() || hasCommas(left)) {
      return left;
    }
    From right = new From.Named(source.name(), relations.nextAlias());
    inference.bind(right);
    Expr on =
        Operators.compare(
            links.partner(column, partners).expr(),
            "=",
            new Expr.Ref(right.alias(), Relations.name(column)));
    return new Built(
        new From.Join(left.from(), dice.chance(0.5) ? "JOIN" : "LEFT JOIN", right, on, List.of()),
        scope.plus(
            Relations.qualified(source.columns(), right.alias()),
            Relations.qualified(source.aims(), right.alias()),
            repeats));
  }

  private Built join(Built left, boolean commas) {
    boolean lateral = roll(Workload.Chance.LATERAL);
    Relation right = relation(left.scope(), lateral);
    Scope both = right.addTo(left.scope());
    if (commas || roll(Workload.Chance.CROSS_JOIN)) {
      return new Built(
          new From.Join(left.from(), commas ? "," : "CROSS JOIN", right.from(), null, List.of()),
          both);
    }
    String operator = features.clause(Workload.Slot.JOIN, dice).orElse("JOIN");
    if (right.from() instanceof From.Derived derived && derived.lateral()) {
      String kind = dice.chance(0.5) ? "JOIN" : "LEFT JOIN";
      return new Built(
          new From.Join(left.from(), kind, right.from(), Operators.TRUE, List.of()), both);
    } else if (operator.startsWith("ASOF")) {
      return asOf(left, operator, right);
    } else if (operator.startsWith("SEMI") || operator.startsWith("ANTI")) {
      return new Built(on(left, operator, right), left.scope());
    } else if (roll(Workload.Chance.NESTED_JOIN) && relations.hasRoom(both)) {
      return nested(left, operator, right);
    }
    return byName(left, operator, right)
        .orElseGet(() -> new Built(on(left, operator, right), both));
  }

  private Built nested(Built left, String operator, Relation first) {
    Relation second = relation(first.addTo(left.scope()), false);
    Built inner = new Built(first.from(), first.addTo(left.scope().withTerms(List.of())));
    Scope pair = second.addTo(inner.scope());
    String kind =
        features.clause(Workload.Slot.JOIN, dice).filter(From.Join::isInnerOrOuter).orElse("JOIN");
    From joined =
        byName(inner, kind, second).map(Built::from).orElseGet(() -> on(inner, kind, second));
    Relation right = new Relation(joined, pair.terms(), pair.aims(), first.rows() * second.rows());
    return byName(left, operator, right)
        .orElseGet(() -> new Built(on(left, operator, right), right.addTo(left.scope())));
  }

  /** USING or NATURAL, if a column name stands for one column on each side. */
  private Optional<Built> byName(Built left, String operator, Relation right) {
    boolean natural =
        roll(Workload.Chance.NATURAL)
            && left.from() instanceof From.Named
            && right.from() instanceof From.Named;
    // A chain of joins on one name is the usual way to write USING.
    boolean chained =
        left.from() instanceof From.Join join && !join.using().isEmpty() && dice.chance(0.6);
    if (!natural && !chained && !roll(Workload.Chance.USING)) {
      return Optional.empty();
    }
    Scope both = right.addTo(left.scope());
    List<Scope.Term> common =
        Sequences.filter(
            right.columns(),
            term -> {
              String name = Relations.name(term);
              return inference.knows(new Expr.Ref("", name))
                  && inference.copies(left.from(), name) == 1
                  && inference.copies(right.from(), name) == 1
                  // The one on the left may be a column of a derived table that must not be read.
                  && Sequences.any(
                      left.scope().terms(), other -> Relations.name(other).equals(name))
                  && Sequences.all(
                      both.terms(),
                      other ->
                          !Relations.name(other).equals(name)
                              || inference
                                  .of(other.expr())
                                  .declared()
                                  .equals(inference.of(new Expr.Ref("", name)).declared()));
            });
    if (common.isEmpty()) {
      return Optional.empty();
    }
    List<Scope.Term> shared =
        dice.shuffled(common).subList(0, common.size() > 1 && dice.chance(0.2) ? 2 : 1);
    List<String> names = Sequences.map(shared, Relations::name).stream().distinct().toList();
    From join =
        natural
            ? new From.Join(
                left.from(), From.Join.NATURAL + operator, right.from(), null, List.of())
            : new From.Join(left.from(), operator, right.from(), null, names);
    Scope.Term merged =
        new Scope.Term(
            new Expr.Ref("", names.get(0)), shared.get(0).kind(), shared.get(0).values());
    return Optional.of(new Built(join, both.plus(List.of(merged), List.of(), 1)));
  }

  private Built asOf(Built left, String operator, Relation right) {
    List<Scope.Term> matched = new ArrayList<>();
    Expr condition = null;
    for (Scope.Term column : dice.shuffled(right.columns())) {
      List<Scope.Term> partners = Scope.ofKind(left.scope().terms(), column.kind());
      if (!partners.isEmpty()
          && inference.of(column.expr()).exact()
          && (condition == null || dice.chance(0.4))) {
        Expr partner = dice.pick(partners).expr();
        condition =
            condition == null
                ? Operators.compare(
                    partner, dice.pick(List.of(">=", ">", "<=", "<")), column.expr())
                : Operators.and(
                    condition,
                    Operators.compare(
                        partner, dice.pick(List.of("=", "IS NOT DISTINCT FROM")), column.expr()));
        matched.add(column);
      }
    }
    return condition == null
        ? left
        : new Built(
            new From.Join(left.from(), operator, right.from(), condition, List.of()),
            left.scope().plus(matched, List.of(), 1));
  }

  private From on(Built left, String operator, Relation right) {
    Scope scope = outerColumns(right.addTo(left.scope()));
    Expr condition =
        dice.chance(0.08)
            ? exprs.expr(Kind.BOOL, scope.withTerms(List.of()), dice.between(-1, 1))
            : links
                .link(left.scope().terms(), right.addTo(Scope.TOP))
                .filter(link -> dice.chance(0.8))
                .orElseGet(() -> exprs.predicate(scope));
    if (dice.chance(0.2)) {
      Expr more = exprs.predicate(scope);
      condition = dice.chance(0.6) ? Operators.and(condition, more) : Operators.or(condition, more);
    }
    return new From.Join(left.from(), operator, right.from(), condition, List.of());
  }

  private Relation relation(Scope before, boolean lateral) {
    String alias = relations.nextAlias();
    if (lateral || roll(Workload.Chance.DERIVED_TABLE)) {
      Want.Use use =
          !roll(Workload.Chance.UNREAD_COLUMNS)
              ? Want.Use.NESTED
              : dice.pick(List.of(Want.Use.PARTLY_READ, Want.Use.COUNTED));
      Optional<Sized> derived =
          derivedTables.apply(lateral ? before.nested() : outerColumns(before.enclosing()), use);
      if (derived.isPresent()) {
        From from = new From.Derived(derived.get().query(), alias, lateral);
        inference.bind(from);
        List<Scope.Term> readable =
            Sequences.filter(
                relations.terms(alias, derived.get()),
                term ->
                    use == Want.Use.NESTED
                        || (use == Want.Use.PARTLY_READ && inference.of(term.expr()).exact()));
        return new Relation(from, readable, List.of(), derived.get().rows());
      }
    }
    return relations.named(relations.pick(before), alias);
  }

  /** Not every engine takes the columns of an enclosing query in a FROM or WITH clause. */
  Scope outerColumns(Scope scope) {
    return !scope.outer().isEmpty() && roll(Workload.Chance.CORRELATED_FROM)
        ? scope
        : scope.uncorrelated();
  }

  Links links() {
    return links;
  }

  private boolean roll(Workload.Chance chance) {
    return features.roll(chance, dice);
  }
}
