package eqgen.generate.rewrite;

import eqgen.core.Table;
import eqgen.dialect.RewriteRules;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One way to replace a part of a query by an equal part. */
public sealed interface Rewrite
    permits Definition,
        HiddenConditions,
        InPlace,
        OtherNames,
        OutputAlone,
        StoredQuery,
        StoredRows {
  /** For a finding's header. */
  String name();

  /** Its weight among the rewrites that apply to a query. */
  double weight(RewriteRules rules);

  /** Whether it is sound only for a query of ours, all of whose types are known. */
  default boolean needsTypes() {
    return true;
  }

  /** Whether the other form computes some value with other operators. */
  default boolean replacesAnExpression() {
    return false;
  }

  /** Empty if the query has no such part. */
  Optional<Forms> apply(Query query, Context context);

  /**
   * What the two sides run.
   *
   * @param rewritten the statements that end in the rewritten query
   * @param tested the query that it must agree with, if that is not the one that was rewritten
   */
  record Forms(List<String> rewritten, @Nullable Query tested) {
    static Forms of(Query rewritten) {
      return new Forms(List.of(Printer.print(rewritten)), null);
    }
  }

  /** The engine's rules, and the tables that queries read. */
  record Context(RewriteRules rules, List<Table> tables, TableTypes types) {
    public Context(RewriteRules rules, List<Table> tables) {
      this(rules, tables, new TableTypes(tables));
    }

    TypeInference inference(Query query) {
      return TypeInference.of(query, types);
    }
  }
}
