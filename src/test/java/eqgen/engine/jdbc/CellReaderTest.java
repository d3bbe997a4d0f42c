package eqgen.engine.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import eqgen.cli.Servers;
import eqgen.core.Value;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values that a driver would hand over as equal, or not at all. */
class CellReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          sqlite     | CAST(x'80' AS TEXT)                 | CAST(x'81' AS TEXT)
          sqlite     | CAST(x'80' AS TEXT)                 | char(65533)
          duckdb     | [TIMESTAMP '1582-10-10']            | [TIMESTAMP '1582-10-20']
          duckdb     | {'a': [TIMESTAMP '1582-10-10']}     | {'a': [TIMESTAMP '1582-10-20']}
          duckdb     | MAP {1: TIMESTAMP '1582-10-10'}     | MAP {1: TIMESTAMP '1582-10-20'}
          duckdb     | TIME '24:00:00'                     | TIME '00:00:00'
          postgres   | ARRAY[TIMESTAMP '1582-10-10']       | ARRAY[TIMESTAMP '1582-10-20']
          postgres   | TIME '24:00:00'                     | TIME '00:00:00'
          clickhouse | unhex('80')                         | unhex('81')
          """)
  void differentValuesAreReadAsDifferent(String dialect, String first, String second) {
    try (JdbcBackend engine = new JdbcBackend(Servers.dialect(dialect).connector(), List.of());
        JdbcSession session = engine.session()) {
      List<Value> row =
          Servers.rows(session, "SELECT %1$s AS a, %1$s AS b, %2$s AS c".formatted(first, second))
              .get(0);

      assertThat(row.get(0)).isEqualTo(row.get(1)).isNotEqualTo(row.get(2));
    }
  }

  @Test
  void aMapThatKeepsNoOrderIsReadInOne() throws SQLException {
    // These two keys have one hash code, so a hash map keeps them in the order in which they came.
    Map<String, Integer> one = new HashMap<>(ImmutableMap.of("Aa", 1, "BB", 2));
    Map<String, Integer> other = new HashMap<>(ImmutableMap.of("BB", 2, "Aa", 1));

    assertThat(CellReader.of(one)).isEqualTo(CellReader.of(other));
  }
}
