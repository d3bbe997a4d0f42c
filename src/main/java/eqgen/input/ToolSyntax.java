package eqgen.input;

import com.google.common.base.CharMatcher;
import eqgen.sql.Lexer;
import java.util.regex.Pattern;

/**
 * Takes out of a schema what only the tool that saved it understands. Each line keeps its number.
 */
public final class ToolSyntax {
  /**
   * mysqldump writes views, routines and some attributes in comments that only MySQL runs. The
   * others, such as a tablespace or a setting, change no rows.
   */
  private static final Pattern VERSIONED_COMMENT =
      Pattern.compile(
          "(?s)/\\*!(?:500(?:01|02|13|17|20)|50117|(?:50003|50106)(?! +SET )|\\d{5}(?= +(?:NOT"
              + " ENFORCED|INVISIBLE))) (.*?)\\*/");

  private static final Pattern DEFINER =
      Pattern.compile(
          "(?i)\\bDEFINER ?= ?(`[^`]*`|'[^']*'|\\w+)(@(`[^`]*`|'[^']*'|[\\w.%]+))?|SQL SECURITY"
              + " DEFINER");

  /** SQLDelight's imports, its named statements, and the Kotlin types of its columns. */
  private static final Pattern SQLDELIGHT =
      Pattern.compile(
          "(?m)^import"
              + " [\\w.]+;?|^\\w+:\\s*$(?!(?i)\\s*(?:BEGIN|LOOP|WHILE|REPEAT)\\b)(?s:(?:'[^']*+'|--[^\\n"
              + "]*+|[^;])*+);?|^\\w+ ?\\{\\s*$(?s:.*?)^}|(?<=\\b(?:INTEGER|TEXT|REAL|BLOB)) AS"
              + " (?:@[\\w.]+ )*[A-Za-z][\\w.]*(?:<[^>\\n"
              + "]*>+)?\\??(?= NOT| DEFAULT| PRIMARY| UNIQUE| REFERENCES| COLLATE|"
              + " CHECK|\\s*[,)]|\\s*--)");

  private ToolSyntax() {}

  public static String removed(String text, Lexer.Rules rules) {
    String plain =
        blanked(
            SQLDELIGHT, text.replaceAll("\\bINTEGER AS (?:kotlin\\.)?Boolean\\b\\??", "BOOLEAN"));
    return rules.hashComments()
        ? blanked(DEFINER, VERSIONED_COMMENT.matcher(plain).replaceAll(" $1 "))
        : plain;
  }

  private static String blanked(Pattern pattern, String text) {
    return pattern
        .matcher(text)
        .replaceAll(match -> CharMatcher.is('\n').retainFrom(match.group()));
  }
}
