package eqgen.generate.rewrite;

import static java.util.Objects.requireNonNull;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Stores the rows of a query's FROM clause, and runs the rest of the query on those. No filter can
 * then reach a join or an index.
 */
record StoredRows(Filter filter) implements Rewrite {
  static final Form TRUTH =
      new Form(
          "truth",
          Form.Role.SCALAR,
          "CASE WHEN {0} THEN 1 ELSE 0 END",
          List.of(Kind.BOOL),
          Kind.INT,
          Set.of(),
          0);

  /** What becomes of the WHERE clause {@code p}. */
  enum Filter {
    /** It is applied to the stored rows. */
    LATER("the rows of FROM stored first"),
    /** It is applied before they are stored. */
    EARLIER("the rows of FROM and WHERE stored first"),
    /** It moves to the select list, and is stored with each row. */
    SELECTED("the WHERE clause evaluated in the select list"),
    /**
     * The rows are stored in three parts, for {@code p}, {@code NOT p} and {@code p IS NULL}. Both
     * sides then do without it.
     */
    SPLIT("the rows split three ways on a predicate");

    private final String description;

    Filter(String description) {
      this.description = description;
    }
  }

  @Override
  public String name() {
    return filter.description;
  }

  @Override
  public double weight(RewriteRules rules) {
    return rules.storing();
  }

  @Override
  public Optional<Forms> apply(Query query, Context context) {
    if (!(body(query) instanceof Query.Select select)
        || (select.where() == null
            && (filter != Filter.LATER || !(select.from() instanceof From.Join)))) {
      return Optional.empty();
    }
    Expr where = select.where();
    Query.Select rest = select.withWhere(filter == Filter.LATER ? where : null);
    StoredFrom stored =
        StoredFrom.of(select.from(), rest, new UntypedValues(context.rules(), query));
    Query.Select outer = stored.onTable(rest);
    Expr number = Operators.number(1);
    List<Expr> filters = new ArrayList<>();
    if (filter == Filter.SELECTED) {
      number = new Expr.Call(TRUTH, List.of(requireNonNull(where)));
      outer =
          outer.withWhere(
              Operators.compare(
                  new Expr.Ref(PartTable.ALIAS, PartTable.NUMBER), "=", Operators.number(1)));
    } else if (filter == Filter.SPLIT) {
      filters.addAll(
          List.of(requireNonNull(where), Operators.not(where), Operators.nullTests(where).get(0)));
    } else if (filter == Filter.EARLIER) {
      filters.add(requireNonNull(where));
    }
    Query.Select all =
        Query.Select.of(
            filter == Filter.SELECTED || stored.columns().isEmpty()
                ? stored.with(number)
                : stored.columns(),
            select.from(),
            null);
    Query rewritten = around(outer, query);
    return PartTable.fill(
            filters.isEmpty() ? List.of(all) : Sequences.map(filters, all::withWhere),
            query,
            context,
            false)
        .map(
            lines ->
                new Forms(
                    Sequences.concat(lines, List.of(Printer.print(rewritten))),
                    filter == Filter.SPLIT ? around(select.withWhere(null), query) : null));
  }

  /** The query without its common tables. */
  static Query body(Query query) {
    return query instanceof Query.With with ? body(with.body()) : query;
  }

  static Query around(Query.Select body, Query whole) {
    return whole instanceof Query.With with
        ? with.with(with.definition(), around(body, with.body()))
        : body;
  }
}
