package eqgen.input.check;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import eqgen.core.Sequences;
import eqgen.data.schema.StatementTokens;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the bind parameters of a query. :id, @id and $id are one; a ? goes by its number. */
public final class BindParameters {
  private BindParameters() {}

  /** The statements of a script, whose parameters are numbered through all of them. */
  static List<List<Token>> markedTogether(List<List<Token>> statements) {
    Token end = new Token(Token.Type.COMMENT, ";", 0, true);
    List<List<Token>> result = new ArrayList<>(List.of(new ArrayList<>()));
    List<Token> all =
        StatementTokens.flat(Sequences.map(statements, own -> Sequences.concat(own, List.of(end))));
    for (Token token : marked(all)) {
      if (token.equals(end)) {
        result.add(new ArrayList<>());
      } else {
        Sequences.last(result).add(token);
      }
    }
    return result.subList(0, statements.size());
  }

  static boolean areIn(String sql) {
    return !StatementTokens.parameters(marked(Lexer.code(sql))).isEmpty();
  }

  /** The tokens, with each parameter as one of {@link Token#parameter}. */
  static List<Token> marked(List<Token> tokens) {
    List<Token> marked = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    int highest = 0;
    int brackets = 0;
    int at = 0;
    while (at < tokens.size()) {
      Token token = tokens.get(at++);
      Token next = at < tokens.size() ? tokens.get(at) : token;
      brackets += token.is("[") || token.is("{") ? 1 : token.is("]") || token.is("}") ? -1 : 0;
      boolean sigil = token.is("?") || token.is(":") || token.is("@") || token.is("$");
      // In a[1:n] and {'a':b} the colon follows a value; before a string, ? is an operator.
      if (!sigil
          || (brackets > 0 && endsValue(Sequences.last(marked)))
          || next.type() == Token.Type.STRING
          || (token.is("?") && !next.spaced() && (next.is("|") || next.is("&")))) {
        marked.add(token);
      } else if (!next.spaced() && next.text().matches("\\d{1,5}")) {
        highest = Math.max(highest, Integer.parseInt(next.text()));
        marked.add(Token.parameter(Integer.toString(Integer.parseInt(next.text())), token));
        at++;
      } else if (token.is("?")) {
        marked.add(Token.parameter(Integer.toString(++highest), token));
      } else if (!next.spaced() && next.type() == Token.Type.WORD) {
        highest += seen.add(next.text()) ? 1 : 0;
        marked.add(Token.parameter(next.text(), token));
        at++;
      } else {
        marked.add(token);
      }
      // SQLDelight writes a list without parentheses.
      if (marked.size() > 1
          && Sequences.last(marked).type() == Token.Type.PARAMETER
          && marked.get(marked.size() - 2).is("in")) {
        marked.add(marked.size() - 1, new Token(Token.Type.SYMBOL, "(", token.line(), true));
        marked.add(new Token(Token.Type.SYMBOL, ")", token.line(), false));
      }
    }
    return marked;
  }

  private static boolean endsValue(Token token) {
    return token.type() != Token.Type.SYMBOL || token.is(")") || token.is("]");
  }

  /** A query that has each parameter of the tokens. */
  public static List<Token> selectingAll(List<Token> tokens) {
    return marked(
        Lexer.code(
            "SELECT 1"
                + StatementTokens.parameters(tokens).stream()
                    .map(name -> ", " + Token.spelledAsParameter(name))
                    .collect(joining())));
  }

  /** Those that stand nowhere but alone between the parentheses of an IN. */
  public static Set<String> lists(List<List<Token>> queries) {
    Map<String, Boolean> alone = new HashMap<>();
    for (List<Token> tokens : queries) {
      for (int i = 0; i < tokens.size(); i++) {
        boolean list =
            i > 1
                && i + 1 < tokens.size()
                && tokens.get(i - 2).is("in")
                && tokens.get(i - 1).is("(")
                && tokens.get(i + 1).is(")");
        Optional<String> name = tokens.get(i).parameterName();
        name.ifPresent(own -> alone.merge(own, list, Boolean::logicalAnd));
      }
    }
    return Maps.filterValues(alone, list -> list).keySet();
  }
}
