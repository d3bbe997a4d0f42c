package eqgen.generate.query;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.dialect.Workload.Chance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QueryStyleTest {
  @ParameterizedTest
  @EnumSource(QueryStyle.class)
  void noStyleTurnsOnAFeatureThatIsOff(QueryStyle style) {
    assertThat(Chance.values()).allMatch(chance -> style.adjusted(chance, 0) == 0);
  }

  @Test
  void aRareClauseBecomesCommonButNeverCertain() {
    assertThat(QueryStyle.CLAUSES.adjusted(Chance.COMPOUND, 0.05)).isGreaterThan(0.1);
    assertThat(QueryStyle.CLAUSES.adjusted(Chance.COMPOUND, 0.4)).isBetween(0.4, 0.5);
    assertThat(QueryStyle.CLAUSES.adjusted(Chance.COMPOUND, 0.9)).isEqualTo(0.9);
  }
}
