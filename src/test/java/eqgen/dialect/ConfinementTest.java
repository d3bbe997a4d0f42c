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
}
