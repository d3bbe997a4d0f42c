package eqgen.generate.write;

import eqgen.core.Column;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteRules;
import eqgen.generate.query.HistoryParts;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes one write, aimed at the rows that the tables hold now. {@link WriteProof} has the last
 * word.
 */
final class WriteGenerator {
  private static final int MOVE = 100;
  private static final String OTHER = "s";

  private final Dialect dialect;
  private final Contents contents;
  private final WriteForm form;
  private final Table table;
  private final List<Table> readable;
  private final HistoryParts.OfWrite parts;
  private final Dice dice;

  WriteGenerator(
      Dialect dialect,
      HistoryParts history,
      Contents contents,
      WriteForm form,
      Table table,
      Dice dice) {
    this.dialect = dialect;
    this.contents = contents;
    this.form = form.settled(dice::pick);
    this.table = table;
    this.dice = dice;
    this.readable =
        WriteProof.readable(
            contents.tables(),
            table,
            form.effect() == WriteForm.Effect.INSERT
                || !dialect.writes().has(WriteRules.Trait.NO_SELF_READS));
    this.parts = history.forWrite(readable, dice);
  }

  Write write() {
    Write.Inserted inserted = form.effect().inserts() ? inserted() : null;
    return new Write(
        form,
        table,
        inserted,
        inserted != null && !form.effect().assigns() ? Write.Changes.NONE : target(inserted),
        returned(),
        dice.chance(0.12));
  }

  /** Some columns, and at times an expression of them. */
  private List<Expr> returned() {
    List<Expr> columns =
        Sequences.map(
            some(table.columns(), 0.5), column -> new Expr.Ref(table.name(), column.name()));
    if (!form.returnsRows() || dice.chance(0.5)) {
      return columns;
    }
    HistoryParts.OfWrite own = parts.apart();
    own.mention(new From.Named(table.name(), table.name()), table);
    return dice.shuffled(Sequences.concat(columns, List.of(own.expression())));
  }

  /** At least one, in any order. */
  private List<Column> some(List<Column> columns, double allChance) {
    return columns.isEmpty()
        ? columns
        : dice.shuffled(columns)
            .subList(0, dice.chance(allChance) ? columns.size() : dice.between(1, columns.size()));
  }

  private Write.Inserted inserted() {
    boolean all = form.effect() == WriteForm.Effect.REPLACE || dice.chance(0.7);
    List<Column> columns =
        Sequences.filter(
            dice.chance(0.6) ? table.columns() : dice.shuffled(table.columns()),
            column ->
                all
                    || column.isKey()
                    || column.type().notNull()
                    || column.has(Column.Sort.NOT_NULL)
                    || dice.chance(0.6));
    List<String> names = Sequences.map(columns, Column::name);
    List<Table> sources =
        Sequences.filter(
            readable, other -> !WriteProof.isKeyed(table) || WriteProof.isKeyed(other));
    if (!sources.isEmpty()
        && !columns.isEmpty()
        && (form.is(WriteForm.Flag.QUERY)
            || (!form.is(WriteForm.Flag.VALUES) && table.keys().size() < 2 && dice.chance(0.4)))) {
      return new Write.Inserted(
          names,
          List.of(),
          WriteProof.isKeyed(table)
              ? keyedRows(columns, dice.pick(sources))
              : parts.rowsFor(columns));
    }
    Set<Long> keys = new HashSet<>();
    List<List<Expr>> rows = new ArrayList<>();
    for (int left = table.keys().size() > 1 ? 1 : dice.pick(List.of(1, 1, 2, 3, 5));
        left > 0;
        left--) {
      boolean conflicts =
          dice.chance(
              form.effect().resolvesConflicts() || form.is(WriteForm.Flag.PARTIAL) ? 0.5 : 0.02);
      long key = conflicts ? takenKey() : contents.freeKey(table, dice);
      if (keys.add(key)) {
        rows.add(
            Sequences.map(
                columns,
                column -> column.name().equals(Write.KEY) ? number(key) : constant(column)));
      }
    }
    return new Write.Inserted(names, rows, null);
  }

  private Query keyedRows(List<Column> columns, Table source) {
    From from = new From.Named(source.name(), OTHER);
    HistoryParts.OfWrite own = parts.apart();
    own.mention(from, source);
    Expr key = new Expr.Ref(OTHER, Write.KEY);
    long shift =
        form.effect().resolvesConflicts() && dice.chance(0.7)
            ? dice.below(3)
            : contents.pastKeys(table);
    Expr shifted =
        shift == 0
            ? key
            : new Expr.Call(
                new Form(
                    "shift",
                    Form.Role.SCALAR,
                    "({0} + " + shift + ")",
                    List.of(Kind.INT),
                    Kind.INT,
                    Set.of(),
                    1),
                List.of(key));
    return Query.Select.of(
        Sequences.map(
            columns,
            column ->
                new Query.Output(
                    column.name().equals(Write.KEY) ? shifted : value(column, own, 0.7),
                    column.name())),
        from,
        dice.chance(0.6) ? own.condition() : Operators.compare(number(1), "=", number(1)));
  }

