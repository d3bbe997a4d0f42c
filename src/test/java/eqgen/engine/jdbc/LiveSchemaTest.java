package eqgen.engine.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Servers;
import eqgen.dialect.Address;
import eqgen.dialect.Dialect;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveSchemaTest {
  @ParameterizedTest
  @CsvSource({
    "postgres, SCHEMA, &currentSchema=",
    "mysql, DATABASE, &dbname=",
    "mariadb, DATABASE, &dbname="
  })
  void aServersTablesComeWithTheirConstraintsAndNoRows(
      String name, String namespace, String choice) {
    Dialect dialect = Servers.dialect(name);
    ServerAdmin admin = new ServerAdmin(dialect.connector(), List.of());
    admin.ask("CREATE " + namespace + " eqgen_live");
    try {
      admin.ask(
          "CREATE TABLE eqgen_live.orders (id INTEGER PRIMARY KEY, total INTEGER NOT NULL CHECK"
              + " (total <> 3))");
      admin.ask("INSERT INTO eqgen_live.orders VALUES (1, 4242)");

      String script =
          LiveSchema.of(
              dialect, new Address(Servers.url(name) + choice + "eqgen_live", Map.of()), List.of());

      assertThat(script)
          .contains("orders", "PRIMARY KEY", "NOT NULL", "<> 3")
          .doesNotContain("4242");
      assertThat(admin.ask("SELECT total FROM eqgen_live.orders")).containsExactly("4242");
    } finally {
      admin.drop("eqgen_live");
    }
  }
}
