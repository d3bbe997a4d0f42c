package eqgen.dialect;

import eqgen.sql.Bracketed;
import eqgen.sql.Lexer;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an engine needs added to the portable statements that make and fill tables.
 *
 * @param suffix what ends each CREATE TABLE that says nothing after its columns; may be empty
 * @param afterWrite a statement that makes a write to the table {t} visible; may be empty
 */
public record TableRules(String suffix, String afterWrite) implements Serializable {
  private static final Pattern CREATE = Pattern.compile("(?i)CREATE TABLE \\S+ (\\(.*\\))");
  private static final Pattern WRITE =
      Pattern.compile("(?i)(?:INSERT INTO|UPDATE|DELETE FROM) ([^\\s(]+)");

  /** The statements to run for this one. */
  public List<String> complete(String sql) {
    Matcher create = CREATE.matcher(sql);
    if (!suffix.isEmpty()
        && create.matches()
        && Bracketed.parse(Lexer.code(create.group(1))).size() == 1) {
      return List.of(sql + " " + suffix);
    }
    Matcher write = WRITE.matcher(sql);
    return !afterWrite.isEmpty() && write.lookingAt()
        ? List.of(sql, afterWrite.replace("{t}", write.group(1)))
        : List.of(sql);
  }
}
