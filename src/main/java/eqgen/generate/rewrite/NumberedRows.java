package eqgen.generate.rewrite;

import static java.util.stream.Collectors.joining;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The rows that a select's FROM and WHERE give, stored with a number each, and the comparisons
 * between two of them.
 *
 * @param rest the select without its WHERE clause
 */
record NumberedRows(
    Query.Select rest,
    StoredFrom stored,
    List<String> lines,
    TypeInference inference,
    RewriteRules rules) {
  /** Values of these kinds compare as they sort and group. A list with a NULL in it may not. */
  private static final Set<Kind> SCALARS =
      EnumSet.of(
          Kind.BOOL,
          Kind.INT,
          Kind.DECIMAL,
          Kind.FLOAT,
          Kind.TEXT,
          Kind.BLOB,
          Kind.DATE,
          Kind.TIME,
          Kind.TIMESTAMP,
          Kind.INSTANT,
          Kind.UUID);

  static Optional<NumberedRows> of(Query.Select select, Query whole, Rewrite.Context context) {
    Query.Select rest = select.withWhere(null).withExtras(Query.Extras.NONE);
    StoredFrom stored =
        StoredFrom.of(select.from(), rest, new UntypedValues(context.rules(), whole));
    Query numbered =
        Query.Select.of(
            stored.with(new Expr.Opaque("row_number() OVER ()")), select.from(), select.where());
    return PartTable.fill(List.of(numbered), whole, context, false)
        .map(
            lines ->
                new NumberedRows(rest, stored, lines, context.inference(whole), context.rules()));
  }

  boolean hasAffinities() {
    return !rules.untyped().isEmpty();
  }

  boolean canCompare(List<Expr> keys) {
    return hasAffinities()
        || Sequences.all(
            keys,
            key ->
                SCALARS.contains(inference.of(key).kind())
                    && (key instanceof Expr.Ref || !inference.of(key).collated()));
  }

  /**
   * A COLLATE in a function or an aggregate reaches the expressions around it, but not from inside
   * a subquery.
   */
  static boolean namesACollation(Expr expr) {
    return expr.has(
        part ->
            (part instanceof Expr.Call call && call.form().is(Form.Flag.COLLATES))
                || ByIdentity.spelling(part).contains("COLLATE"));
  }

  static String number(String alias) {
    return alias + "." + PartTable.NUMBER;
  }

  /** {@code SELECT output FROM eqgen_part AS alias WHERE condition}, in parentheses. */
  static String subquery(String output, String alias, String condition) {
    return "(SELECT "
        + output
        + " FROM "
        + PartTable.NAME
        + " AS "
        + alias
        + " WHERE "
        + condition
        + ")";
  }

  /** Whether two rows have equal keys, where NULL equals NULL. */
  String same(List<Expr> keys, String one, String other) {
    return keys.isEmpty()
        ? "1 = 1"
        : keys.stream()
            .map(
                key ->
                    String.format(
                        "(%1$s = %2$s OR (%1$s IS NULL AND %2$s IS NULL))",
                        operand(one, key), operand(other, key)))
            .collect(joining(" AND "));
  }

  /** Whether the first row sorts strictly before the other. */
  String before(List<SortKey> keys, String one, String other) {
    if (keys.isEmpty()) {
      return "1 = 0";
    }
    SortKey key = keys.get(0);
    String own = operand(one, key.expr());
    String its = operand(other, key.expr());
    String decided =
        String.format(
            "%1$s %3$s %2$s OR ((%1$s IS NULL) <> (%2$s IS NULL) AND (%1$s IS NULL) = (%4$s))",
            own,
            its,
            key.direction().contains("DESC") ? ">" : "<",
            nullsComeFirst(key.direction()));
    return keys.size() == 1
        ? "(" + decided + ")"
        : "("
            + decided
            + " OR ("
            + same(List.of(key.expr()), one, other)
            + " AND "
            + before(keys.subList(1, keys.size()), one, other)
            + "))";
  }

  /** Engines and their settings differ in where NULLs go by default, so the engine is asked. */
  private static String nullsComeFirst(String direction) {
    return direction.contains("NULLS")
        ? direction.contains("FIRST") ? "1 = 1" : "1 = 0"
        : "(SELECT n FROM (SELECT 1 AS n UNION ALL SELECT NULL) AS z ORDER BY "
            + ("n " + direction).strip()
            + " LIMIT 1) IS NULL";
  }

  String operand(String alias, Expr expr) {
    return expr instanceof Expr.Ref ? stored.on(alias, expr) : "(" + stored.on(alias, expr) + ")";
  }

  /** An aggregate of the rows q that meet the condition, with its FILTER as one more condition. */
  String aggregate(Expr.Aggregate aggregate, String from, String condition) {
    return "(SELECT "
        + stored.on("q", new Expr.Aggregate(aggregate.form(), aggregate.args(), null))
        + " FROM "
        + from
        + " WHERE "
        + condition
        + (aggregate.filter() == null ? "" : " AND " + operand("q", aggregate.filter()))
        + ")";
  }

  /**
   * The rest of the select on the stored rows, with the rule applied to each expression after its
   * WHERE clause.
   */
  Query.Select rewritten(UnaryOperator<Expr> definition) {
    UnaryOperator<Expr> rule = expr -> keptAList(definition.apply(expr));
    return stored.onTable(
        rest.withOutputs(
                Sequences.map(rest.outputs(), output -> output.on(output.expr().rewrite(rule))))
            .withHaving(rest.having() == null ? null : rest.having().rewrite(rule))
            .withQualify(rest.qualify() == null ? null : rest.qualify().rewrite(rule))
            .withOrdering(
                rest.ordering()
                    .withKeys(
                        Sequences.map(
                            rest.ordering().keys(), key -> key.on(key.expr().rewrite(rule))))));
  }

  /** With a subquery as its only item, an IN list would be read as IN of that subquery's rows. */
  private static Expr keptAList(Expr expr) {
    return expr instanceof Expr.Call call
            && call.form().sql().contains("IN ({1})")
            && call.args().get(1) instanceof Expr.Opaque item
        ? call.with(
            Sequences.with(
                call.args(),
                1,
                new Expr.Opaque("CASE WHEN 1 = 1 THEN " + Printer.print(item) + " END")))
        : expr;
  }
}
