package eqgen.dialect;

import com.google.common.collect.Iterables;
import eqgen.core.Sequences;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an engine needs added to the portable statements that make and fill tables.
 *
 * @param suffix what ends each CREATE TABLE that says nothing after its columns; may be empty
 * @param afterWrite a statement that makes a write to the table {t} visible; may be empty
 * @param oneRowInserts whether VALUES takes only one row
 * @param series a query for the {values} of the numbers i from 0 to {last}, of which there are
 *     {count}; may be empty
 * @param numberedText a string of {length} x's followed by the number {0}
 */
public record TableRules(
    String suffix, String afterWrite, boolean oneRowInserts, String series, String numberedText)
    implements Serializable {
  private static final Pattern CREATE = Pattern.compile("(?i)CREATE TABLE \\S+ \\(.*\\)");
  private static final Pattern WRITE =
      Pattern.compile("(?i)(?:INSERT INTO|UPDATE|DELETE FROM) ([^\\s(]+)");

  /** The statements to run for this one. */
  public List<String> complete(String sql) {
    if (!suffix.isEmpty() && CREATE.matcher(sql).matches() && endsWithItsColumns(sql)) {
      return List.of(sql + " " + suffix);
    }
    Matcher write = WRITE.matcher(sql);
    List<String> statements =
        oneRowInserts && sql.startsWith("INSERT INTO ") ? rowByRow(sql) : List.of(sql);
    return !afterWrite.isEmpty() && write.lookingAt()
        ? Sequences.concat(statements, List.of(afterWrite.replace("{t}", write.group(1))))
        : statements;
  }

  private static List<String> rowByRow(String insert) {
    List<Token> tokens = Lexer.code(insert);
    int start = Iterables.indexOf(tokens, token -> token.is("values")) + 1;
    if (start == 0) {
      return List.of(insert);
    }
    String head = Token.join(tokens.subList(0, start)) + " ";
    List<String> inserts = new ArrayList<>();
    int depth = 0;
    for (int i = start; i <= tokens.size(); i++) {
      if (i == tokens.size() || (depth == 0 && tokens.get(i).is(","))) {
        inserts.add(head + Token.join(tokens.subList(start, i)));
        start = i + 1;
      } else {
        depth += tokens.get(i).is("(") ? 1 : tokens.get(i).is(")") ? -1 : 0;
      }
    }
    return inserts;
  }

  private static boolean endsWithItsColumns(String sql) {
    Command create = Parser.command(Lexer.code(sql));
    return create.options().isEmpty() && create.query() == null;
  }
}
