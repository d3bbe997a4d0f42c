package eqgen.dialect;

import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How an engine's errors are read.
 *
 * @param format a template over the SQL {state}, the vendor's {code} and the {message}
 * @param noise what the driver puts around the engine's own message; a group called {@code detail}
 *     is kept, on a line of its own
 * @param classes patterns that are looked for in the formatted text; the first class wins
 * @param missingFeature patterns for the errors by which a build says that it lacks some syntax or
 *     function
 * @param denied patterns for the errors by which a server says that our login lacks a right
 */
public record Errors(
    String format,
    List<Pattern> noise,
    Map<ErrorClass, List<Pattern>> classes,
    List<Pattern> missingFeature,
    List<Pattern> denied)
    implements Serializable {

  /** The engine's own words in a driver's message. */
  public String bare(String message) {
    String bare = message;
    for (Pattern pattern : noise) {
      bare =
          pattern
              .matcher(bare)
              .replaceFirst(pattern.pattern().contains("(?<detail>") ? "\n${detail}" : "");
    }
    return bare.strip();
  }

  public String text(@Nullable String state, int code, String message) {
    return format
        .replace("{state}", Objects.requireNonNullElse(state, "-"))
        .replace("{code}", Integer.toString(code))
        .replace("{message}", bare(message));
  }

  public ErrorClass classify(String text) {
    // Engines pass the system's words on inside errors of any class, even fatal ones.
    if (TextFiles.isFullDisk(text)) {
      return ErrorClass.LIMIT;
    }
    for (Map.Entry<ErrorClass, List<Pattern>> entry : classes.entrySet()) {
      if (entry.getValue().stream().anyMatch(pattern -> pattern.matcher(text).find())) {
        return entry.getKey();
      }
    }
    return ErrorClass.ERROR;
  }

  /** Whether the error says that this build of the engine cannot do what was asked. */
  public boolean lacksFeature(String text) {
    return Set.of(ErrorClass.UNSUPPORTED, ErrorClass.OUTSIDE_ONLY).contains(classify(text))
        || Sequences.any(missingFeature, pattern -> pattern.matcher(text).find());
  }

  public boolean lacksRight(String text) {
    return Sequences.any(denied, pattern -> pattern.matcher(text).find());
  }
}
