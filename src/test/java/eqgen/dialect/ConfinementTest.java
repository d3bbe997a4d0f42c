package eqgen.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfinementTest {
  private static final Confinement CONFINEMENT =
      new Confinement(
          Dialects.load("postgres", null).connector().guard(), List.of("public", "Prod"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "SELECT o.id FROM public.orders o|SELECT o.id FROM orders o",
        "SELECT PROD.orders.id FROM \"Prod\" . orders|SELECT orders.id FROM orders",
        "SELECT 1 FROM db.public.orders, prod.public.t|SELECT 1 FROM orders, t",
        "SELECT 1 FROM\"public\".t|SELECT 1 FROM t",
        "SELECT nextval(('prod.s'::text)::regclass)|SELECT nextval(('s'::text)::regclass)",
        "SELECT nextval('public.s'), 'public.s'|SELECT nextval('s'), 'public.s'"
      })
  void namespacesAreTakenOffNames(String sql, String expected) {
    assertThat(Token.join(CONFINEMENT.unqualified(Lexer.code(sql)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "USE prod",
        "ALTER TABLE t SET SCHEMA public",
        "SELECT 1 FROM U&\"publi\\0063\".t",
        "SELECT \"set_config\"('a', 'b', true)"
      })
  void waysOutAreForbidden(String sql) {
    assertThat(CONFINEMENT.forbidden(Lexer.code(sql))).isPresent();
  }

  @ParameterizedTest
  @CsvSource({
    "jdbc:postgresql://h:5432/d?user=u&password=p%40ss&ssl=true,"
        + " jdbc:postgresql://h:5432/d?user=u&ssl=true",
    "jdbc:postgresql://h/d?sslPassword=x&PASSWORD=y, jdbc:postgresql://h/d",
    "jdbc:mysql://me:p@ss@h:3306/?user=a@b, jdbc:mysql://me@h:3306/?user=a@b",
    "jdbc:mysql://h:3306/?user=a@b, jdbc:mysql://h:3306/?user=a@b",
    "jdbc:h2:mem:x;USER=sa;PASSWORD=z, jdbc:h2:mem:x;USER=sa"
  })
  void anAddressPrintsWithoutItsPassword(String url, String printed) {
    assertThat(new Address(url, Map.of())).hasToString(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SELECT main.t.a FROM memory.main.t, MAIN.u|SELECT t.a FROM t, u",
        "SELECT temp.a FROM main.t AS temp|SELECT temp.a FROM t AS temp"
      })
  void soAreAnEmbeddedEnginesOwnUnlessTheyAreAliases(String sql, String expected) {
    Confinement embedded =
        new Confinement(Dialects.load("duckdb", null).connector().guard(), List.of());

    assertThat(Token.join(embedded.unqualified(Lexer.code(sql)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "jdbc:postgresql://h:1/prod?user=me&password=x&ssl=true, jdbc:postgresql://h:1/box?ssl=true",
    "jdbc:mysql://me:x@h:1, jdbc:mysql://h:1/box"
  })
  void aSandboxsAddressHasNothingOfTheUsersLogin(String url, String expected) {
    assertThat(new Address(url, Map.of()).asLogin("box", "p", Map.of()))
        .isEqualTo(new Address(expected, Map.of("user", "box", "password", "p")));
  }
}
