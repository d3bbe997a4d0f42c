package eqgen.data;

import eqgen.core.Value;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Dates and times as the text that every engine reads. */
public final class Dates {
  private static final Pattern MOMENT =
      Pattern.compile(
          "(\\d{4})-(\\d\\d)-(\\d\\d)(?:["
              + " T](\\d\\d):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?(?:Z|[+-]\\d\\d(?::?\\d\\d)?)?)?");

  private static final int DAY_LENGTH = "2020-01-01".length();

  private Dates() {}

  /** The moment that a value names, to the second, if it is a real date with or without a time. */
  public static Optional<LocalDateTime> parse(Value value) {
    if (!(value instanceof Value.Text text) || text.value().length() < DAY_LENGTH) {
      return Optional.empty();
    }
    Matcher match = MOMENT.matcher(text.value());
    if (!match.matches()) {
      return Optional.empty();
    }
    int[] fields = new int[6];
    Arrays.setAll(
        fields, i -> match.group(i + 1) == null ? 0 : Integer.parseInt(match.group(i + 1)));
    try {
      return Optional.of(
          LocalDateTime.of(fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]));
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  /** Whether a value that {@link #parse} takes has a time of day. */
  public static boolean hasTime(Value value) {
    return value instanceof Value.Text text && text.value().length() > DAY_LENGTH;
  }

  public static Value.Text day(LocalDateTime moment) {
    return new Value.Text(moment.toLocalDate().toString());
  }

  public static Value.Text second(LocalDateTime moment) {
    LocalTime time = moment.toLocalTime();
    return new Value.Text(moment.toLocalDate() + " " + time + (time.getSecond() == 0 ? ":00" : ""));
  }
}
