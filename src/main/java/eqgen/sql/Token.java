package eqgen.sql;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** One lexical piece of SQL text; {@code spaced} tells whether white space came before it. */
public record Token(Type type, String text, int line, boolean spaced) {
  /** The lexical classes. */
  public enum Type {
    WORD,
    NUMBER,
    STRING,
    QUOTED_NAME,
    SYMBOL,
    COMMENT,
    /** A bind parameter that has been given its name or number: {@code :id} or {@code ?2}. */
    PARAMETER
  }

  /** Whether this is the given keyword, in any letter case, or symbol. */
  public boolean is(String word) {
    return text.equalsIgnoreCase(word);
  }

  /** The text in lower case, with a name's quotes taken off. */
  public String word() {
    String bare = type == Type.QUOTED_NAME ? text.substring(1, text.length() - 1) : text;
    return bare.toLowerCase(Locale.ROOT);
  }

  public Token withText(String other) {
    return new Token(type, other, line, spaced);
  }

  /** The places of the tokens that stand inside a call of one of these functions. */
  public static Set<Integer> argumentsOf(List<Token> tokens, Set<String> functions) {
    Set<Integer> places = new HashSet<>();
    int depth = 0;
    for (int i = 1; i < tokens.size(); i++) {
      if (depth > 0 || (tokens.get(i).is("(") && functions.contains(tokens.get(i - 1).word()))) {
        depth += tokens.get(i).is("(") ? 1 : tokens.get(i).is(")") ? -1 : 0;
        places.add(i);
      }
    }
    return places;
  }

  public boolean isName() {
    return type == Type.WORD || type == Type.QUOTED_NAME;
  }

  /** Whether each parenthesis is closed, and none before it is opened. */
  public static boolean areBalanced(List<Token> tokens) {
    int depth = 0;
    for (int i = 0; i < tokens.size() && depth >= 0; i++) {
      depth += tokens.get(i).is("(") ? 1 : tokens.get(i).is(")") ? -1 : 0;
    }
    return depth == 0;
  }

  /** The tokens without what stands inside parentheses; the outermost of those stay. */
  public static List<Token> outsideParentheses(List<Token> tokens) {
    List<Token> outer = new ArrayList<>();
    int depth = 0;
    for (Token token : tokens) {
      depth -= token.is(")") ? 1 : 0;
      if (depth <= 0) {
        outer.add(token);
      }
      depth += token.is("(") ? 1 : 0;
    }
    return outer;
  }

  /** The tokens as SQL, with one space wherever there was white space. */
  public static String join(List<Token> tokens) {
    StringBuilder sql = new StringBuilder();
    for (Token token : tokens) {
      sql.append(token.spaced && !sql.isEmpty() ? " " : "").append(token.text);
    }
    return sql.toString();
  }

  /** The tokens in lower case, a space around each, and the strings blanked: text for patterns. */
  public static String words(List<Token> tokens) {
    return tokens.stream()
        .map(token -> token.type() == Type.STRING ? "''" : token.word())
        .collect(joining(" ", " ", " "));
  }

  /** A name that is spelled for a statement, as {@link #word()} would give it. */
  public static String wordOf(String name) {
    boolean quoted = name.length() > 1 && "\"`'[".indexOf(name.charAt(0)) >= 0;
    return (quoted ? name.substring(1, name.length() - 1) : name).toLowerCase(Locale.ROOT);
  }

  /** The parameter of this name or number, in the place of the token that began it. */
  public static Token parameter(String name, Token written) {
    return new Token(Type.PARAMETER, spelledAsParameter(name), written.line(), written.spaced());
  }

  public static String spelledAsParameter(String name) {
    return (Character.isDigit(name.charAt(0)) ? "?" : ":") + name;
  }

  public Optional<String> parameterName() {
    return type == Type.PARAMETER ? Optional.of(text.substring(1)) : Optional.empty();
  }
}
