package eqgen.oracle;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.Seed;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.PredicateSource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OraclesTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final Experiment PLAIN =
      ObjectLayout.plain(
          SQLITE,
          TableGenerator.tables(
              SQLITE, new TableGenerator.Shape(Catalog.SIMPLE, 3, 1), new Seed(1)),
          List.of());

  private static final Oracle.Context CONTEXT =
      new Oracle.Context(SQLITE, PredicateSource.NONE, null, true);

  private static Oracles oracles(String... names) {
    return new Oracles(Oracles.named(List.of(names), false, Map.of()));
  }

  /**
   * Which oracle each round counts to, whether it has an object, and whether it runs in another
   * way.
   */
  private static Set<String> kindsOfRound(Oracles oracles) {
    return IntStream.range(0, 80)
        .mapToObj(round -> oracles.stack(PLAIN, CONTEXT, new Seed(round)))
        .map(
            round ->
                round.oracle().name()
                    + " "
                    + !ObjectLayout.builders(round.experiment()).isEmpty()
                    + " "
                    + (round.oracle().name().equals("write")
                        ? round.experiment().equivalent().switchedOff() != null
                        : new ExecutionOracle().isNeededBy(round.experiment())))
        .collect(toSet());
  }

  @Test
  void onlyTheChosenOraclesShapeARound() {
    assertThat(kindsOfRound(oracles("object"))).containsOnly("object true false");
    assertThat(kindsOfRound(oracles(" Execution"))).containsOnly("execution false true");
    assertThat(kindsOfRound(oracles()))
        .containsOnly(
            "object true false",
            "execution true true",
            "rewrite true false",
            "rewrite true true",
            "write true false",
            "write true true");
    assertThat(kindsOfRound(oracles("write"))).containsOnly("write true false");
  }

  @Test
  void aFindingNamesTheLastOracleThatItStillNeeds() {
    Experiment switched =
        oracles("execution")
            .stack(
                oracles("object").stack(PLAIN, CONTEXT, new Seed(1)).experiment(),
                CONTEXT,
                new Seed(1))
            .experiment();
    assertThat(oracles().neededBy(switched).name()).isEqualTo("execution");
    assertThat(
            oracles()
                .neededBy(
                    switched.withSide(
                        SideName.EQUIVALENT,
                        side ->
                            side.withSwitchedOff(null).withModes(List.of()).withSetup(List.of())))
                .name())
        .isEqualTo("object");
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatThrownBy(() -> oracles("objects")).hasMessageContaining("object, execution");
  }
}
