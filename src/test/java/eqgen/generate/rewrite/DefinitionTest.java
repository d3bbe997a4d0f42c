package eqgen.generate.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.RunNames;
import eqgen.experiment.Experiment;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.GeneratedQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A definition gives the answer of the clause that it stands for, without using that clause. */
class DefinitionTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final int CASES = 25;

  @ParameterizedTest
  @CsvSource({
    "JOIN, (LEFT|RIGHT|FULL|AS \\w+) JOIN ",
    "GROUPS, ' GROUP BY '",
    "WINDOWS, ' OVER '",
    "DISTINCT, 'SELECT DISTINCT '",
    "ORDER, ' LIMIT '",
    "SET_OPERATION, ' (UNION(?! ALL)|EXCEPT|INTERSECT) '"
  })
  void agreesWithTheClauseThatItReplaces(Definition.Clause clause, String spelling) {
    Definition definition = new Definition(clause);
    Pattern use = Pattern.compile(spelling);
    List<Experiment> cases = new ArrayList<>();
    GeneratedQueries.forEach(
        SQLITE,
        (tables, query) -> {
          RewrittenQuery step =
              RewrittenQuery.of(query, definition, new Rewrite.Context(SQLITE.rewrites(), tables));
          if (cases.size() < CASES
              && use.matcher(query.text()).find()
              && !use.matcher(Sequences.last(step.forms().rewritten())).find()) {
            cases.add(ObjectLayout.plain(SQLITE, tables, List.of()).withSteps(List.of(step)));
          }
        });

    try (WorkerClient worker =
        new WorkerClient(new WorkerConfig(SQLITE.connector(), List.of(), false, new RunNames()))) {
      List<Verdict> verdicts =
          cases.stream()
              .map(each -> worker.runner().run(each, SQLITE.limits().timeout()).verdict())
              .toList();

      assertThat(verdicts)
          .as(clause.name())
          .anyMatch(Verdict.Pass.class::isInstance)
          .noneMatch(Verdict.Differ.class::isInstance);
    }
  }
}
