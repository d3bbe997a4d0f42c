package eqgen.core;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named column.
 *
 * @param constraints what follows its type in a history's tables, on both sides
 * @param recipe in a big table, how the engine computes it
 */
public record Column(
    String name, ColumnType type, List<Constraint> constraints, @Nullable Recipe recipe) {
  public Column(String name, ColumnType type, List<Constraint> constraints) {
    this(name, type, constraints, null);
  }

  public Column(String name, ColumnType type) {
    this(name, type, List.of());
  }

  /**
   * A constraint as it is spelled; {@code parent} is the table that a foreign key refers to, else
   * empty.
   */
  public record Constraint(Sort sort, String sql, String parent) {}

  /** The constraints that a column may get. */
  public enum Sort {
    NOT_NULL,
    DEFAULT,
    PRIMARY_KEY,
    UNIQUE,
    CHECK,
    REFERENCE
  }

  /** The name of a table's first, second or later column of the type. */
  public static String nameFor(ColumnType type, int number) {
    return "c_" + type.name() + (number == 1 ? "" : number);
  }

  public String definition() {
    String plain = (name + " " + type.sql()).strip();
    return constraints.isEmpty()
        ? plain
        : plain
            + constraints.stream()
                .map(constraint -> (constraint.sql().startsWith(",") ? "" : " ") + constraint.sql())
                .collect(joining());
  }

  public boolean has(Sort sort) {
    return Sequences.any(constraints, constraint -> constraint.sort() == sort);
  }

  public boolean isKey() {
    return has(Sort.PRIMARY_KEY) || has(Sort.UNIQUE);
  }

  public Column withConstraints(List<Constraint> others) {
    return new Column(name, type, others, recipe);
  }

  public Column withRecipe(@Nullable Recipe other) {
    return new Column(name, type, constraints, other);
  }

  /** As plug-ins see it. */
  public eqgen.plugin.Exposed.Column exposed() {
    return new eqgen.plugin.Exposed.Column(name, type.sql(), Words.of(type.kind()));
  }
}
