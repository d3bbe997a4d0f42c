package eqgen.generate.rewrite;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.experiment.answer.ExprType;
import eqgen.generate.query.UnsupportedShapes;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The table in which a part of a query is stored, once the engine has evaluated that part alone.
 */
final class PartTable {
  static final String ALIAS = "p";

  /** A column of our own, which holds an integer. */
  static final String NUMBER = "flag";

  static final String NAME = "eqgen_part";
  static final From FROM = new From.Named(NAME, ALIAS);

  private PartTable() {}

  /**
   * The statements that store the rows of these queries, which have the same columns. Empty unless
   * each stands alone, and the table is sure to have the types, affinities and collations of the
   * first: it is declared as the columns that it selects, or the engine is one whose copies lose
   * nothing.
   *
   * @param whole the query that they are parts of, whose common tables they may read
   * @param valuesOnly whether nothing will convert the stored values, so that their affinity does
   *     not count
   */
  static Optional<List<String>> fill(
      List<Query> parts, Query whole, Rewrite.Context context, boolean valuesOnly) {
    RewriteRules rules = context.rules();
    List<Query> standing = parts.stream().flatMap(part -> alone(part, whole).stream()).toList();
    if (rules.create().isEmpty()
        || standing.size() < parts.size()
        || Sequences.any(Trees.refs(whole), ref -> ref.relation().isEmpty())) {
      return Optional.empty();
    }
    Query first = parts.get(0);
    List<ExprType> types = context.inference(whole).outputs(first);
    UntypedValues computed = new UntypedValues(rules, whole, first);
    List<String> columns = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      String name = first.outputs().get(i).name();
      boolean untyped =
          (valuesOnly && !rules.untyped().isEmpty() && !types.get(i).collated())
              || computed.includes(first, i);
      (name.equals(NUMBER)
              ? Optional.of("INTEGER")
              : untyped ? Optional.of(rules.untyped()) : declared(types.get(i), context))
          .ifPresent(type -> columns.add(name + " " + type));
    }
    boolean isDeclared = columns.size() == types.size();
    if (!isDeclared && (rules.copy().isEmpty() || Sequences.any(types, ExprType::collated))) {
      return Optional.empty();
    }
    List<String> lines =
        new ArrayList<>(
            isDeclared
                ? create(NAME, columns, rules)
                : List.of(
                    rules.drop().replace("{t}", NAME),
                    rules
                        .copy()
                        .replace("{t}", NAME)
                        .replace(
                            "{q}",
                            Printer.print(
                                select(
                                    first,
                                    new From.Derived(standing.get(0), ALIAS, false),
                                    i -> new Expr.Ref(ALIAS, first.outputs().get(i).name()))))));
    standing.stream()
        .skip(isDeclared ? 0 : 1)
        .forEach(part -> lines.add("INSERT INTO " + NAME + " " + Printer.print(part)));
    return Optional.of(lines);
  }

  static List<String> create(String name, List<String> columns, RewriteRules rules) {
    return List.of(
        rules.drop().replace("{t}", name),
        rules.create().replace("{t}", name).replace("{D}", String.join(", ", columns)));
  }

  private static Optional<String> declared(ExprType wanted, Rewrite.Context context) {
    return context.tables().stream()
        .flatMap(table -> table.columns().stream())
        .map(Column::type)
        .filter(type -> type.name().equals(wanted.declared()))
        .map(ColumnType::sql)
        .findFirst();
  }

  /** A query for the columns of the part, from the table that has its rows. */
  static Query.Select read(Query part, Query whole, RewriteRules rules) {
    UntypedValues untyped = new UntypedValues(rules, whole);
    return select(
        part, FROM, i -> untyped.read(part, i, new Expr.Ref(ALIAS, part.outputs().get(i).name())));
  }

  private static Query.Select select(Query part, From relation, IntFunction<Expr> column) {
    return Query.Select.of(
        IntStream.range(0, part.outputs().size())
            .mapToObj(i -> new Query.Output(column.apply(i), part.outputs().get(i).name()))
            .toList(),
        relation,
        null);
  }

  /**
   * The part with the common tables that it reads; empty if it needs an outer row, or is the step
   * of a recursion.
   */
  private static Optional<Query> alone(Query part, Query whole) {
    Query wrapped = part;
    // Inner common tables come first here, and each may read those that come after it.
    for (Query other : Trees.queries(whole)) {
      if (other instanceof Query.With with && readsUndefined(wrapped, with.name())) {
        List<From> own = Trees.froms(part);
        if (with.recursive() && Sequences.any(Trees.froms(with.definition()), own::contains)) {
          return Optional.empty();
        }
        wrapped = with.with(with.definition(), wrapped);
      }
    }
    return Optional.of(wrapped).filter(query -> !UnsupportedShapes.isCorrelated(query));
  }

  private static boolean readsUndefined(Query query, String name) {
    return Sequences.any(
            Trees.froms(query),
            from -> from instanceof From.Named named && named.name().equals(name))
        && !Sequences.any(
            Trees.queries(query),
            inner -> inner instanceof Query.With with && with.name().equals(name));
  }

  /** What the sides run if the part is replaced after these statements. */
  static Rewrite.Forms replacing(Query part, Query replacement, List<String> lines, Query whole) {
    // A compound finds its keys among the outputs of its first arm, which may be the part.
    Query wanted = byPosition(part);
    Query rewritten =
        Trees.rewriteQueries(
            byPosition(whole), other -> other.equals(wanted) ? replacement : other);
    return new Rewrite.Forms(Sequences.concat(lines, List.of(Printer.print(rewritten))), null);
  }

  static Query byPosition(Query query) {
    return Trees.rewriteQueries(
        query,
        part ->
            part instanceof Query.Compound
                ? part.withOrdering(
                    part.ordering()
                        .withKeys(
                            Sequences.map(
                                part.ordering().keys(),
                                key ->
                                    !key.byPosition()
                                        ? key
                                        : new SortKey(
                                            Operators.number(
                                                part.outputExprs().indexOf(key.expr()) + 1),
                                            key.direction(),
                                            false))))
                : part);
  }
}
