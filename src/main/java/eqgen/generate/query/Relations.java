package eqgen.generate.query;

import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.experiment.answer.CompoundRules;
import eqgen.experiment.answer.ExprType;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one query can read: tables, and the common tables that are in reach. It gives each mention
 * an alias, and keeps a budget of rows.
 */
final class Relations {
  private static final long SMALL_PRODUCT = 1200;

  private final TypeInference inference;
  private final ExprGenerator exprs;
  private final Dice dice;
  private final List<Source> sources;
  private final long rowBudget;
  private int aliases;
  private int commonTables;

  /** A query, with a bound on its rows and some of the values of each column. */
  record Sized(Query query, long rows, List<List<Value>> values) {
    Sized with(Query other) {
      return new Sized(other, rows, values);
    }
  }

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

  String nextCommonTable() {
    return "w" + commonTables++;
  }

  /** Makes a body in which the common table can be read, and is likely to be. */
  Sized defining(String name, Sized definition, Supplier<Sized> body) {
    inference.define(name, definition.query());
    int before = sources.size();
    sources.addAll(Collections.nCopies(before + 1, source(name, definition)));
    Sized made = body.get();
    sources.subList(before, sources.size()).clear();
    return made;
  }

  private Source source(String name, Sized definition) {
    return new Source(name, terms("", definition), List.of(), definition.rows(), null);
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
   * {@code SELECT a.x FROM t a WHERE p UNION SELECT b.x FROM w JOIN t b ON w.v0 < b.x}, which reads
   * the common table of this name. With a counter in its first column it may keep duplicates, and
   * need not join.
   */
  Sized recursion(String name) {
    Source source = dice.pick(sources);
    Scope.Term column = dice.pick(source.columns());
    boolean counted = dice.chance(0.5);
    Relation first = named(source, nextAlias());
    Expr start = new Expr.Ref(first.from().alias(), name(column));
    List<List<Value>> values =
        counted
            ? List.of(List.of(Value.of(1), Value.of(2)), column.values())
            : List.of(column.values());
    Query.Select anchor =
        Query.Select.of(
            numbered(counted ? List.of(Operators.number(1), start) : List.of(start)),
            first.from(),
            exprs.predicate(first.addTo(Scope.TOP)));
    inference.define(name, anchor);
    Relation earlier = named(source(name, new Sized(anchor, source.rows(), values)), nextAlias());
    Expr carried = Sequences.last(earlier.columns()).expr();
    From from = earlier.from();
    boolean joins = !counted || dice.chance(0.5);
    if (joins) {
      Relation next = named(source, nextAlias());
      List<Scope.Term> alike =
          Sequences.filter(
              next.columns(),
              term -> inference.of(term.expr()).declared().equals(inference.of(start).declared()));
      from =
          new From.Join(
              from,
              "JOIN",
              next.from(),
              exprs.comparison(carried, dice.pick(alike).expr()),
              List.of());
      carried = new Expr.Ref(next.from().alias(), name(column));
    }
    Expr counter = earlier.columns().get(0).expr();
    Query.Select step =
        counted
            ? Query.Select.of(
                numbered(List.of(CompoundRules.next(counter), carried)),
                from,
                CompoundRules.below(counter, joins ? 2 : 3))
            : Query.Select.of(numbered(List.of(carried)), from, null);
    return new Sized(
        new Query.Compound(
            anchor,
            counted && dice.chance(0.6) ? Query.Compound.UNION_ALL : "UNION",
            step,
            Query.Ordering.NONE),
        source.rows() * (!counted ? 1 : joins ? 1 + source.rows() : 3),
        values);
  }

  /** The expressions as outputs, named v0, v1 and so on. */
  static List<Query.Output> numbered(List<Expr> exprs) {
    return IntStream.range(0, exprs.size())
        .mapToObj(i -> new Query.Output(exprs.get(i), "v" + i))
        .toList();
  }

  /** The columns of one of the clause's tables, in their order. */
  List<Expr> allColumns(From from) {
    From leaf = dice.pick(from.leaves());
    boolean merges =
        Sequences.any(
            Trees.froms(Query.Select.of(List.of(), from, null)),
            part ->
                part instanceof From.Join join
                    && (join.mergesColumns() || join.operator().matches("(SEMI|ANTI|ASOF) .*")));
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
