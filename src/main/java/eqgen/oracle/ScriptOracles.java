package eqgen.oracle;

import static java.util.stream.Collectors.joining;

import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.edit.ScriptEdits;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.generate.query.TypedPredicates;
import eqgen.generate.rewrite.HiddenConditions;
import eqgen.generate.rewrite.Rewrite;
import eqgen.generate.rewrite.RewrittenQuery;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ways to set two sides apart that hold for any script, of whose objects nothing is known. */
public final class ScriptOracles {
  private static final double OPTIMISER_OFF = 0.6;
  private static final double OTHER_INDEXES = 0.3;

  /** How many of the queries are rewritten when one side has no optimiser anyway. */
  private static final double REWRITTEN = 0.15;

  private final Dialect dialect;
  private final List<String> chosen;

  /** {@code chosen} are the names of the run's oracles. */
  public ScriptOracles(Dialect dialect, List<String> chosen) {
    this.dialect = dialect;
    this.chosen = chosen;
  }

  /**
   * Both sides have run the same statements. The equivalent one goes on to change its settings or
   * its indexes.
   */
  public Experiment sides(Experiment plain, Seed seed) {
    Dice dice = seed.dice();
    Experiment experiment = plain;
    if (chosen.contains(FindingFile.VERSION)) {
      return plain;
    }
    if (chosen.contains(FindingFile.OBJECT) && dice.chance(OTHER_INDEXES)) {
      experiment =
          experiment.withSide(
              SideName.EQUIVALENT, side -> side.thenRunning(otherIndexes(plain, dice)));
    }
    if (!chosen.contains(FindingFile.EXECUTION) || !ExecutionOracle.hasAnotherWay(dialect)) {
      return experiment;
    }
    return dice.chance(OPTIMISER_OFF)
        ? experiment.withSide(SideName.EQUIVALENT, side -> side.thenRunning(dialect.optimiserOff()))
        : new ExecutionOracle().sides(experiment, context(), seed.split("execution"));
  }

  private Oracle.Context context() {
    return new Oracle.Context(dialect, new TypedPredicates(dialect), null, false);
  }

  /** It loses the indexes that enforce nothing, and gets others. */
  private static List<String> otherIndexes(Experiment plain, Dice dice) {
    List<String> statements = new ArrayList<>();
    for (String sql : plain.base().setup()) {
      Command head = Parser.head(Lexer.code(sql));
      if (head.creates("index")
          && head.modifiers().isEmpty()
          && !head.name().isEmpty()
          && dice.chance(0.7)) {
        statements.add("DROP INDEX " + Token.join(head.name()));
      }
    }
    for (Table table : Sequences.filter(ScriptEdits.tables(plain), any -> dice.chance(0.7))) {
      statements.add(
          dice.shuffled(table.columns()).stream()
              .limit(dice.between(1, 3))
              .map(column -> column.name() + (dice.chance(0.2) ? " DESC" : ""))
              .collect(
                  joining(
                      ", ",
                      "CREATE INDEX mutant_" + statements.size() + " ON " + table.name() + " (",
                      ")")));
    }
    return statements;
  }

  /** Tables that a script has made, behind objects; empty if the run builds none. */
  public Optional<Experiment> objects(Experiment tables, Seed seed) {
    return Optional.of(tables)
        .filter(any -> chosen.contains(FindingFile.OBJECT) && !chosen.contains(FindingFile.VERSION))
        .map(plain -> new ObjectOracle().sides(plain, context(), seed));
  }

  public Step step(Statement query, Experiment experiment, Dice dice) {
    boolean apart =
        !experiment.equivalent().modes().isEmpty() || experiment.equivalent().switchedOff() != null;
    if (!chosen.contains(FindingFile.REWRITE)
        || !dice.chance(apart && !dialect.filing().allOff().isEmpty() ? REWRITTEN : 0.7)) {
      return new Step.Read(query);
    }
    RewrittenQuery step =
        RewrittenQuery.of(
            query, new HiddenConditions(), new Rewrite.Context(dialect.rewrites(), List.of()));
    return step.lines(SideName.BASE).equals(List.of(query.text())) ? new Step.Read(query) : step;
  }
}
