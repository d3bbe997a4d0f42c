package eqgen.data;

import static eqgen.cli.Servers.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.base.Splitter;
import eqgen.cli.Servers;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.data.aim.Aim;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.ForeignKey;
import eqgen.data.schema.SchemaReader;
import eqgen.dialect.Dialect;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.JdbcSession;
import eqgen.sql.Lexer;
import java.sql.SQLException;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads schemas back from real engines, and fills them. */
class SchemaTest {

  private static final String SHOP =
      """
      CREATE TYPE mood AS ENUM ('sad', 'glad');
      CREATE TABLE "Depot s" (region TEXT, "order" INTEGER, code VARCHAR(2) UNIQUE, PRIMARY KEY (region, "order"));
      CREATE TABLE stock (
        id INTEGER PRIMARY KEY, region TEXT NOT NULL, depot INTEGER NOT NULL,
        quantity INTEGER NOT NULL CHECK (quantity BETWEEN 500 AND 900),
        twice INTEGER GENERATED ALWAYS AS (quantity * 2) STORED,
        since DATE NOT NULL, till DATE NOT NULL, price DECIMAL(4,1), feeling mood NOT NULL, CHECK (since < till),
        FOREIGN KEY (region, depot) REFERENCES "Depot s" (region, "order"));
      CREATE TABLE staff (id INTEGER PRIMARY KEY, boss INTEGER REFERENCES staff (id), badge TEXT, item INTEGER REFERENCES stock (id));
      CREATE UNIQUE INDEX one_badge ON staff (badge);
      CREATE TABLE aside (n INTEGER);
      CREATE VIEW plenty AS SELECT id FROM stock WHERE quantity > 750;
      """;

  private static void withSchema(String name, String schema, BiConsumer<JdbcSession, Dialect> test)
      throws SQLException {
    Dialect dialect = Servers.dialect(name);
    try (JdbcBackend engine = new JdbcBackend(dialect.connector(), List.of());
        JdbcSession session = engine.session()) {
      dialect.schema().load().beforeSchema().forEach(sql -> rows(session, sql));
      for (String sql : Splitter.on(";\n").omitEmptyStrings().split(schema)) {
        if (!(name.equals("sqlite") && sql.startsWith("CREATE TYPE"))) {
          rows(session, name.equals("duckdb") ? sql.replace(" STORED", "") : sql);
        }
      }
      dialect.schema().load().afterSchema().forEach(sql -> rows(session, sql));
      test.accept(session, dialect);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres"})
  void readsKeysAndColumnsBack(String name) throws SQLException {
    withSchema(
        name,
        SHOP,
        (session, dialect) -> {
          SchemaReader reader = new SchemaReader(session, dialect.schema());
          DeclaredSchema schema = reader.all();
          DeclaredTable depots = schema.find("depot s").orElseThrow();
          assertThat(depots.sql()).isEqualTo("\"Depot s\"");
          assertThat(depots.columns())
              .extracting(DeclaredColumn::sql, DeclaredColumn::kind, DeclaredColumn::notNull)
              .containsExactly(
                  tuple("region", Kind.TEXT, true),
                  tuple("\"order\"", Kind.INT, true),
                  tuple("code", Kind.TEXT, false));
          assertThat(depots.keys()).containsExactly(List.of("region", "order"), List.of("code"));
          DeclaredTable stock = schema.find("stock").orElseThrow();
          assertThat(stock.foreignKeys())
              .containsExactly(
                  new ForeignKey(
                      List.of("region", "depot"), "Depot s", List.of("region", "order")));
          assertThat(stock.columns())
              .filteredOn(DeclaredColumn::generated)
              .extracting(DeclaredColumn::name)
              .containsExactly("twice");
          assertThat(schema.find("staff").orElseThrow().uniqueKeys())
              .containsExactly(List.of("badge"));
          assertThat(
                  reader
                      .withParents(reader.namedIn(Lexer.code("SELECT * FROM PLENTY")))
                      .relations())
              .extracting(DeclaredTable::name)
              .containsExactly("Depot s", "stock", "plenty");
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres"})
  void nearlyEveryGeneratedRowIsTaken(String name) throws SQLException {
    withSchema(name, SHOP, (session, dialect) -> assertFills(session, dialect, 0.85));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void whatATypeAllowsIsKnownBeforeARowIsTried(String name) throws SQLException {
    String schema =
        "CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, size ENUM('s', 'm') NOT NULL, n INT"
            + " UNSIGNED, made YEAR, tag VARCHAR(4) CHECK (tag IN ('ab', 'cd')))";
    withSchema(name, schema, (session, dialect) -> assertFills(session, dialect, 0.85));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "postgres"})
  void fillsTablesThatNeedEachOther(String name) throws SQLException {
    String schema =
        name.equals("sqlite")
            ? "CREATE TABLE hen (id INTEGER PRIMARY KEY, egg INT NOT NULL REFERENCES EGG);\n"
                + "CREATE TABLE egg (id INTEGER PRIMARY KEY, hen INT NOT NULL UNIQUE REFERENCES"
                + " hen);\n"
            : "CREATE TABLE hen (id INT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, egg INT NOT NULL,"
                + " home INET NOT NULL, tags TEXT[]);\n"
                + "CREATE TABLE egg (id INT PRIMARY KEY, hen INT NOT NULL UNIQUE REFERENCES"
                + " hen);\n"
                + "ALTER TABLE hen ADD FOREIGN KEY (egg) REFERENCES egg;\n";
    withSchema(name, schema, (session, dialect) -> assertFills(session, dialect, 0.85));
  }

  private static void assertFills(JdbcSession session, Dialect dialect, double share) {
    DeclaredSchema schema = new SchemaReader(session, dialect.schema()).all();
    Aim aim = Aim.at(List.of(), schema, session, dialect.schema(), dialect.literals());
    RowGenerator generator = new RowGenerator(schema, dialect.schema(), aim.usual());
    RowLoader loader = new RowLoader(session, schema, dialect.schema(), dialect.literals());
    int seeds = 20;
    int total = 0;
    Dataset taken = Dataset.EMPTY;
    for (int seed = 0; seed < seeds; seed++) {
      Dataset wanted = generator.rows(new Seed(seed), 4);
      assertThat(generator.rows(new Seed(seed), 4)).isEqualTo(wanted);
      taken = loader.load(wanted);
      total += taken.size();
      for (DeclaredTable table : schema.tables()) {
        assertThat(rows(session, "SELECT 1 FROM " + table.sql()))
            .hasSameSizeAs(taken.rows(table.name()));
      }
    }
    assertThat(total).isGreaterThan((int) (share * seeds * 4 * schema.tables().size()));
    // Outside our transaction the engine checks every key, deferred ones too.
    loader.clear();
    loader.inserts().script(taken).forEach(sql -> rows(session, sql));
  }
}
