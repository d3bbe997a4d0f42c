package eqgen.generate.write;

import static java.util.Objects.requireNonNull;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Dice;
import eqgen.core.Fact;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.WriteRules;
import eqgen.generate.query.TypedPredicates;
import eqgen.sql.Expr;
import eqgen.sql.Printer;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Gives a round's tables keys, defaults and checks that their rows meet. Both sides get the same.
 */
public record Constraints(Dialect dialect, Dice dice) {
  private static final Set<Kind> KEY_KINDS = Set.of(Kind.INT, Kind.TEXT, Kind.ANY);
  private static final Set<Kind> DEFAULT_KINDS = Set.of(Kind.INT, Kind.TEXT, Kind.BOOL, Kind.ANY);

  /**
   * The table with a key column, maybe a foreign key to one of the earlier tables, and constraints
   * on its own columns.
   */
  public Table added(Table table, List<Table> earlier, boolean mayRefer) {
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < table.columns().size(); i++) {
      columns.add(
          constrained(
              table.columns().get(i), table.values(i), !Sequences.any(columns, Column::isKey)));
    }
    Table result = table.withColumns(columns);
    if (!knows(Column.Sort.PRIMARY_KEY) || dice.chance(0.2)) {
      // A second key is known by there being two.
      return result.withConstraints(constraint -> constraint.sort() != Column.Sort.UNIQUE);
    }
    // A foreign key takes only a column of its parent's type.
    List<Table> parents = Sequences.filter(earlier, WriteProof::isKeyed);
    if (mayRefer && knows(Column.Sort.REFERENCE) && !parents.isEmpty() && dice.chance(0.5)) {
      Table parent = dice.pick(parents);
      List<Value> keys = Sequences.concat(parent.values(0), List.of(Value.NULL));
      result =
          withFirstColumn(
              result,
              new Column(
                  Write.PARENT,
                  parent.columns().get(0).type(),
                  List.of(constraint(Column.Sort.REFERENCE, Write.PARENT, parent.name()))),
              row -> dice.pick(keys));
    }
    ColumnType type =
        dice.chance(0.5)
            ? dialect.keyType()
            : dialect.types().stream()
                .filter(option -> option.kind() == Kind.INT)
                .findFirst()
                .orElse(dialect.keyType());
    Column.Sort sort =
        knows(Column.Sort.UNIQUE) && dice.chance(0.2)
            ? Column.Sort.UNIQUE
            : Column.Sort.PRIMARY_KEY;
    return withFirstColumn(
        result,
        new Column(Write.KEY, type, List.of(constraint(sort, Write.KEY, ""))),
        row -> Value.of(row + 1L));
  }

  private static Table withFirstColumn(Table table, Column column, IntFunction<Value> values) {
    return new Table(
        table.name(),
        Sequences.concat(List.of(column), table.columns()),
        IntStream.range(0, table.rows().size())
            .mapToObj(row -> Sequences.concat(List.of(values.apply(row)), table.rows().get(row)))
            .toList());
  }

  private Column constrained(Column column, List<Value> values, boolean mayBeKey) {
    Set<Fact> facts = Fact.of(column.type(), values);
    Kind kind = column.type().kind();
    List<Column.Constraint> constraints = new ArrayList<>();
    if (knows(Column.Sort.NOT_NULL) && facts.contains(Fact.NOT_NULL) && dice.chance(0.2)) {
      constraints.add(constraint(Column.Sort.NOT_NULL, column.name(), ""));
    }
    // An engine may take no key and no default on a string that has no set length, as MySQL's TEXT.
    boolean plain =
        !Sequences.any(
            dialect.builders(),
            builder ->
                builder.name().equals("primary-key") && !builder.columns().allow(column.type()));
    Value value = values.isEmpty() ? Value.NULL : dice.pick(values);
    if (knows(Column.Sort.DEFAULT)
        && plain
        && DEFAULT_KINDS.contains(kind)
        && facts.contains(Fact.PRINTABLE)
        && !(value instanceof Value.Null)
        && dice.chance(0.25)) {
      constraints.add(constraint(Column.Sort.DEFAULT, column.name(), defaultValue(column, value)));
    }
    if (knows(Column.Sort.UNIQUE)
        && plain
        && mayBeKey
        && KEY_KINDS.contains(kind)
        && facts.contains(Fact.UNIQUE)
        && dice.chance(0.6)) {
      constraints.add(constraint(Column.Sort.UNIQUE, column.name(), ""));
    }
    Value barred = Value.of(dice.below(4));
    if (knows(Column.Sort.CHECK)
        && kind == Kind.INT
        && !values.contains(barred)
        && dice.chance(0.2)) {
      constraints.add(constraint(Column.Sort.CHECK, column.name(), barred.show()));
    }
    return column.withConstraints(constraints);
  }

  /** A row that leaves the column out gets the value, or what an expression makes of it. */
  private String defaultValue(Column column, Value value) {
    return (dialect.writes().has(WriteRules.Trait.COMPUTED_DEFAULTS) && dice.chance(0.5)
            ? new TypedPredicates(dialect).constant(column.type(), value, dice)
            : Optional.<Expr>empty())
        .map(expr -> "(" + Printer.print(expr) + ")")
        .orElseGet(() -> dialect.literals().sql(value));
  }

  private boolean knows(Column.Sort sort) {
    return dialect.writes().constraints().containsKey(sort);
  }

  Column.Constraint constraint(Column.Sort sort, String column, String argument) {
    String template =
        Template.choose(requireNonNull(dialect.writes().constraints().get(sort)), dice::pick);
    return new Column.Constraint(
        sort,
        Template.fill(
            template,
            hole -> hole.equals("c") ? column : hole.equals("key") ? Write.KEY : argument),
        sort == Column.Sort.REFERENCE ? argument : "");
  }
}
