package eqgen.dialect;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * How to open an empty database, and how to class its errors.
 *
 * @param init statements that each new connection runs
 * @param version a query for the engine's version and, in a second column, its source id
 * @param maxRows a result with more rows is not compared
 * @param noise what the driver puts before the engine's own message
 * @param errors patterns that are looked for in the engine's message; the first class wins
 */
public record Connector(
    String driver,
    String url,
    Map<String, String> properties,
    List<String> init,
    String version,
    int maxRows,
    List<Pattern> noise,
    Map<ErrorClass, List<Pattern>> errors)
    implements Serializable {

  public String withoutNoise(String message) {
    String bare = message;
    for (Pattern pattern : noise) {
      bare = pattern.matcher(bare).replaceFirst("");
    }
    return bare.strip();
  }

  public ErrorClass classify(String message) {
    for (Map.Entry<ErrorClass, List<Pattern>> entry : errors.entrySet()) {
      if (entry.getValue().stream().anyMatch(pattern -> pattern.matcher(message).find())) {
        return entry.getKey();
      }
    }
    return ErrorClass.ERROR;
  }
}
