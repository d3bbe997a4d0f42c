package eqgen.dialect;

import eqgen.core.Kind;
import eqgen.core.Printable;
import eqgen.core.Value;
import eqgen.sql.Expr;
import eqgen.sql.Lexer;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;

/**
 * How an engine spells constants, and the tables that hold them.
 *
 * @param real a template for a float {0}
 * @param decimal a template for a fixed-point number {0}
 * @param string a template for a quoted string {0}
 * @param blob a template for the hexadecimal digits {0}
 * @param blobByte a template for each pair {0} of those digits
 * @param character a template for the character with the code {0}
 * @param refusedCharacters the codes of the characters that its strings cannot hold
 * @param avoidedCharacters those that no constant of a query holds, since any comparison ignores or
 *     merges them
 * @param rules how its strings and comments are read
 * @param typedNulls NULL for each kind, where a bare NULL would leave the type open
 * @param samples literals for the kinds that have no generator of their own
 */
public record Literals(
    String real,
    @Setting(otherwise = "{0}") String decimal,
    @Setting(otherwise = "{0}") String string,
    String blob,
    String blobByte,
    String character,
    @Setting(max = Character.MAX_CODE_POINT) Set<Integer> refusedCharacters,
    @Setting(max = Character.MAX_CODE_POINT) Set<Integer> avoidedCharacters,
    Lexer.Rules rules,
    @Setting(key = "nulls") Map<Kind, String> typedNulls,
    Map<Kind, List<Value>> samples,
    TableRules tables)
    implements Serializable {

  /** Always one line, whatever the value holds. */
  public String sql(Value value) {
    if (value instanceof Value.Text text) {
      return string.replace("{0}", text(text.value()));
    } else if (value instanceof Value.Real) {
      return real.replace("{0}", value.show());
    } else if (value instanceof Value.Decimal) {
      return decimal.replace("{0}", value.show());
    } else if (value instanceof Value.Bytes bytes) {
      String each = Matcher.quoteReplacement(blobByte).replace("{0}", "$0");
      return blob.replace("{0}", bytes.hex().replaceAll("..", each));
    }
    return value.show();
  }

  public boolean canStore(String text) {
    return text.codePoints().noneMatch(refusedCharacters::contains);
  }

  public Expr.Literal literal(Kind kind, Value value) {
    return new Expr.Literal(
        kind,
        value instanceof Value.Null
            ? typedNulls.getOrDefault(kind, "NULL")
            : sql(
                value instanceof Value.Text text && !avoidedCharacters.isEmpty()
                    ? withoutAvoided(text)
                    : value));
  }

  /** Constants count as exact, so 'a' and 'a ' must not both be among them where they tie. */
  private Value withoutAvoided(Value.Text text) {
    int[] kept =
        text.value().codePoints().filter(code -> !avoidedCharacters.contains(code)).toArray();
    return new Value.Text(new String(kept, 0, kept.length));
  }

  private String text(String text) {
    if (Printable.isPrintable(text)) {
      return quoted(text);
    }
    List<String> pieces = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    for (int code : text.codePoints().toArray()) {
      if (Printable.isPrintable(Character.toString(code))) {
        run.appendCodePoint(code);
      } else {
        pieces.add(quoted(run.toString()));
        pieces.add(character.replace("{0}", Integer.toString(code)));
        run.setLength(0);
      }
    }
    pieces.add(quoted(run.toString()));
    return "(" + String.join(" || ", pieces) + ")";
  }

  private String quoted(String text) {
    return "'" + (rules.backslashes() ? text.replace("\\", "\\\\") : text).replace("'", "''") + "'";
  }
}
