package eqgen.sql;

import eqgen.core.Sequences;
import java.util.List;
import java.util.Set;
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

  default Label label() {
    return Label.OURS;
  }

  /**
   * How a relation's alias is written, and what follows it.
   *
   * @param columns new names for its columns, as in {@code AS a (x, y)}
   * @param suffix opaque text, such as "INDEXED BY i"
   */
  record Label(Naming naming, List<String> columns, String suffix) {
    public static final Label OURS = new Label(Naming.WHERE_NEEDED, List.of(), "");
  }

  /** A table, an object or a common table expression. */
  record Named(String name, String alias, Label label) implements From {
    public Named(String name, String alias) {
      this(name, alias, Label.OURS);
    }
  }

  /** A subquery in FROM. */
  record Derived(Query query, String alias, boolean lateral, Label label) implements From {
    public Derived(Query query, String alias, boolean lateral) {
      this(query, alias, lateral, Label.OURS);
    }

    public Derived with(Query other) {
      return new Derived(other, alias, lateral, label);
    }
  }

  /** A table function, or a relation that the parser does not know. */
  record Computed(Expr source, String alias, boolean lateral, Label label) implements From {}

  /** Joins in parentheses. */
  record Nested(From inner) implements From {
    @Override
    public List<From> leaves() {
      return inner.leaves();
    }
  }

  /** No FROM clause. */
  record None() implements From {
    @Override
    public List<From> leaves() {
      return List.of();
    }
  }

  /**
   * Two relations, joined ON a condition, USING columns, or with neither.
   *
   * @param operator such as "LEFT JOIN", "NATURAL JOIN" or ","
   */
  record Join(From left, String operator, From right, @Nullable Expr on, List<String> using)
      implements From {
    public static final String NATURAL = "NATURAL ";
    private static final Set<String> INNER_OR_OUTER =
        Set.of("JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN");

    @Override
    public List<From> leaves() {
      return Sequences.concat(left.leaves(), right.leaves());
    }

    /** Whether it is an inner or an outer join, and so may stand for any other of those. */
    public static boolean isInnerOrOuter(String operator) {
      return INNER_OR_OUTER.contains(operator);
    }

    public boolean isNatural() {
      return operator.startsWith(NATURAL);
    }

    /** Whether it joins columns of the same name, and so makes one column of each pair. */
    public boolean mergesColumns() {
      return isNatural() || !using.isEmpty();
    }

    /** Its operator without the word NATURAL. */
    public String kind() {
      return operator.replace(NATURAL, "");
    }

    /** Whether the right side may match on several rows of which only one is kept. */
    public boolean picksOneMatch() {
      return operator.startsWith("ASOF");
    }
  }
}
