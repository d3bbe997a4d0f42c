package eqgen.check;

import eqgen.check.input.ParameterBinder;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.data.Dataset;
import eqgen.dialect.Dialect;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Writes a check's smallest case as a finding, which {@code replay} and the engine's shell can run.
 */
record WitnessFile(Dialect dialect, String version, List<String> schema, ParameterBinder binder) {
  FindingFile of(Observation seen, List<String> inserts, String what) {
    Step step = seen.experiment().last();
    Function<SideName, Statement> written =
        side ->
            Statement.outside(binder.withLiterals(step.statement(side).text(), step.arguments()));
    Map<String, List<String>> header = new LinkedHashMap<>();
    header.put("engine", List.of(dialect.name()));
    header.put("version", List.of(version));
    header.put(
        "kind",
        List.of(
            Words.of(
                seen.verdict() instanceof Verdict.Differ ? seen.kind() : Difference.WRONG_ROWS)));
    header.put("oracle", List.of(FindingFile.CHECK));
    header.put("what", List.of(what));
    header.putAll(
        FindingFile.answers(
            seen.base(), seen.equivalent(), step.question(Comparison.Policy.BY_VALUE)));
    Side side = Side.EMPTY.withSetup(Sequences.concat(schema, inserts));
    Step queries =
        new Step.Read(written.apply(SideName.BASE), written.apply(SideName.EQUIVALENT), Map.of());
    return FindingFile.of(
        header,
        new Experiment(Dataset.EMPTY, side, side, List.of(queries)),
        Sequences.concat(dialect.connector().init(), dialect.schema().query().defaults()));
  }
}
