package eqgen.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import eqgen.core.TextFiles;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names of what one run makes on a server: "eqgen_", nine random hex digits, three that check
 * those, and four that count. So a name tells which run made it, and nobody else's name passes for
 * one. Safe for any thread.
 */
public final class RunNames {
  private static final Pattern NAME =
      Pattern.compile("(eqgen_[0-9a-f]{9})([0-9a-f]{3})[0-9a-f]{4}");

  private static final int COUNTS = 0xFFFF;

  private final Supplier<String> run =
      Suppliers.memoize(
          () -> {
            String random = "eqgen_" + secret().substring(0, 9);
            return random + check(random);
          });
  private final Set<String> inUse = new TreeSet<>();
  private int count;
  private @Nullable Path file;

  /** Thirty-two random hex digits. */
  public static String secret() {
    byte[] bytes = new byte[16];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  private static String check(String random) {
    return Hashing.crc32().hashString(random, UTF_8).toString().substring(0, 3);
  }

  /** The run that made the name, if one did. */
  public static Optional<String> runOf(String name) {
    Matcher match = NAME.matcher(name);
    return match.matches() && match.group(2).equals(check(match.group(1)))
        ? Optional.of(match.group(1) + match.group(2))
        : Optional.empty();
  }

  /** The text with one word in the place of all our names. */
  public static String anonymous(String text) {
    return NAME.matcher(text).replaceAll("eqgen");
  }

  public static boolean isSandbox(String name) {
    return name.endsWith("0000");
  }

  /** What all its names start with. */
  public String run() {
    return run.get();
  }

  /** A name for a namespace. It is on record before it is used, so that no kill can lose it. */
  public synchronized String next() {
    count = count % COUNTS + 1;
    return take(count);
  }

  public synchronized String sandbox() {
    return take(0);
  }

  private String take(int number) {
    String name = run() + HexFormat.of().toHexDigits((short) number);
    inUse.add(name);
    save();
    return name;
  }

  public synchronized void dropped(Collection<String> names) {
    if (inUse.removeAll(names)) {
      save();
    }
  }

  public synchronized List<String> inUse() {
    return List.copyOf(inUse);
  }

  /** From now on the file lists them, for as long as there are any. */
  public synchronized void recordIn(Path list) {
    file = list;
    save();
  }

  private void save() {
    if (file != null && inUse.isEmpty()) {
      TextFiles.delete(file);
    } else if (file != null) {
      TextFiles.write(
          file,
          "# If this run is dead, `eqgen clean --url URL` drops what is left of these.\n"
              + String.join("\n", inUse)
              + "\n");
    }
  }
}
