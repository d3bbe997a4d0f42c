package eqgen.core;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A column type of one engine.
 *
 * @param sql the declaration, with its collation
 * @param holds the kinds of value that are generated for it
 * @param collated whether it takes different strings as equal
 * @param restore a template that gives the expression {0} this type, or null if none can
 * @param edges its boundary values, beyond those that suit every type of its kind
 * @param unsigned whether it refuses negative numbers
 * @param notNull whether it has no NULL
 */
public record ColumnType(
    String name,
    String sql,
    Kind kind,
    List<Kind> holds,
    boolean collated,
    @Nullable String restore,
    List<Value> edges,
    boolean unsigned,
    boolean notNull,
    double weight) {
  private static final Pattern LENGTH =
      Pattern.compile("(?i)(?:CHAR|VARYING|TEXT) ?\\((\\d{1,9})\\)");

  /** As much of the text as its declared length allows. */
  public String fit(String text) {
    Matcher declared = LENGTH.matcher(sql);
    int length = text.codePointCount(0, text.length());
    int kept = declared.find() ? Math.min(length, Integer.parseInt(declared.group(1))) : length;
    return text.substring(0, text.offsetByCodePoints(0, kept));
  }

  /** A type of the user's that is not among the dialect's. No value is made up for it. */
  public static ColumnType foreign(String sql, Kind kind, boolean collated) {
    return new ColumnType(
        String.join(":", Words.of(kind), collated ? "collated" : "", sql),
        sql,
        kind,
        List.of(),
        collated,
        null,
        List.of(),
        false,
        false,
        0);
  }

  public boolean isForeign() {
    return holds.isEmpty();
  }
}
