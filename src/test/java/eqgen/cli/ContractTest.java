package eqgen.cli;

import static eqgen.cli.Servers.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Weights;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.JdbcSession;
import eqgen.engine.jdbc.ServerAdmin;
import eqgen.engine.jdbc.ServerClaim;
import eqgen.generate.object.Ddl;
import eqgen.probe.Sweep;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every bundled dialect must do on its own engine. */
class ContractTest {

  @TempDir Path work;

  static List<String> dialects() {
    // One job of a CI matrix tests one engine.
    String only = System.getenv("EQGEN_TEST_ONLY");
    return only == null ? Dialects.names() : List.of(only);
  }

  private static void create(JdbcSession session, Table table, Dialect dialect) {
    Ddl.table(table, dialect.literals()).forEach(sql -> rows(session, sql));
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void literalsOfEveryTypeRoundTrip(String name) throws SQLException {
    Dialect dialect = Servers.dialect(name);
    try (JdbcBackend engine = new JdbcBackend(dialect.connector(), List.of());
        JdbcSession session = engine.session()) {
      for (ColumnType type : dialect.types()) {
        List<Value> values = samples(dialect, type);
        Table table =
            new Table(
                "t_" + type.name(),
                List.of(new Column("k", dialect.keyType()), new Column("c", type)),
                IntStream.range(0, values.size())
                    .mapToObj(i -> List.of(Value.of(i), values.get(i)))
                    .toList());
        create(session, table, dialect);
        List<List<Value>> stored = rows(session, "SELECT c FROM " + table.name() + " ORDER BY k");

        assertThat(stored).hasSameSizeAs(values);
        for (int i = 0; i < values.size(); i++) {
          assertRoundTrip(type, values.get(i), stored.get(i).get(0));
        }
        if (type.kind() != Kind.ANY && type.edges().isEmpty()) {
          assertThat(stored).as("different values of " + type.name()).doesNotHaveDuplicates();
        }
      }
    }
  }

  private static List<Value> samples(Dialect dialect, ColumnType type) {
    Dialect only =
        dialect
            .with(new Weights(List.of(type), List.of(), dialect.workload()))
            .withSwitches(List.of());
    TableGenerator.Shape shape = new TableGenerator.Shape(Catalog.RANDOM, 8, 1);
    return Stream.concat(
            IntStream.range(0, 200)
                .mapToObj(seed -> TableGenerator.tables(only, shape, new Seed(seed)).get(0))
                .flatMap(table -> table.values(0).stream()),
            type.edges().stream())
        .distinct()
        .toList();
  }

  private static void assertRoundTrip(ColumnType type, Value written, Value read) {
    String what = type.name() + " " + written.show();
    if (type.kind() == Kind.ANY
        || written instanceof Value.Other
        || written instanceof Value.Bool) {
      // The engine converts these, or prints them in its own way.
      assertThat(read instanceof Value.Null).as(what).isEqualTo(written instanceof Value.Null);
    } else if (written instanceof Value.Real real && read instanceof Value.Real back) {
      assertThat((float) back.value()).as(what).isEqualTo((float) real.value());
    } else if (written instanceof Value.Decimal decimal) {
      assertThat(new BigDecimal(read.show())).as(what).isEqualByComparingTo(decimal.value());
    } else {
      assertThat(read).as(what).isEqualTo(written);
    }
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void aTimeOutCancelsAndTheSessionGoesOn(String name) throws SQLException {
    Dialect dialect = Servers.dialect(name);
    List<List<Value>> numbers =
        IntStream.range(0, 300).mapToObj(i -> List.of(Value.of(i))).toList();
    try (JdbcBackend engine = new JdbcBackend(dialect.connector(), List.of());
        JdbcSession session = engine.session()) {
      create(
          session, new Table("t", List.of(new Column("n", dialect.keyType())), numbers), dialect);
      String endless =
          "SELECT count(*) FROM t a, t b, t c, t d, t e WHERE a.n + b.n + c.n + d.n + e.n > 7";

      assertThat(session.run(endless, Duration.ofMillis(300)))
          .matches(outcome -> outcome.is(ErrorClass.TIMEOUT));
      assertThat(rows(session, "SELECT n FROM t")).hasSize(300);
    }
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void everyBuilderAndIdentityWithAWeightKeepsTheAnswer(String name) {
    // Only SQLite makes a database fast enough for many seeds.
    String seeds = "--sweep-seeds " + (name.equals("sqlite") ? 20 : 2);
    long weighted =
        Dialects.load(name, null).builders().stream()
            .filter(builder -> builder.weight() > 0)
            .count();

    assertThat(
            Eqgen.run(Servers.options(name), "--sweep --seed 1", seeds).exitsWith(0).out().lines())
        // Two tables may both be of a type for which an identity's operator does not exist.
        .allMatch(line -> line.matches("\\S+ +ok .*|identity:\\S+ +not_exercised .*"))
        .filteredOn(line -> !line.startsWith(Sweep.IDENTITY))
        .hasSize((int) weighted)
        .hasSizeGreaterThan(70);
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void nearlyAllQueriesOfARunPassAndItLeavesNoNamespace(String name) {
    List<String> before = namespaces(name);

    Eqgen run =
        Eqgen.run(Servers.options(name), "--seed 7 --rounds 8 --queries 40 --workdir", work);

    // Any seed may meet a true bug of the engine. A mistake of ours would show in many queries.
    assertThat(run.exit()).as(run.out() + run.err()).isIn(0, 1);
    assertThat(
            run.summary()
                .get("findings")
                .valueStream()
                .filter(finding -> !finding.get("known").asBoolean()))
        .hasSizeLessThanOrEqualTo(2);
    assertThat(run.count("queries")).isGreaterThan(200);
    assertThat(run.count("pass")).isGreaterThanOrEqualTo(run.count("queries") * 90 / 100);
    assertThat(run.summary().get("discarded")).isEmpty();
    assertThat(namespaces(name)).containsExactlyInAnyOrderElementsOf(before);
  }

  /**
   * PostgreSQL keeps an empty schema of its own for each backend that has had a temporary table.
   */
  private static List<String> namespaces(String dialect) {
    Connector connector = Servers.dialect(dialect).connector();
    return connector.server() == null
        ? List.of()
        : Sequences.filter(
            new ServerAdmin(connector, List.of()).namespaces(),
            name -> !name.matches("pg_(toast_)?temp_\\d+"));
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void cleanTellsALiveRunFromADeadOne(String name) {
    Connector connector = Servers.dialect(name).connector();
    assumeTrue(connector.server() != null, "an embedded engine leaves nothing");
    RunNames alive = new RunNames();
    try (ServerClaim claim = new ServerClaim(connector, List.of(), alive);
        JdbcBackend engine = new JdbcBackend(connector, List.of())) {
      String kept = alive.next();
      String dead = new RunNames().next();
      engine.session(kept);
      engine.session(dead);

      Eqgen.run("clean", Servers.options(name)).exitsWith(0);

      assertThat(namespaces(name))
          .contains(kept)
          .doesNotContain(dead)
          .containsAll(Sequences.filter(claim.namespaces(), old -> !old.matches("(eqgen|pg)_.*")));
    }
  }
}
