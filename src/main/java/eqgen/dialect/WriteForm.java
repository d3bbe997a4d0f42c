package eqgen.dialect;

import eqgen.sql.Template;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** One way to spell a write, such as {@code DELETE FROM {t}{where}}. */
public record WriteForm(
    String name, double weight, Effect effect, String sql, Writability needs, Set<Flag> flags) {

  /** What it does to the table. */
  public enum Effect {
    INSERT,
    /** Inserts the rows whose key is free. */
    IGNORE,
    /** Inserts, and first deletes each row that has the same key. */
    REPLACE,
    /** Inserts the rows whose key is free, and updates those that hold the others. */
    UPSERT,
    UPDATE,
    DELETE;

    public boolean inserts() {
      return this != UPDATE && this != DELETE;
    }

    public boolean assigns() {
      return this == UPDATE || this == UPSERT;
    }

    public boolean resolvesConflicts() {
      return inserts() && this != INSERT;
    }
  }

  /** What the generator and the checks must know of it. */
  public enum Flag {
    /** It takes a VALUES list, and no query. */
    VALUES,
    /** It takes a query, and no VALUES list. */
    QUERY,
    /**
     * It settles a conflict in its own way, as UPDATE OR REPLACE does, so it may meet only one row.
     */
    ONE_ROW,
    /** What it does to a row is not just its effect, so only the two sides are compared. */
    UNPREDICTED,
    /** If it is refused, the rows before the bad one stay, as with OR FAIL. */
    PARTIAL,
    /** Its count is not the number of rows that it changed. */
    UNCOUNTED,
    /** It does not fire the triggers of its effect. */
    UNAUDITED,
    /** It does not say which key it means, so the table may have only one. */
    ONE_KEY,
    /** It takes a column of its table only without the name of the table. */
    BARE_NAMES,
    /**
     * It takes the whole table, as TRUNCATE does, and so would wait for a session that reads it.
     */
    LOCKS,
    /** It ends a transaction. */
    COMMITS
  }

  public boolean is(Flag flag) {
    return flags.contains(flag);
  }

  public boolean has(String placeholder) {
    return sql.contains("{" + placeholder + "}");
  }

  public boolean returnsRows() {
    return has("returned");
  }

  public boolean takesCondition() {
    return has("where") || has("and") || has("condition");
  }

  /** This form with the choices in its spelling settled. */
  public WriteForm settled(Function<List<String>, String> chooser) {
    return new WriteForm(name, weight, effect, Template.choose(sql, chooser), needs, flags);
  }
}
