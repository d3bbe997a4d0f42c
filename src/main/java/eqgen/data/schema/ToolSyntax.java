package eqgen.data.schema;

import com.google.common.base.CharMatcher;
import eqgen.sql.Lexer;
import java.util.regex.Pattern;

/**
 * Takes out of a schema what only the tool that saved it understands. Each line keeps its number.
 */
public final class ToolSyntax {
  /** mysqldump writes a view in comments that only MySQL runs. */
  private static final Pattern VIEW_COMMENT = Pattern.compile("(?s)/\\*!500(?:01|02|13) (.*?)\\*/");

  private static final Pattern DEFINER =
      Pattern.compile(
          "(?i)\\bDEFINER ?= ?(`[^`]*`|'[^']*'|\\w+)(@(`[^`]*`|'[^']*'|[\\w.%]+))?|SQL SECURITY"
              + " DEFINER");
  private static final Pattern DELIMITED =
      Pattern.compile("(?ims)^DELIMITER +(?!;\\s*$)\\S+.*?^DELIMITER +;\\s*?$");

  /** SQLDelight's imports, its named statements, and the Kotlin types of its columns. */
  private static final Pattern SQLDELIGHT =
      Pattern.compile(
          "(?m)^import [\\w.]+;?|^\\w+:\\s*$(?s:(?:'[^']*+'|--[^\\n"
              + "]*+|[^;])*+);?|^\\w+ ?\\{\\s*$(?s:.*?)^}|(?<=\\b(?:INTEGER|TEXT|REAL|BLOB)) AS"
              + " (?:@[\\w.]+ )*[A-Za-z][\\w.]*(?:<[^>\\n"
              + "]*>+)?\\??(?= NOT| DEFAULT| PRIMARY| UNIQUE| REFERENCES| COLLATE|"
              + " CHECK|\\s*[,)]|\\s*--)");

  private ToolSyntax() {}

  public static String removed(String text, Lexer.Rules rules) {
    String plain = blanked(SQLDELIGHT, text, "");
    if (!rules.hashComments()) {
      return plain;
    }
    return blanked(
        DEFINER,
        VIEW_COMMENT.matcher(blanked(DELIMITED, plain, "DELIMITER routines;")).replaceAll(" $1 "),
        "");
  }

  private static String blanked(Pattern pattern, String text, String instead) {
    return pattern
        .matcher(text)
        .replaceAll(match -> instead + CharMatcher.is('\n').retainFrom(match.group()));
  }
}
