package eqgen.sql;

import eqgen.core.Sequences;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a SELECT reads. */
public sealed interface From {
  /** The tables and derived tables in it, left to right. */
  default List<From> leaves() {
    return List.of(this);
  }

  /** What a table or a derived table is called in the query; a join has no name. */
  default String alias() {
    return "";
  }

  /** A table, an object or a common table expression. */
  record Named(String name, String alias) implements From {}

  /** A subquery in FROM. */
  record Derived(Query query, String alias, boolean lateral) implements From {}

  /**
   * Two relations, joined ON a condition, USING columns, or with neither.
   *
   * @param operator such as "LEFT JOIN", "NATURAL JOIN" or ","
   */
  record Join(From left, String operator, From right, @Nullable Expr on, List<String> using)
      implements From {
    @Override
    public List<From> leaves() {
      return Sequences.concat(left.leaves(), right.leaves());
    }

    /** Whether the right side may match on several rows of which only one is kept. */
    public boolean picksOneMatch() {
      return operator.startsWith("ASOF");
    }
  }
}
