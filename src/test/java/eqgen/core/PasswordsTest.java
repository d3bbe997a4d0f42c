package eqgen.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          jdbc:postgresql://h/d?password=Head;Tail&user=u | Head;Tail | jdbc:postgresql://h/d?user=u
          jdbc:postgresql://h/d?user=u&password=Head&Tail | Head&Tail | jdbc:postgresql://h/d?user=u
          jdbc:postgresql://h/d?password=a b&ssl | a b | jdbc:postgresql://h/d?ssl
          postgresql://app:p/w?x#@y@h:5432/d?a=b@c | p/w?x#@y | postgresql://app@h:5432/d?a=b@c
          postgresql://app:123/abc@h/d | 123/abc | postgresql://app@h/d
          jdbc:sqlserver://h;password={a;b=}}c};user=u | {a;b=}}c} | jdbc:sqlserver://h;user=u
          jdbc:h2:mem:x;PASSWORD=a&b;USER=sa | a&b | jdbc:h2:mem:x;USER=sa
          jdbc:mysql://(host=h,password=x1)/d | x1 | jdbc:mysql://(host=h)/d
          jdbc:oracle:thin:scott/tiger@h:1521:d | tiger | jdbc:oracle:thin:scott@h:1521:d
          PGPASSWORD=x1 ./bridge -v | x1 | PGPASSWORD=*** ./bridge -v
          ./bridge --password x1 --fast | x1 | ./bridge --password *** --fast
          ./bridge --db-password='a b' --fast | a b | ./bridge '--db-password=***' --fast
          ./bridge --api-key "a;b" | a;b | ./bridge --api-key '***'
          ./bridge 'host=h password=x1 user=u' | x1 | ./bridge 'host=h password=*** user=u'
          ./bridge --url 'mysql://u:x1@h/d?a=1' | x1 | ./bridge --url 'mysql://u@h/d?a=1'
          ./bridge 'jdbc:x://h?password=a;b' | a;b | ./bridge 'jdbc:x://h'
          sh -c 'gen --token x1' | x1 | sh -c 'gen --token ***'
          mysql -uroot -px1 -e x | x1 | mysql -uroot -p*** -e x
          """)
  void aPasswordIsFoundWholeAndRemoved(String given, String password, String shown) {
    assertThat(Passwords.in(given)).extracting(Passwords.Found::value).containsExactly(password);
    assertThat(Passwords.removed(given)).isEqualTo(shown);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:postgresql://[::1]:5432/d?user=a@b",
        "jdbc:mysql://u@h:3306,i:3307/d",
        "python3 'my bridge.py' -p 5432",
        "./bridge --password \"$DB_PASSWORD\"",
        "./gen --bypass on --compass=north"
      })
  void allElseStaysAsItWasTyped(String given) {
    assertThat(Passwords.removed(given)).isEqualTo(given);
  }

  @Test
  void aPasswordIsHiddenHoweverItIsEscaped() {
    Redaction.hideThoseIn("jdbc:x://h?password=q7<\"'z");

    assertThat(Redaction.of("q7<\"'z, q7<\\\"'z, q7&lt;&quot;&#39;z, q7%3C%22%27z, q7<\"'\\''z"))
        .isEqualTo("***, ***, ***, ***, ***");
  }

  @Test
  void aPasswordThatIsAnOrdinaryWordLeavesOtherTextWhole() {
    Redaction.hideThoseIn("db://app:walnut@h");

    assertThat(Redaction.of("cannot read db:/app:walnut@h; SELECT walnut"))
        .isEqualTo("cannot read db:/app:***@h; SELECT walnut");
  }
}
