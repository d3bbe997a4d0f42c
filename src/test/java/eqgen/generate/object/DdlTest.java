package eqgen.generate.object;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.engine.jdbc.JdbcBackend;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DdlTest {
  @Test
  void aLargeTableIsFilledInSeveralStatementsThatLoseNoRow() {
    Dialect sqlite = Dialects.load("sqlite", null);
    List<List<Value>> rows =
        IntStream.range(0, 999)
            .mapToObj(i -> List.<Value>of(new Value.Text(i + "x".repeat(2000))))
            .toList();
    Table table = new Table("t", List.of(new Column("c", sqlite.types().get(1))), rows);

    try (Backend engine = new JdbcBackend(sqlite.connector(), List.of());
        Session session = engine.session()) {
      Ddl.table(table, sqlite.literals()).forEach(sql -> session.run(sql, Duration.ofSeconds(30)));

      assertThat(session.run("SELECT c FROM t", Duration.ofSeconds(30)))
          .isEqualTo(new Outcome.Rows(rows));
    }
  }
}
