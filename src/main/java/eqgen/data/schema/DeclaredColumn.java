package eqgen.data.schema;

import eqgen.core.Kind;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A column of a user's table, as the engine's catalog describes it.
 *
 * @param sql its name as a statement should spell it
 * @param collation empty for the default one
 * @param kind null for a type that we do not know
 * @param notNull also true for each column of a primary key
 */
public record DeclaredColumn(
    String name,
    String sql,
    String type,
    String collation,
    @Nullable Kind kind,
    boolean notNull,
    Filling origin)
    implements Serializable {
  /** Where a column's values come from. */
  public enum Filling {
    GIVEN,
    /** The engine numbers the rows, unless an INSERT overrides it. */
    IDENTITY,
    /** The engine numbers a row that is given 0, so only positive values are stored as given. */
    COUNTER,
    /** The engine computes it, and no INSERT may name it. */
    GENERATED
  }

  public boolean generated() {
    return origin == Filling.GENERATED;
  }
}
