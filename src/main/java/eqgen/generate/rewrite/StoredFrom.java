package eqgen.generate.rewrite;

import static java.util.stream.Collectors.toSet;

import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The columns of a select's FROM clause that its other clauses read, as the part table holds them.
 */
record StoredFrom(Set<String> aliases, List<Query.Output> columns, UntypedValues untyped) {
  /** {@code rest} has the clauses that will read the table. */
  static StoredFrom of(From from, Query.Select rest, UntypedValues untyped) {
    Set<String> aliases = from.leaves().stream().map(From::alias).collect(toSet());
    return new StoredFrom(
        aliases,
        Trees.refs(rest.withFrom(new From.None())).stream()
            .filter(ref -> aliases.contains(ref.relation()))
            .distinct()
            .map(ref -> new Query.Output(ref, name(ref)))
            .toList(),
        untyped);
  }

  private static String name(Expr.Ref column) {
    return column.relation() + "_" + column.column();
  }

  /** The columns, and then an integer. */
  List<Query.Output> with(Expr number) {
    return Sequences.concat(columns, List.of(new Query.Output(number, PartTable.NUMBER)));
  }

  private UnaryOperator<Expr> reading(String alias) {
    return node ->
        node instanceof Expr.Ref ref && aliases.contains(ref.relation())
            ? untyped.read(ref, new Expr.Ref(alias, name(ref)))
            : node;
  }

  /** The expression's SQL, for the row of the table that has this alias. */
  String on(String alias, Expr expr) {
    return Printer.print(Trees.rewrite(expr, reading(alias)));
  }

  /** The select, reading the table in the place of its FROM clause. */
  Query.Select onTable(Query.Select rest) {
    return Trees.rewrite(rest.withFrom(new From.None()), reading(PartTable.ALIAS))
        .withFrom(PartTable.FROM);
  }
}
