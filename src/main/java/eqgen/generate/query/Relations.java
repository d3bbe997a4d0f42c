package eqgen.generate.query;

import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.experiment.answer.ExprType;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one query can read: tables, and its common table expression. It gives each mention an alias,
 * and keeps a budget of rows.
 */
final class Relations {
  private static final long SMALL_PRODUCT = 1200;

  private final TypeInference inference;
  private final ExprGenerator exprs;
  private final Dice dice;
  private final List<Source> sources;
  private final long rowBudget;
  private int aliases;

  /** A query, with a bound on its rows and some of the values of each column. */
  record Sized(Query query, long rows, List<List<Value>> values) {}

  /**
   * Something that a query can read by name; its terms are not qualified. {@code key} is a column
   * of a big table with no value twice.
   */
  record Source(
      String name,
      List<Scope.Term> columns,
      List<Scope.Term> aims,
      long rows,
      @Nullable String key) {}

  record Relation(From from, List<Scope.Term> columns, List<Scope.Term> aims, long rows) {
    Scope addTo(Scope scope) {
      return scope.plus(columns, aims, rows);
    }
  }

  Relations(List<Source> tables, TypeInference inference, ExprGenerator exprs, Dice dice) {
    this.sources = new ArrayList<>(tables);
    this.inference = inference;
    this.exprs = exprs;
    this.dice = dice;
    long budget = SMALL_PRODUCT;
    for (Source table : tables) {
      budget = Math.max(budget, (table.rows() > SMALL_PRODUCT * 10 ? 4 : 12) * table.rows());
    }
    this.rowBudget = budget;
  }

  List<Source> sources() {
    return sources;
  }

  /** The most rows that any part of the query may have to work through. */
  long rowBudget() {
    return rowBudget;
  }

  String nextAlias() {
    return "a" + aliases++;
  }

  /** One that fits under the scope, if any does. */
  Source pick(Scope scope) {
    List<Source> fitting = Sequences.filter(sources, source -> fits(source, scope));
    return dice.pick(fitting.isEmpty() ? sources : fitting);
  }

  /** Makes a common table expression readable, and likely to be read. */
  void define(String name, Sized definition) {
    inference.define(name, definition.query());
    Source source = new Source(name, terms("", definition), List.of(), definition.rows(), null);
    sources.addAll(Collections.nCopies(sources.size() + 1, source));
  }

  /** Whether any two tables may be joined. */
  boolean areSmall() {
    return Sequences.all(sources, source -> source.rows() * source.rows() <= rowBudget);
  }

  /** Whether one more table fits under the scope. */
  boolean hasRoom(Scope scope) {
    return Sequences.any(sources, source -> fits(source, scope));
  }

  private boolean fits(Source source, Scope scope) {
    return scope.rows() * source.rows() <= rowBudget;
  }

  static String name(Scope.Term column) {
    return ((Expr.Ref) column.expr()).column();
  }

  List<Scope.Term> terms(String alias, Sized sized) {
    List<ExprType> traits = inference.outputs(sized.query());
    return IntStream.range(0, traits.size())
        .mapToObj(
            i ->
                new Scope.Term(
                    new Expr.Ref(alias, sized.query().outputs().get(i).name()),
                    traits.get(i).kind(),
                    sized.values().get(i)))
        .toList();
  }

  static List<Scope.Term> qualified(List<Scope.Term> terms, String alias) {
    UnaryOperator<Expr> qualify =
        node -> node instanceof Expr.Ref ref ? new Expr.Ref(alias, ref.column()) : node;
    return Sequences.map(
        terms, term -> new Scope.Term(term.expr().rewrite(qualify), term.kind(), term.values()));
  }

  /**
   * {@code SELECT a.x FROM t a WHERE p UNION SELECT b.y FROM w JOIN t b ON w.v0 < b.x}, which reads
   * the common table of this name.
   */
  Sized recursion(String name) {
    Source source = dice.pick(sources);
    Scope.Term column = dice.pick(source.columns());
    Relation first = named(source, nextAlias());
    Expr start = new Expr.Ref(first.from().alias(), name(column));
    Query.Select anchor =
        Query.Select.of(
            List.of(new Query.Output(start, "v0")),
            first.from(),
            exprs.predicate(first.addTo(Scope.TOP)));
    inference.define(name, anchor);
    Relation earlier =
        named(
            new Source(
                name,
                terms("", new Sized(anchor, source.rows(), List.of(column.values()))),
                List.of(),
                source.rows(),
                null),
            nextAlias());
    Relation next = named(source, nextAlias());
    List<Scope.Term> alike =
        Sequences.filter(
            next.columns(),
            term -> inference.of(term.expr()).declared().equals(inference.of(start).declared()));
    Query.Select step =
        Query.Select.of(
            List.of(new Query.Output(dice.pick(alike).expr(), "v0")),
            new From.Join(
                earlier.from(),
                "JOIN",
                next.from(),
                exprs.comparison(earlier.columns().get(0).expr(), dice.pick(alike).expr()),
                List.of()),
            null);
    return new Sized(
        new Query.Compound(anchor, "UNION", step, Query.Ordering.NONE),
        source.rows(),
        List.of(column.values()));
  }

  /** The columns of one of the clause's tables, in their order. */
  List<Expr> allColumns(From from) {
    From leaf = dice.pick(from.leaves());
    boolean merges =
        Sequences.any(
            Trees.froms(Query.Select.of(List.of(), from, null)),
            part ->
                part instanceof From.Join join
                    && (!join.using().isEmpty()
                        || join.operator().matches("(NATURAL|SEMI|ANTI|ASOF) .*")));
    return sources.stream()
        .filter(
            source ->
                !merges && leaf instanceof From.Named named && named.name().equals(source.name()))
        .findFirst()
        .map(source -> Sequences.map(qualified(source.columns(), leaf.alias()), Scope.Term::expr))
        .orElse(List.of());
  }

  Relation named(Source source, String alias) {
    From from = new From.Named(source.name(), alias);
    inference.bind(from);
    return new Relation(
        from, qualified(source.columns(), alias), qualified(source.aims(), alias), source.rows());
  }
}
