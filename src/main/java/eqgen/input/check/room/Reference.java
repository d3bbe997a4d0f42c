package eqgen.input.check.room;

import com.google.common.base.Splitter;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A use of a constant.
 *
 * @param path its dotted name, without any Companion
 * @param quote the SQL quote within which it stands, or a space
 */
record Reference(String written, List<String> path, char quote) {
  private static final Pattern PART = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

  /** {@code written} is such as Employee.TABLE, $TABLE or ${Employee.TABLE}. */
  static Reference of(String written, char quote) {
    String name =
        written.startsWith("${")
            ? written.substring(2, written.length() - 1)
            : written.replaceFirst("^\\$", "");
    List<String> path = Splitter.on('.').trimResults().splitToList(name);
    if (!path.stream().allMatch(part -> PART.matcher(part).matches())) {
      throw notConstant(written);
    }
    return new Reference(
        written,
        path.stream().filter(part -> path.size() == 1 || !part.equals("Companion")).toList(),
        quote);
  }

  static BadInputException notConstant(String written) {
    return new BadInputException(
        written + " is an expression, not a constant, so its value is not known");
  }

  String name() {
    return Sequences.last(path);
  }

  /** Whether the other path is this one with its outer classes. */
  boolean mayMean(List<String> other) {
    return other.size() >= path.size()
        && other.subList(other.size() - path.size(), other.size()).equals(path);
  }
}
