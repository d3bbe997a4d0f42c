package eqgen.fuzz;

import eqgen.core.Seed;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.generate.weights.Bias;
import eqgen.input.fuzz.RoundTables;
import java.time.Duration;
import java.util.Iterator;
import java.util.function.Function;

/**
 * A round before it is run: at most {@code limit} queries, for at most {@code time}.
 *
 * @param experiment its rows and its two sides; each query in turn becomes its last step
 * @param oracle the one to which its comparisons count
 * @param steps makes a step of each query
 * @param bias how the weights were changed for it
 */
public record Round(
    long number,
    Seed seed,
    RoundTables data,
    Experiment experiment,
    String oracle,
    Iterator<Statement> queries,
    Function<Statement, Step> steps,
    int limit,
    Duration time,
    Bias bias) {
  /** Whether its steps are made as it runs, in the place of {@code queries}. */
  boolean isHistory() {
    return oracle.equals(FindingFile.WRITE);
  }
}
