package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.fuzz.Shard;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Checks numbers and durations that come from the command line. */
final class Ranges implements ITypeConverter<Duration> {
  private static final Pattern DURATION = Pattern.compile("(?i)(\\d{1,5}(?:\\.\\d+)?) ?([smh]?)");

  private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

  static void check(String flag, @Nullable Number value, Number low, Number high) {
    if (value != null
        && !(value.doubleValue() >= low.doubleValue()
            && value.doubleValue() <= high.doubleValue())) {
      String bound =
          value.doubleValue() > high.doubleValue() ? "at most " + high : "at least " + low;
      throw new BadInputException(flag + " must be " + bound + ", not " + value);
    }
  }

  @Override
  public Duration convert(String text) {
    Matcher match = DURATION.matcher(text.strip());
    if (!match.matches() || Double.parseDouble(match.group(1)) == 0) {
      throw new TypeConversionException(
          "expected a duration such as 90s, 30m or 2h, not '" + text + "'");
    }
    int unit =
        switch (match.group(2).toLowerCase(Locale.ROOT)) {
          case "h" -> 3600;
          case "m" -> 60;
          default -> 1;
        };
    return Duration.ofMillis(Math.round(Double.parseDouble(match.group(1)) * unit * 1000));
  }

  /** Reads I/N. */
  static Shard shard(String text) {
    Matcher match = SHARD.matcher(text.strip());
    if (!match.matches() || Integer.parseInt(match.group(1)) >= Integer.parseInt(match.group(2))) {
      throw new BadInputException(
          "--shard must be I/N with I from 0 to N - 1, such as 0/4, not '" + text + "'");
    }
    return new Shard(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
  }
}
