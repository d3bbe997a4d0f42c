package eqgen.dialect;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import eqgen.core.Sequences;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Keeps SQL from outside away from the user's files, on an embedded engine. The patterns refuse a
 * statement before it is sent. The engine's own controls, where a build has them, stop whatever the
 * patterns cannot see, such as a path that the statement computes.
 *
 * <p>A pattern sees tokens in lower case with a space around each. A string is 'local' if it can
 * only name a file that the SQL may use, and 'other' if not.
 *
 * @param statements patterns over a statement without what stands inside its parentheses
 * @param anywhere patterns over all of it
 * @param lock statements after which the engine itself reaches only the {folder}
 * @param trial a statement that must still work after those, or they are not used on this build
 */
public record FileGuard(
    List<Pattern> statements, List<Pattern> anywhere, List<String> lock, String trial, Reach reach)
    implements Serializable {
  /** A script is no local file, since an engine could be made to run it unchecked. */
  private static final Pattern RELATIVE_PATH =
      Pattern.compile("(?i)'(?!.*\\.\\.|.*\\.sql')\\w[\\w.*{}/-]*'");

  private static final Set<String> NO_FILE = Set.of("''", "':memory:'");
  private static final Pattern PREFIX =
      Pattern.compile(
          "^ (explain( \\( \\)| analy[sz]e| query plan)?|prepare \\S+( \\( \\))? as)(?= )");
  private static final Pattern ATTACHES = Pattern.compile("(?i)(attach|vacuum)\\b[^;\\[\\n]*");
  private static final int SHOWN = 120;

  /** The files that a session may use. */
  public enum Reach {
    /** All of its SQL is our own. */
    ANY_FILE,
    /** Those in the worker's own folder, in which relative paths start. */
    SCRATCH_FOLDER,
    /** None, since relative paths would start in a folder of the user's. */
    NO_FILE
  }

  FileGuard limitedTo(Reach limit) {
    return new FileGuard(statements, anywhere, lock, trial, limit);
  }

  public boolean isOn() {
    return reach != Reach.ANY_FILE;
  }

  /** The start of the statement, if it could reach a file that is not allowed. */
  public Optional<String> refusal(List<Token> tokens) {
    if (!isOn()) {
      return Optional.empty();
    }
    String all = words(tokens);
    String outer = PREFIX.matcher(words(Token.outsideParentheses(tokens))).replaceFirst("");
    return Sequences.any(statements, pattern -> pattern.matcher(outer).find())
            || Sequences.any(anywhere, pattern -> pattern.matcher(all).find())
        ? Optional.of(Ascii.truncate(Token.join(tokens), SHOWN, "..."))
        : Optional.empty();
  }

  /**
   * Whether the text is one ATTACH or VACUUM of an allowed file. SQLite's controls know nothing of
   * folders, so they are lifted for just such a statement.
   */
  public boolean attachesAllowedFile(String sql) {
    return isOn() && ATTACHES.matcher(sql).matches() && refusal(Lexer.code(sql)).isEmpty();
  }

  private String words(List<Token> tokens) {
    return tokens.stream()
        .map(
            token ->
                token.type() != Token.Type.STRING
                    // A quoted name must not pass for a string.
                    ? token.word().replace('\'', '"')
                    : isLocal(token.text()) ? "'local'" : "'other'")
        .collect(joining(" ", " ", " "));
  }

  private boolean isLocal(String literal) {
    return NO_FILE.contains(literal)
        || (reach == Reach.SCRATCH_FOLDER && RELATIVE_PATH.matcher(literal).matches());
  }
}
