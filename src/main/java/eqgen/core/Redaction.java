package eqgen.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Keeps the passwords that eqgen was given out of all that it prints or writes, whoever quotes
 * them: a driver, a shell, the option parser or our own messages.
 */
public final class Redaction {
  private static final String MASK = "***";

  /**
   * A password such as "postgres" or "1234" also occurs in SQL and in names, which must stay whole,
   * so it is hidden only after the text that introduces it.
   */
  private static final Pattern ORDINARY = Pattern.compile("(?s).{0,5}|[a-z_]+|[A-Z_]+|\\d+");

  /** In each, the first group is what stays before the mask. */
  private static final Map<String, Pattern> SECRETS = new ConcurrentHashMap<>();

  private Redaction() {}

  /** From now on, hides the passwords in this URL or command. */
  public static void hideThoseIn(String urlOrCommand) {
    String rest = Passwords.removed(urlOrCommand);
    for (Passwords.Found found : Passwords.in(urlOrCommand)) {
      add(inAnyEscaping(found.before()), found.value());
      // One that is also the name of the user or the database is no secret there.
      if (!rest.contains(found.value())) {
        hide(found.value());
      }
    }
  }

  /** From now on, hides this password. */
  public static void hide(String password) {
    if (!ORDINARY.matcher(password).matches()) {
      add("", password);
    }
  }

  private static void add(String before, String password) {
    if (!password.isEmpty()) {
      SECRETS.computeIfAbsent(
          "(" + before + ")" + inAnyEscaping(password) + "(?![A-Za-z0-9])", Pattern::compile);
    }
  }

  /** A pattern for the text as it is, and as JSON, XML, HTML, a URL or a shell would spell it. */
  private static String inAnyEscaping(String text) {
    return text.codePoints()
        .mapToObj(Character::toString)
        .map(
            character ->
                character.matches("[A-Za-z0-9]")
                    ? character
                    : "(?:&#?\\w{2,6};|(?:%\\p{XDigit}{2})+?|'\\\\{1,2}''|\\\\{0,3}"
                        + Pattern.quote(character)
                        + ")")
        .collect(joining());
  }

  public static String of(String text) {
    String clean = text;
    for (Pattern secret : SECRETS.values()) {
      clean = secret.matcher(clean).replaceAll("$1" + MASK);
    }
    return clean;
  }

  public static PrintWriter of(PrintWriter out) {
    return new PrintWriter(out, true) {
      @Override
      public void write(String text, int offset, int length) {
        String clean = of(text.substring(offset, offset + length));
        super.write(clean, 0, clean.length());
      }

      @Override
      public void write(char[] text, int offset, int length) {
        write(new String(text, offset, length));
      }
    };
  }

  /** For standard error, to which drivers write their own logs. */
  public static PrintStream of(PrintStream out) {
    return new PrintStream(out, true, UTF_8) {
      @Override
      public void write(byte[] bytes, int offset, int length) {
        String text = new String(bytes, offset, length, UTF_8);
        String clean = of(text);
        if (clean.equals(text)) {
          super.write(bytes, offset, length);
        } else {
          byte[] redacted = clean.getBytes(UTF_8);
          super.write(redacted, 0, redacted.length);
        }
      }
    };
  }
}
