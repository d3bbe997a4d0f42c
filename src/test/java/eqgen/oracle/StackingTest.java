package eqgen.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.rewrite.BoundQuery;
import eqgen.generate.rewrite.Rewrite;
import eqgen.generate.rewrite.RewrittenQuery;
import eqgen.generate.write.GeneratedHistories;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StackingTest {
  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb"})
  void aRewrittenQueryRunsWithBoundParametersInAHistoryOnAFile(String name) {
    Dialect dialect = Dialects.load(name, null);
    Table table =
        new Table(
            "t",
            List.of(new Column("c", dialect.keyType())),
            List.of(List.of(Value.of(1)), List.of(Value.of(5))));
    Experiment history =
        ObjectLayout.plain(dialect, List.of(table), List.of())
            .withSide(
                SideName.EQUIVALENT,
                side -> side.firstRunning(List.of(Directive.FILE.line("stack.db"))))
            .withSteps(List.of(GeneratedHistories.insert(dialect, table, Value.of(9))));
    Expr.Ref column = new Expr.Ref("t", "c");
    Statement query =
        Statement.generated(
            Query.Select.of(
                List.of(new Query.Output(column, "c")),
                new From.Named("t", "t"),
                Operators.compare(column, ">", Operators.number(3))),
            false);
    RewrittenQuery rewritten =
        RewrittenQuery.all(query, new Rewrite.Context(dialect.rewrites(), List.of(table))).stream()
            .filter(RewrittenQuery::takesApart)
            .findFirst()
            .orElseThrow();
    Step step =
        ((Step.Transformed)
                BoundQuery.of(rewritten, dialect.execution().parameters(), new Seed(0).dice()))
            .refreshed(dialect, history);
    Experiment stacked = history.withSteps(Sequences.concat(history.steps(), List.of(step)));

    try (WorkerClient worker =
        new WorkerClient(new WorkerConfig(dialect.connector(), List.of(), false, new RunNames()))) {
      Observation seen = worker.runner().run(stacked, dialect.limits().timeout());

      assertThat(seen.verdict()).isInstanceOf(Verdict.Pass.class);
      assertThat(((Outcome.Rows) seen.equivalent()).rows())
          .containsExactlyInAnyOrder(List.of(Value.of(5)), List.of(Value.of(9)));
    }
    assertThat(step.asked(SideName.BASE)).anyMatch(sql -> sql.startsWith("CREATE TABLE"));
    assertThat(step.asked(SideName.EQUIVALENT))
        .anyMatch(sql -> sql.contains("?") || sql.contains("$1"));
  }
}
