package eqgen.input;

import com.google.common.base.Ascii;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.sql.Token;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the readers of outside SQL ask of the tokens of a statement. */
public final class Tokens {
  private Tokens() {}

  /** What the first of the patterns that finds anything finds in the text. */
  public static Optional<String> find(List<Pattern> patterns, String text) {
    return patterns.stream()
        .map(pattern -> pattern.matcher(text))
        .filter(Matcher::find)
        .map(match -> match.group().strip())
        .findFirst();
  }

  /** Whether one of the patterns is found in the statement's {@link Token#words}. */
  public static boolean match(List<Pattern> patterns, List<Token> statement) {
    return find(patterns, Token.words(statement)).isPresent();
  }

  /** The tokens that come right after one of the keywords. */
  public static Stream<Token> after(List<Token> tokens, String... keywords) {
    return IntStream.range(1, tokens.size())
        .filter(i -> List.of(keywords).contains(tokens.get(i - 1).word()))
        .mapToObj(tokens::get);
  }

  /** A qualified name without its qualifiers; empty if there is no name. */
  public static String lastWord(List<Token> name) {
    return name.isEmpty() ? "" : Sequences.last(name).word();
  }

  /** Without the WITH [NO] DATA that may end a CREATE ... AS. */
  public static List<Token> withoutDataClause(List<Token> tokens) {
    String words = Token.words(tokens);
    int length = words.endsWith(" with no data ") ? 3 : words.endsWith(" with data ") ? 2 : 0;
    return tokens.subList(0, tokens.size() - length);
  }

  /** How the statement begins, for a message. */
  public static String opening(List<Token> tokens) {
    return Ascii.truncate(Token.join(tokens.subList(0, Math.min(tokens.size(), 16))), 50, "...");
  }

  public static BadInputException complaint(List<Token> statement, String what) {
    return new BadInputException("line " + statement.get(0).line() + ": " + what);
  }
}
