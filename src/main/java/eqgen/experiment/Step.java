package eqgen.experiment;

import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Query;
import java.util.List;
import java.util.Map;

/** One thing that both sides of an experiment do, with a statement for each. */
public sealed interface Step {
  Statement statement(SideName side);

  /** What a side runs for it when more steps follow. */
  default List<String> lines(SideName side) {
    return List.of(statement(side).text());
  }

  /** What a side runs when it is the last step. The last of these gives the answer. */
  default List<String> asked(SideName side) {
    return lines(side);
  }

  /** This step with one statement for both sides. */
  Step with(Statement both);

  /** The values of the statements' bind parameters, by name. */
  default Map<String, Argument> arguments() {
    return Map.of();
  }

  default Question question(Comparison.Policy policy) {
    Statement base = statement(SideName.BASE);
    Statement equivalent = statement(SideName.EQUIVALENT);
    List<String> first = asked(SideName.BASE);
    List<String> lines = asked(SideName.EQUIVALENT);
    return new Question(
        Sequences.last(first),
        Sequences.last(lines),
        policy,
        base.ordered() && equivalent.ordered(),
        base.isOutside() || equivalent.isOutside(),
        base.isPartial(),
        List.copyOf(first.subList(0, first.size() - 1)),
        List.copyOf(lines.subList(0, lines.size() - 1)));
  }

  /** A step of a history that is no plain read: it may leave a database changed. */
  non-sealed interface Change extends Step {
    @Override
    List<String> lines(SideName side);

    @Override
    List<String> asked(SideName side);

    @Override
    default Statement statement(SideName side) {
      String text = Sequences.last(asked(side));
      return new Statement(
          text,
          new Query.Rows(new Expr.Opaque(text), Query.Ordering.NONE),
          Origin.GENERATED,
          false);
    }

    @Override
    default Step with(Statement both) {
      return this;
    }
  }

  /**
   * A query that one side sends in another form. The reducer edits the query, and that form
   * follows.
   */
  non-sealed interface Respelled extends Step {
    /** The same query, with the other form made plainer. */
    List<Step> plainer();

    /** The same step over these tables, whose types the other form may depend on. */
    default Step over(List<Table> tables) {
      return this;
    }
  }

  /** Queries whose answers should agree. */
  record Read(Statement base, Statement equivalent, Map<String, Argument> arguments)
      implements Step {
    public Read(Statement both) {
      this(both, both, Map.of());
    }

    @Override
    public Statement statement(SideName side) {
      return side == SideName.BASE ? base : equivalent;
    }

    @Override
    public Step with(Statement both) {
      return new Read(both, both, arguments);
    }
  }

  /** A plain read of a table, which shows whether both sides hold the same rows in it. */
  record CompareTable(Statement read) implements Step {
    public static CompareTable of(Table table) {
      List<Query.Output> outputs =
          Sequences.map(
              table.columns(),
              column -> new Query.Output(new Expr.Ref("", column.name()), column.name()));
      return new CompareTable(
          Statement.generated(
              Query.Select.of(outputs, new From.Named(table.name(), table.name()), null), false));
    }

    @Override
    public Statement statement(SideName side) {
      return read;
    }

    @Override
    public Step with(Statement both) {
      return new CompareTable(both);
    }
  }
}
