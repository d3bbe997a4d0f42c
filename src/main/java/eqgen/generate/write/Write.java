package eqgen.generate.write;

import static java.util.Objects.requireNonNull;

import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.WriteForm;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One write, as the parts of the queries that would read what it does. So the proof, the edits and
 * the printer of queries serve it too.
 *
 * @param form with its choices settled
 * @param inserted null if it inserts nothing
 * @param returned the columns and expressions that RETURNING gives, if the form has that
 * @param capitals whether it spells names in capital letters
 */
public record Write(
    WriteForm form,
    Table table,
    @Nullable Inserted inserted,
    Changes target,
    List<Expr> returned,
    boolean capitals) {

  /** The name of the key column that a history adds to a table. */
  static final String KEY = "id";

  /** The name of its foreign key. */
  static final String PARENT = "parent";

  /** New rows: those of {@code query} if there is one, else {@code values}. */
  record Inserted(List<String> columns, List<List<Expr>> values, @Nullable Query query) {}

  /**
   * The rows that it updates or deletes, and what they become.
   *
   * @param assignments each named after its column
   * @param taken the columns that an upsert takes from the row that it could not insert
   * @param partner joins the table to a relation in which no row finds two matches
   */
  record Changes(
      List<Query.Output> assignments,
      List<String> taken,
      @Nullable Expr where,
      From.@Nullable Join partner,
      @Nullable KeyRange keys) {
    static final Changes NONE = new Changes(List.of(), List.of(), null, null, null);

    Changes with(List<Query.Output> others, @Nullable Expr condition) {
      return new Changes(others, taken, condition, partner, keys);
    }
  }

  /**
   * A further condition, on the key. If the keys move, it is by the width of the range: {@code SET
   * id = id + 100 WHERE id >= 0 AND id < 100}. No new key can then meet an old one that is yet to
   * move, in whatever order the rows are visited.
   */
  record KeyRange(long first, int width, boolean moves) {}

  WriteForm.Effect effect() {
    return form.effect();
  }

  /** Its condition and its new values, as a query. The first output is there so that it has one. */
  Query.Select reading() {
    return Query.Select.of(
        Sequences.concat(List.of(new Query.Output(Operators.number(1), "")), target.assignments()),
        target.partner() == null ? new From.Named(table.name(), table.name()) : target.partner(),
        target.where());
  }

  /** What it returns, as a query. */
  Query.Select returning() {
    return Query.Select.of(
        Sequences.map(returned, item -> new Query.Output(item, "")),
        new From.Named(table.name(), table.name()),
        null);
  }

  Write withReturned(List<Expr> items) {
    return new Write(form, table, inserted, target, items, capitals);
  }

  Write withReading(Query.Select reading) {
    return with(target.with(Sequences.without(reading.outputs(), 0), reading.where()));
  }

  Write with(Changes other) {
    return new Write(form, table, inserted, other, returned, capitals);
  }

  Write with(Inserted other) {
    return new Write(form, table, other, target, returned, capitals);
  }

  Write with(WriteForm other) {
    return new Write(other, table, inserted, target, returned, capitals);
  }

  /** This write on the table as it is now, less what it said of columns that are gone. */
  Write on(Table now) {
    Predicate<String> stays = name -> now.column(name).isPresent();
    Write write = this;
    for (String column : inserted == null ? List.<String>of() : inserted.columns()) {
      write = stays.test(column) ? write : write.withoutInserted(column);
    }
    return new Write(
        form,
        now,
        write.inserted,
        new Changes(
            Sequences.filter(target.assignments(), output -> stays.test(output.name())),
            Sequences.filter(target.taken(), stays),
            target.where(),
            target.partner(),
            target.keys()),
        Sequences.filter(
            returned, item -> !(item instanceof Expr.Ref ref) || stays.test(ref.column())),
        capitals);
  }

  /** A compound query keeps its outputs, and the write then fails its proof. */
  Write withoutInserted(String column) {
    Inserted old = requireNonNull(inserted);
    int index = old.columns().indexOf(column);
    return with(
        new Inserted(
            Sequences.without(old.columns(), index),
            Sequences.map(old.values(), row -> Sequences.without(row, index)),
            old.query() instanceof Query.Select select && index < select.outputs().size()
                ? select.withOutputs(Sequences.without(select.outputs(), index))
                : old.query()));
  }
}