  private Write.Changes target(Write.@Nullable Inserted inserted) {
    From own = new From.Named(table.name(), table.name());
    parts.mention(own, table);
    From.Join partner = form.has("partner") ? partner(own) : null;
    boolean keyed = WriteProof.isKeyed(table) && inserted == null && form.takesCondition();
    Write.KeyRange keys = null;
    if (keyed && (form.is(WriteForm.Flag.ONE_ROW) || dice.chance(0.15))) {
      keys = new Write.KeyRange(takenKey(), 1, false);
    } else if (keyed && form.effect().assigns() && dice.chance(0.15)) {
      keys = new Write.KeyRange(takenKey() / MOVE * MOVE, MOVE, true);
    }
    boolean oneRow = keys != null && keys.width() == 1;
    List<Query.Output> assignments = new ArrayList<>();
    List<String> taken = new ArrayList<>();
    List<Column> assignable =
        Sequences.filter(
            table.columns(),
            column ->
                !column.isKey()
                    || oneRow
                    || (inserted != null && !column.name().equals(Write.KEY)));
    for (Column column : form.effect().assigns() ? some(assignable, 0.1) : List.<Column>of()) {
      if (inserted != null && inserted.columns().contains(column.name()) && dice.chance(0.6)) {
        taken.add(column.name());
      } else {
        Expr value =
            column.name().equals(Write.KEY)
                ? number(
                    form.is(WriteForm.Flag.ONE_ROW) && dice.chance(0.6)
                        ? takenKey()
                        : contents.freeKey(table, dice))
                : value(column, parts, 0.6);
        assignments.add(new Query.Output(value, column.name()));
      }
    }
    double filtered =
        keys != null
            ? 0.2
            : partner != null || inserted != null ? 0.4 : form.effect().assigns() ? 0.8 : 0.93;
    return new Write.Changes(
        assignments,
        taken,
        form.takesCondition() && dice.chance(filtered) ? parts.condition() : null,
        partner,
        keys);
  }

  /** A table joined by its key, or the groups of a column joined by that column. */
  private From.@Nullable Join partner(From own) {
    if (readable.isEmpty()) {
      return null;
    }
    Table other = dice.pick(readable);
    List<Column> mine = integers(table);
    List<Column> theirs = integers(other);
    if (mine.isEmpty() || theirs.isEmpty()) {
      return null;
    }
    From relation = new From.Named(other.name(), OTHER);
    String column = Write.KEY;
    if (WriteProof.isKeyed(other) && dice.chance(0.7)) {
      parts.mention(relation, other);
    } else {
      Column grouped = dice.pick(theirs);
      Expr key = new Expr.Ref("g", grouped.name());
      column = "v0";
      relation =
          new From.Derived(
              Query.Select.of(
                      List.of(
                          new Query.Output(key, column),
                          new Query.Output(Operators.countAll(), "v1")),
                      new From.Named(other.name(), "g"),
                      null)
                  .withGrouping(new Query.Grouping(List.of(key), Query.Grouping.PLAIN)),
              OTHER,
              false);
      parts.mention(
          relation,
          new Table(
              OTHER,
              List.of(new Column(column, grouped.type()), new Column("v1", dialect.keyType())),
              List.of()));
    }
    return new From.Join(
        own,
        "JOIN",
        relation,
        Operators.compare(
            new Expr.Ref(table.name(), dice.pick(mine).name()), "=", new Expr.Ref(OTHER, column)),
        List.of());
  }

  private static List<Column> integers(Table table) {
    return Sequences.filter(table.columns(), column -> column.type().kind() == Kind.INT);
  }

  private Expr value(Column column, HistoryParts.OfWrite from, double computedChance) {
    boolean free = !column.isKey() && (!column.has(Column.Sort.REFERENCE) || dice.chance(0.1));
    return (free && dice.chance(computedChance) ? from.computed(column) : Optional.<Expr>empty())
        .orElseGet(() -> constant(column));
  }

  private Expr constant(Column column) {
    if (column.has(Column.Sort.REFERENCE) && dice.chance(0.8)) {
      return number(contents.takenKey(contents.table(table.parents().get(0)), dice));
    } else if (column.isKey() && column.type().kind() == Kind.INT && dice.chance(0.6)) {
      return number(dice.below(MOVE));
    }
    Expr constant = parts.constant(column, contents.values(table, column));
    return contents.hasLongTexts()
            && column.type().kind() == Kind.TEXT
            && column.type().fit("x".repeat(10_000)).length() == 10_000
            && !column.isKey()
            && dice.chance(0.6)
        ? new Expr.Literal(
            Kind.TEXT,
            Template.choose(dialect.writes().spellings().longText(), dice::pick)
                .replace("{0}", dice.pick(List.of("'a'", "'b'", "'c'"))))
        : constant;
  }

  private long takenKey() {
    return contents.takenKey(table, dice);
  }

  private static Expr number(long value) {
    return new Expr.Literal(Kind.INT, Long.toString(value));
  }
}
