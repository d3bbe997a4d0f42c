package eqgen.generate.rewrite;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.experiment.answer.ExprType;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The table in which a part of a query is stored, once the engine has evaluated that part alone.
 */
final class PartTable {
  static final String ALIAS = "p";

  /** A column of our own, which holds 0 or 1. */
  static final String NUMBER = "flag";

  private static final String NAME = "eqgen_part";
  static final From FROM = new From.Named(NAME, ALIAS);

  private PartTable() {}

  /**
   * The statements that store the rows of these queries, which have the same columns. Empty unless
   * the table is sure to have their types, affinities and collations: it is declared as the columns
   * that they select, or the engine is one whose copies lose nothing.
   *
   * @param whole the query that they are parts of, whose common table they may read
   */
  static Optional<List<String>> fill(List<Query> parts, Query whole, Rewrite.Context context) {
    RewriteRules rules = context.rules();
    Query first = parts.get(0);
    List<ExprType> types = context.inference(whole).outputs(first);
    List<String> columns = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      String name = first.outputs().get(i).name();
      (name.equals(NUMBER) ? Optional.of("INTEGER") : declared(types.get(i), context))
          .ifPresent(type -> columns.add(name + " " + type));
    }
    boolean isDeclared = columns.size() == types.size();
    if (rules.create().isEmpty()
        || Sequences.any(Trees.refs(whole), ref -> ref.relation().isEmpty())
        || (!isDeclared && (rules.copy().isEmpty() || Sequences.any(types, ExprType::collated)))) {
      return Optional.empty();
    }
    List<String> lines = new ArrayList<>(List.of(rules.drop().replace("{t}", NAME)));
    lines.add(
        isDeclared
            ? rules.create().replace("{t}", NAME).replace("{D}", String.join(", ", columns))
            : rules
                .copy()
                .replace("{t}", NAME)
                .replace("{q}", alone(read(first, new From.Derived(first, ALIAS, false)), whole)));
    parts.stream()
        .skip(isDeclared ? 0 : 1)
        .forEach(part -> lines.add("INSERT INTO " + NAME + " " + alone(part, whole)));
    return Optional.of(lines);
  }

  private static Optional<String> declared(ExprType wanted, Rewrite.Context context) {
    return context.tables().stream()
        .flatMap(table -> table.columns().stream())
        .map(Column::type)
        .filter(type -> type.name().equals(wanted.declared()))
        .map(ColumnType::sql)
        .findFirst();
  }

  /** A query for the columns of the part, from a relation that has its rows. */
  static Query read(Query part, From relation) {
    return Query.Select.of(
        Sequences.map(
            part.outputs(),
            output -> new Query.Output(new Expr.Ref(ALIAS, output.name()), output.name())),
        relation,
        null);
  }

  private static String alone(Query part, Query whole) {
    return Printer.print(
        whole instanceof Query.With with
                && Sequences.any(
                    Trees.froms(part),
                    from -> from instanceof From.Named named && named.name().equals(with.name()))
            ? with.with(with.definition(), part)
            : part);
  }
}
