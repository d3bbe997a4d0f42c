package eqgen.dialect;

import com.google.common.collect.Iterables;
import eqgen.core.Sequences;
import eqgen.sql.Token;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Sees through PREPARE, EXECUTE and the variables that go with them, so that a guard can judge
 * them.
 */
final class PreparedStatements {
  private static final Pattern FROM_STRING =
      Pattern.compile(" (prepare \\w+ from|execute immediate) '' ");
  private static final Pattern AS_STATEMENT =
      Pattern.compile(" prepare \\w+ (\\( [\\w (),\\[\\]]* \\) )?as .*");
  private static final Pattern EXECUTE =
      Pattern.compile(" execute (?!immediate )\\w+ (using .*|\\( .*)?");
  private static final Pattern DEALLOCATE =
      Pattern.compile(" (deallocate( prepare)?|drop prepare) \\w+ ");

  private PreparedStatements() {}

  /**
   * A plain statement that can do all that this one can; empty if this one is none of those, or
   * prepares a text that cannot be known.
   */
  static Optional<String> meaning(List<Token> tokens) {
    String words = Token.words(tokens);
    if (FROM_STRING.matcher(words).matches()) {
      String literal = Sequences.last(tokens).text();
      // What an escape means depends on the session's settings.
      return Optional.of(literal)
          .filter(text -> text.startsWith("'") && !text.contains("\\"))
          .map(text -> text.substring(1, text.length() - 1).replace("''", "'"));
    } else if (AS_STATEMENT.matcher(words).matches()) {
      return Optional.of(
          Token.join(
              tokens.subList(
                  Iterables.indexOf(tokens, token -> token.is("as")) + 1, tokens.size())));
    } else if (EXECUTE.matcher(words).matches()) {
      int arguments = tokens.size() > 2 && tokens.get(2).is("using") ? 3 : 2;
      return Optional.of("SELECT " + Token.join(tokens.subList(arguments, tokens.size())));
    }
    if (setsOnlyVariables(tokens)) {
      return Optional.of("SELECT " + Token.join(tokens.subList(1, tokens.size())));
    }
    return DEALLOCATE.matcher(words).matches() ? Optional.of("SELECT 1") : Optional.empty();
  }

  /** As in {@code SET @a = 1, @b = 2}, where no item is a setting of the session or the server. */
  private static boolean setsOnlyVariables(List<Token> tokens) {
    return Token.words(Token.outsideParentheses(tokens))
        .matches(" set @ \\w+ :?= [^,]++(, @ \\w+ :?= [^,]++)*+");
  }
}
