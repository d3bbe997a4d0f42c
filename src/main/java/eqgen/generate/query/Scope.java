package eqgen.generate.query;

import com.google.common.collect.Iterables;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What an expression can mention.
 *
 * @param terms columns, or after grouping the keys and some aggregates
 * @param aims what the objects in reach were built on
 * @param outer the columns of enclosing queries
 * @param rows a bound on how many rows the expression is evaluated for
 */
record Scope(List<Term> terms, List<Term> aims, List<Term> outer, long rows) {
  static final Scope TOP = new Scope(List.of(), List.of(), List.of(), 1);

  /** An expression, with some values that it may have. */
  record Term(Expr expr, Kind kind, List<Value> values) {}

  /** The scope of a subquery, before its FROM. Unqualified names would be captured there. */
  Scope nested() {
    return new Scope(List.of(), List.of(), Sequences.concat(qualifiedOnly().terms, outer), rows);
  }

  /** The scope of a query in FROM, which sees the enclosing queries but not its neighbours. */
  Scope enclosing() {
    return new Scope(List.of(), List.of(), outer, rows);
  }

  Scope uncorrelated() {
    return new Scope(terms, aims, List.of(), rows);
  }

  Scope withTerms(List<Term> others) {
    return new Scope(others, List.of(), outer, rows);
  }

  Scope plus(List<Term> moreTerms, List<Term> moreAims, long moreRows) {
    return new Scope(
        Sequences.concat(terms, moreTerms),
        Sequences.concat(aims, moreAims),
        outer,
        rows * Math.max(1, moreRows));
  }

  /** Whether the expression is one of this scope's own terms. */
  boolean holds(Expr expr) {
    return Sequences.any(terms, term -> term.expr().equals(expr));
  }

  /** Without the bare name of a USING column, which a further table may make ambiguous. */
  Scope qualifiedOnly() {
    List<Term> qualified =
        Sequences.filter(
            terms, term -> term.expr() instanceof Expr.Ref ref && !ref.relation().isEmpty());
    return new Scope(qualified, aims, outer, rows);
  }

  boolean has(Kind kind) {
    return Sequences.any(terms, term -> TypeInference.fits(kind, term.kind()));
  }

  static List<Term> ofKind(List<Term> terms, Kind kind) {
    return kind == Kind.ANY ? terms : Sequences.filter(terms, term -> term.kind() == kind);
  }

  /** Values of the first column that the expression mentions. */
  List<Value> valuesOf(Expr expr) {
    if (!(expr instanceof Expr.Ref)) {
      return expr.children().isEmpty() ? List.of() : valuesOf(expr.children().get(0));
    }
    for (Term term : Iterables.concat(terms, outer)) {
      if (term.expr().equals(expr)) {
        return term.values();
      }
    }
    return List.of();
  }

  static List<Term> columns(Table table, String alias) {
    return IntStream.range(0, table.columns().size())
        .filter(i -> table.columns().get(i).type().kind() != Kind.OPAQUE)
        .mapToObj(
            i ->
                new Term(
                    new Expr.Ref(alias, table.columns().get(i).name()),
                    table.columns().get(i).type().kind(),
                    table.values(i)))
        .toList();
  }
}
