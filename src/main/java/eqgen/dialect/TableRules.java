package eqgen.dialect;

import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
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
  private static final Pattern CREATE = Pattern.compile("(?i)CREATE TABLE \\S+ \\(.*\\)");
  private static final Pattern WRITE =
      Pattern.compile("(?i)(?:INSERT INTO|UPDATE|DELETE FROM) ([^\\s(]+)");

  /** The statements to run for this one. */
  public List<String> complete(String sql) {
    if (!suffix.isEmpty() && CREATE.matcher(sql).matches() && endsWithItsColumns(sql)) {
      return List.of(sql + " " + suffix);
    }
    Matcher write = WRITE.matcher(sql);
    return !afterWrite.isEmpty() && write.lookingAt()
        ? List.of(sql, afterWrite.replace("{t}", write.group(1)))
        : List.of(sql);
  }

  private static boolean endsWithItsColumns(String sql) {
    Command create = Parser.command(Lexer.code(sql));
    return create.options().isEmpty() && create.query() == null;
  }
}
