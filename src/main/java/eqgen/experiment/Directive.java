package eqgen.experiment;

import eqgen.core.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What SQL cannot say. In a script it is a comment on a line of its own, such as {@code --
 * [session] 2}.
 */
public enum Directive {
  /** Closes the database, and opens the one in the named file. */
  FILE,
  /** Closes the file and opens it again. */
  REOPEN,
  /** The same, but opens it in a process of its own. */
  PROCESS,
  /** Ends that process with SIGKILL, and opens the file again. */
  KILL,
  /** What follows runs in the session with this number. */
  SESSION,
  /** The answer of the next statement is the number of rows that it changed. */
  COUNT,
  /**
   * From here on a big answer is compared by its digest. With a number, the rows of that bucket are
   * fetched too.
   */
  DIGEST,
  /** The next statement gets these constants for its parameters, and stays prepared. */
  BIND,
  /** The next statement must fail. */
  REFUSED,
  MAY_FAIL,
  /**
   * If a statement of this session fails, it is rolled back, and passed over up to its COMMIT or
   * ROLLBACK.
   */
  MAY_ABORT,
  /** Each row of the next statement must end in this text; with no text, there must be no row. */
  EXPECT,
  /** The next query gives an answer that some serial order leaves. */
  SERIAL,
  /** The next query must give one of those answers. */
  SERIALIZABLE;

  private static final Pattern LINE = Pattern.compile("--\\s*\\[\\s*([A-Za-z-]+)\\s*](.*)");

  public String line() {
    return "-- [" + Words.of(this) + "]";
  }

  public String line(Object argument) {
    return line() + " " + argument;
  }

  public static Optional<Directive> of(String line) {
    if (!line.startsWith("--")) {
      return Optional.empty();
    }
    Matcher match = LINE.matcher(line.strip());
    return match.matches() ? Words.parse(Directive.class, match.group(1)) : Optional.empty();
  }

  public static String argument(String line) {
    return line.substring(line.indexOf(']') + 1).strip();
  }

  /** Whether the line is this directive. */
  public boolean is(String line) {
    return of(line).equals(Optional.of(this));
  }
}
