package eqgen.experiment;

import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Lexer;
import eqgen.sql.Query;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

  /** Whether {@link #with} has any effect. */
  default boolean hasQuery() {
    return true;
  }

  default Contrast contrast() {
    return Contrast.SAME_STATEMENTS;
  }

  /**
   * What it means that the sides give these rows, if the step can say more than that they differ.
   */
  default Optional<String> describe(Outcome.Rows base, Outcome.Rows equivalent) {
    return Optional.empty();
  }

  /** The names of the rewrites that the base side's query has had. */
  default List<String> rewrites() {
    return List.of();
  }

  /** Reads that work out the answer of a step that has no query; none if that cannot be done. */
  default List<String> prediction() {
    return List.of();
  }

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

  /** A step that may leave a database changed. */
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

    @Override
    default boolean hasQuery() {
      return false;
    }
  }

  /**
   * A query that one side sends in another form. The reducer edits the query, and the form follows.
   */
  non-sealed interface Transformed extends Step {
    /** The same query, with the other form made simpler. */
    List<Step> simpler();

    /**
     * The step with its other form worked out again, which is needed after any edit of the query or
     * the tables.
     */
    Step refreshed(Dialect dialect, Experiment experiment);
  }

  /** The statements under a file's "[query]" lines, about which nothing is known but their text. */
  record AsWritten(List<String> base, List<String> equivalent) implements Change {
    @Override
    public List<String> lines(SideName side) {
      return side == SideName.BASE ? base : equivalent;
    }

    @Override
    public List<String> asked(SideName side) {
      return lines(side);
    }

    @Override
    public Statement statement(SideName side) {
      return Statement.outside(Sequences.last(lines(side)));
    }

    @Override
    public boolean hasQuery() {
      return Sequences.last(base).equals(Sequences.last(equivalent))
          && Confinement.onlyReads(Lexer.code(Sequences.last(base)));
    }

    @Override
    public Step with(Statement both) {
      return new AsWritten(
          Sequences.with(base, base.size() - 1, both.text()),
          Sequences.with(equivalent, equivalent.size() - 1, both.text()));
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
