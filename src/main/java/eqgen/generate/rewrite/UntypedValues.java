package eqgen.generate.rewrite;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.experiment.answer.CompoundRules;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The computed values of a query that have no affinity and no collation, on an engine that has
 * affinities. Every column has one, so such a value is stored in a column that converts nothing,
 * and is read back through an operator that has none.
 */
final class UntypedValues {
  /** It keeps the default collation, which a column of a derived table has too. */
  private static final Form AS_COLUMN = reading("(+ {0})");

  private static final Form AS_RESULT = reading("coalesce({0}, NULL)");

  private final boolean affinities;

  /** The query that each alias stands for, unless it is a table or a recursion. */
  private final Map<String, Query> sources = new HashMap<>();

  UntypedValues(RewriteRules rules, Query... queries) {
    affinities = !rules.untyped().isEmpty();
    Map<String, Query> commonTables = new HashMap<>();
    for (Query query : affinities ? List.of(queries) : List.<Query>of()) {
      for (Query part : Trees.queries(query)) {
        if (part instanceof Query.With with && !with.recursive()) {
          commonTables.put(with.name(), with.definition());
        }
      }
      for (From from : Trees.froms(query)) {
        if (from instanceof From.Derived derived) {
          sources.put(derived.alias(), derived.query());
        } else if (from instanceof From.Named named && commonTables.containsKey(named.name())) {
          sources.put(named.alias(), commonTables.get(named.name()));
        }
      }
    }
  }

  private static Form reading(String sql) {
    return new Form("untyped", Form.Role.SCALAR, sql, List.of(Kind.SAME), Kind.SAME, Set.of(), 0);
  }

  /** Whether the output at this position is such a value. */
  boolean includes(Query part, int position) {
    if (part instanceof Query.Compound compound) {
      return Sequences.all(compound.arms(), arm -> includes(arm, position));
    } else if (part instanceof Query.With with) {
      return includes(with.body(), position);
    } else if (part instanceof Query.Nested nested) {
      return includes(nested.inner(), position);
    }
    return affinities && position >= 0 && includes(part.outputs().get(position).expr());
  }

  private boolean includes(Expr expr) {
    if (!(expr instanceof Expr.Ref ref)) {
      return CompoundRules.hasNoAffinity(expr) && !NumberedRows.namesACollation(expr);
    }
    Query source = sources.get(ref.relation());
    return source != null
        && includes(
            source, Sequences.map(source.outputs(), Query.Output::name).indexOf(ref.column()));
  }

  /** What stands for a column of the query, once {@code stored} has its values. */
  Expr read(Expr.Ref column, Expr stored) {
    return includes(column) ? new Expr.Call(AS_COLUMN, List.of(stored)) : stored;
  }

  /** Likewise for an output of one of its parts. */
  Expr read(Query part, int position, Expr stored) {
    return includes(part, position)
        ? new Expr.Call(
            part.outputs().get(position).expr() instanceof Expr.Ref ? AS_COLUMN : AS_RESULT,
            List.of(stored))
        : stored;
  }
}
