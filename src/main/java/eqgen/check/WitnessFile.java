package eqgen.check;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.check.search.Effects;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.data.Dataset;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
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
import eqgen.input.check.UserQuery;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Writes a check's smallest case as a finding, which {@code replay} and the engine's shell can run.
 */
record WitnessFile(
    Dialect dialect,
    String version,
    List<String> schema,
    Effects effects,
    List<UserQuery> queries,
    Comparison.Policy policy) {
  FindingFile of(Observation seen, List<String> inserts, String what) {
    Step step = seen.experiment().last();
    Function<SideName, List<String>> lines =
        side ->
            Sequences.concat(
                side == SideName.BASE ? List.of() : effects.migration(),
                Sequences.map(
                    statements(seen, side),
                    sql -> effects.binder().withLiterals(sql, step.arguments())));
    Function<SideName, Side> sides =
        side ->
            Side.EMPTY.withSetup(
                Sequences.concat(
                    Sequences.concat(schema, inserts),
                    Sequences.without(lines.apply(side), lines.apply(side).size() - 1)));
    Function<SideName, Statement> written =
        side -> Statement.outside(Sequences.last(lines.apply(side)));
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
    header.putAll(FindingFile.answers(seen.base(), seen.equivalent(), step.question(policy)));
    if (policy != Comparison.Policy.BY_VALUE) {
      header.put("compare", List.of(Words.of(policy)));
    }
    Step last =
        new Step.Read(written.apply(SideName.BASE), written.apply(SideName.EQUIVALENT), Map.of());
    return FindingFile.of(
        header,
        new Experiment(
            Dataset.EMPTY,
            sides.apply(SideName.BASE),
            sides.apply(SideName.EQUIVALENT),
            List.of(last)),
        Sequences.concat(dialect.connector().init(), dialect.schema().query().defaults()));
  }

  /** A script ends in a read of a table that the two leave differently, if there is one. */
  private List<String> statements(Observation seen, SideName side) {
    List<String> script = queries.get(side == SideName.BASE ? 0 : 1).script();
    if (script.isEmpty()) {
      return List.of(seen.experiment().last().statement(side).text());
    }
    BiFunction<Outcome, DeclaredTable, Multiset<List<Value>>> left =
        (outcome, table) ->
            HashMultiset.create(
                outcome instanceof Outcome.Rows answer
                    ? Sequences.filter(answer.rows(), row -> row.get(0).show().equals(table.name()))
                    : List.of());
    return Sequences.concat(
        script,
        effects.schema().tables().stream()
            .filter(
                table ->
                    !left.apply(seen.base(), table).equals(left.apply(seen.equivalent(), table)))
            .limit(1)
            .map(table -> "SELECT * FROM " + table.sql())
            .toList());
  }
}
