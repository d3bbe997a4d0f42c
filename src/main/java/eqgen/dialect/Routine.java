package eqgen.dialect;

import eqgen.core.Sequences;
import eqgen.sql.Template;
import java.util.List;
import java.util.function.Function;

/**
 * Statements that the equivalent side alone runs in a history, and that must change no row.
 *
 * @param later what ends or undoes it, some steps further on
 * @param columns which columns {c} and {d} may be
 * @param mayFail whether the engine may rightly refuse it, as it does to drop an indexed column
 */
public record Routine(
    String name,
    double weight,
    Role role,
    List<String> sql,
    List<String> later,
    Writability needs,
    BuilderDefinition.Columns columns,
    boolean mayFail) {

  /** Where in a history it stands. */
  public enum Role {
    /** Outside any transaction. */
    ALONE,
    ANYWHERE,
    IN_TRANSACTION,
    /** It begins a transaction, which {@code later} commits. */
    TRANSACTION,
    /** It moves the database to a process of its own, which {@code later} kills. */
    PROCESS,
    /** The engine's own check, after the history and now and then in it. */
    INTEGRITY,
    /** Around one write: makes a trigger that copies the rows of an {event} to the table audit. */
    AUDIT,
    /** Around one write: begins a snapshot, which a second session then keeps open. */
    SNAPSHOT,
    /** Begins a serializable transaction, for each of two writers. */
    SERIALIZABLE;

    public boolean encloses() {
      return this == TRANSACTION || this == PROCESS;
    }
  }

  public boolean has(String text) {
    return Sequences.any(Sequences.concat(sql, later), line -> line.contains(text));
  }

  /** This routine with its choices settled. */
  public Routine settled(Function<List<String>, String> chooser) {
    return withSql(Template.chooseLines(sql, chooser), Template.chooseLines(later, chooser));
  }

  public Routine withSql(List<String> now, List<String> then) {
    return new Routine(name, weight, role, now, then, needs, columns, mayFail);
  }
}
