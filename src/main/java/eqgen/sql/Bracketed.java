package eqgen.sql;

import eqgen.core.BadInputException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * SQL text as a tree of parentheses: all the structure that we assume of a query from outside.
 * Either a single token, or an opening parenthesis with what it encloses.
 */
public record Bracketed(Token token, List<Bracketed> inside) {
  public static final int MAX_DEPTH = 200;

  public static List<Bracketed> parse(List<Token> tokens) {
    return parse(tokens.iterator(), 0);
  }

  private static List<Bracketed> parse(Iterator<Token> tokens, int depth) {
    List<Bracketed> items = new ArrayList<>();
    while (tokens.hasNext()) {
      Token token = tokens.next();
      if (token.is(")") && depth > 0) {
        break;
      } else if (token.is("(") && depth == MAX_DEPTH) {
        throw new BadInputException(
            "line " + token.line() + ": parentheses nest deeper than the limit of " + MAX_DEPTH);
      }
      items.add(new Bracketed(token, token.is("(") ? parse(tokens, depth + 1) : List.of()));
    }
    return items;
  }

  public boolean isGroup() {
    return token.is("(");
  }

  public boolean is(String word) {
    return token.is(word);
  }

  /** Whether this is a parenthesized query. */
  public boolean isSubquery() {
    return !inside.isEmpty() && (inside.get(0).is("select") || inside.get(0).is("with"));
  }

  public static String print(List<Bracketed> items) {
    StringBuilder sql = new StringBuilder();
    for (Bracketed item : items) {
      sql.append(item.token.spaced() && !sql.isEmpty() ? " " : "").append(item.token.text());
      if (item.isGroup()) {
        sql.append(print(item.inside)).append(')');
      }
    }
    return sql.toString();
  }

  /** The runs between separators, which are left out. */
  public static List<List<Bracketed>> split(List<Bracketed> items, Predicate<Bracketed> separator) {
    List<List<Bracketed>> runs = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= items.size(); i++) {
      if (i == items.size() || separator.test(items.get(i))) {
        runs.add(items.subList(start, i));
        start = i + 1;
      }
    }
    return runs;
  }
}
