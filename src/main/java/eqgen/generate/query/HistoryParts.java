package eqgen.generate.query;

import static java.util.Objects.requireNonNull;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Workload;
import eqgen.experiment.Statement;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Query;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Expressions and queries for the statements of a history. They hold whatever rows the tables come
 * to have.
 */
public final class HistoryParts {
  private static final int TRIES = 4;

  private final Dialect dialect;
  private final TableTypes schema;
  private final FeatureWeights features;
  private final Map<String, List<SqlFragment>> aims;

  public HistoryParts(
      Dialect dialect, List<Table> tables, Map<String, List<SqlFragment>> aims, Seed seed) {
    // NATURAL would also join on the columns that one side alone has gained.
    this.dialect = dialect.without(Workload.Chance.NATURAL);
    this.schema = TableTypes.ofAnyRows(tables);
    this.features =
        new FeatureWeights(
            this.dialect.without(Workload.Chance.STAR).workload(),
            form -> !form.is(Form.Flag.PARTIAL),
            seed.dice());
    this.aims = aims;
  }

  /** A query over the tables, aimed at the rows that they hold now. */
  public Optional<Statement> query(List<Table> tables, Dice dice) {
    return TypedQueries.statement(
        new QueryGenerator(dialect, new TypeInference(schema), sources(tables), features, dice)
            .query(),
        schema,
        dialect);
  }

  private List<Relations.Source> sources(List<Table> tables) {
    return Sequences.map(
        tables,
        table -> TypedQueries.source(table, new QuerySource.Setup(0, tables, aims), schema));
  }

  /** For one write, whose subqueries may read these tables. */
  public OfWrite forWrite(List<Table> readable, Dice dice) {
    return new OfWrite(readable, dice);
  }

  /** The parts of one write. Its expressions may mention each relation that it has been told of. */
  public final class OfWrite {
    private final TypeInference inference = new TypeInference(schema);
    private final QueryGenerator queries;
    private final LiteralGenerator literals;
    private final List<Table> readable;
    private final Dice dice;
    private Scope scope = Scope.TOP;

    private OfWrite(List<Table> readable, Dice dice) {
      this.dice = dice;
      this.readable = readable;
      queries = new QueryGenerator(dialect, inference, sources(readable), features, dice);
      literals = new LiteralGenerator(dialect, features, dice);
    }

    /** For a query within the write that cannot see its table. */
    public OfWrite apart() {
      return new OfWrite(readable, dice);
    }

    /** {@code shown} has the columns of the relation, and some of its rows. */
    public void mention(From relation, Table shown) {
      inference.bind(relation);
      Relations.Source source = sources(List.of(shown)).get(0);
      scope =
          scope.plus(
              Relations.qualified(source.columns(), relation.alias()),
              Relations.qualified(source.aims(), relation.alias()),
              scope.terms().isEmpty() ? source.rows() : 1);
    }

    public Expr condition() {
      // A write that reads is the likeliest to meet its own changes.
      int tries = dice.chance(0.25) ? 2 * TRIES : 1;
      Expr condition = queries.exprs().condition(scope);
      while (--tries > 0 && !condition.has(Expr.Subquery.class::isInstance)) {
        condition = queries.exprs().condition(scope);
      }
      return condition;
    }

    public Expr expression() {
      return dice.chance(0.4)
          ? queries.exprs().predicate(scope)
          : queries.exprs().expr(Kind.ANY, scope, dice.between(1, 2));
    }

    /** A constant for the column, mostly one of the values. */
    public Expr constant(Column column, List<Value> values) {
      Kind kind = column.type().kind();
      List<Value> known = Sequences.filter(values, value -> !(value instanceof Value.Null));
      if (!column.type().notNull() && !column.has(Column.Sort.NOT_NULL) && dice.chance(0.12)) {
        return dialect.literals().literal(kind, Value.NULL);
      }
      // A neighbour of a decimal has another scale, and 1.000 would tie with 1.00.
      return kind == Kind.DECIMAL
          ? dialect.literals().literal(kind, known.isEmpty() ? Value.NULL : dice.pick(known))
          : literals.near(kind, known.isEmpty() ? known : List.of(dice.pick(known)));
    }

    /** An expression that may be stored in the column, if one turns up. */
    public Optional<Expr> computed(Column column) {
      ColumnType type = column.type();
      for (int tries = 0; tries < TRIES; tries++) {
        boolean cast =
            features.lenient()
                && type.kind() == Kind.INT
                && type.restore() != null
                && dice.chance(0.4);
        Expr expr = queries.exprs().expr(cast ? Kind.ANY : type.kind(), scope, dice.below(3));
        if (cast) {
          return Optional.of(
              new Expr.Call(
                  new Form(
                      "cast",
                      Form.Role.SCALAR,
                      requireNonNull(type.restore()),
                      List.of(Kind.ANY),
                      Kind.INT,
                      Set.of(Form.Flag.LENIENT),
                      1),
                  List.of(expr)));
        } else if (inference.of(expr).mayBeStoredIn(type)) {
          return Optional.of(expr);
        }
      }
      return Optional.empty();
    }

    /** A query with a column for each of these. */
    public Query rowsFor(List<Column> columns) {
      return queries.like(
          Sequences.map(columns, column -> new Expr.Literal(column.type().kind(), "NULL")));
    }
  }
}
