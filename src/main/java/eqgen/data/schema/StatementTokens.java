package eqgen.data.schema;

import com.google.common.collect.ImmutableSet;
import eqgen.dialect.SchemaRules;
import eqgen.sql.Lexer;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Splits a user's text, or the engine's text of a definition, into the tokens of its statements.
 */
public final class StatementTokens {
  private StatementTokens() {}

  public static List<List<Token>> of(String text, Lexer.Rules lexing, SchemaRules rules) {
    return Script.statements(text, lexing).stream().map(tokens -> named(tokens, rules)).toList();
  }

  /** The tokens with each [bracketed name] as one, where the engine reads them so. */
  public static List<Token> named(List<Token> tokens, SchemaRules rules) {
    return rules.read().brackets() ? withBracketedNames(tokens) : tokens;
  }

  private static List<Token> withBracketedNames(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    int open = -1;
    for (Token token : tokens) {
      if (token.is("]") && open >= 0) {
        Token first = result.get(open);
        String name = "[" + Token.join(result.subList(open + 1, result.size())) + "]";
        result.subList(open, result.size()).clear();
        result.add(new Token(Token.Type.QUOTED_NAME, name, first.line(), first.spaced()));
        open = -1;
      } else {
        open = open < 0 && token.is("[") ? result.size() : open;
        result.add(token);
      }
    }
    return result;
  }

  /** The tokens of all the statements, in a row. */
  public static List<Token> flat(List<List<Token>> statements) {
    return statements.stream().flatMap(List::stream).toList();
  }

  /** The names of the bind parameters, in the order of their first use. */
  public static Set<String> parameters(List<Token> tokens) {
    return ImmutableSet.copyOf(
        tokens.stream().map(Token::parameterName).flatMap(Optional::stream).toList());
  }

  public static String quoted(String text, String quote) {
    return quote + text.replace(quote, quote + quote) + quote;
  }

  /** What a name or a string says, without its quotes and in its own letter case. */
  public static String unquoted(Token token) {
    String text = token.text();
    if (token.type() != Token.Type.STRING && token.type() != Token.Type.QUOTED_NAME) {
      return text;
    }
    String quote = text.substring(0, text.startsWith("$") ? text.indexOf('$', 1) + 1 : 1);
    String inside = text.substring(quote.length(), text.length() - quote.length());
    return quote.length() > 1 ? inside : inside.replace(quote + quote, quote);
  }
}
