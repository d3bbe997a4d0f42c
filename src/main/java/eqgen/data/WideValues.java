package eqgen.data;

import com.google.common.base.CharMatcher;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredColumn;
import eqgen.dialect.SchemaRules;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Values from the rest of a type's range: fractions of a second, large amounts, epoch times, long
 * strings and accents. Each is made from an ordinary value, so that it stays near the conditions
 * that this value was chosen for.
 */
public final class WideValues {
  private static final List<Long> AMOUNTS =
      List.of(
          10L,
          100L,
          255L,
          1_000L,
          32_768L,
          100_000L,
          1_000_000L,
          5_000_000L,
          16_777_217L,
          30_000_000L,
          3_000_000_000L);

  /** Past what a 32-bit integer holds, and past what a float holds exactly. */
  private static final List<Long> IDS = List.of(3_000_000_000L, 1L << 53);

  private static final List<Long> EPOCHS =
      List.of(999_999_998L, 1_709_251_198L, 1_709_251_198_000L);
  private static final List<Integer> LENGTHS = List.of(20, 70, 300, 300, 1_100, 5_000);

  /** SQLite rounds to milliseconds, so the last one would be in the next second there. */
  private static final List<String> FRACTIONS = List.of(".5", ".25", ".001", ".999", ".999999");

  private static final Pattern NAMES_A_TIME =
      Pattern.compile("(_at|[a-z]At|_on|(^|_)ts)$|(?i:time|date|epoch|created|modified|expir)");
  private static final Pattern NAMES_AN_ID = Pattern.compile("(?i:(^|_)id)$|[a-z]Id$");
  private static final Pattern PRECISION = Pattern.compile("\\(\\s*(\\d{1,4})");
  private static final String UNACCENTED = "aeioucnAEIOUCN";
  private static final String ACCENTED = "áéíöüçñÁÉÍÖÜÇÑ";

  private final DeclaredColumn column;
  private final ColumnDomain domain;
  private final boolean flexible;

  public WideValues(DeclaredColumn column, SchemaRules rules) {
    this.column = column;
    domain = new ColumnDomain(column, rules);
    flexible = rules.values().flexible();
  }

  /**
   * A change that gives values which real data has. It keeps different values different, and may
   * not suit the column.
   */
  public UnaryOperator<Value> plausible(Dice dice) {
    return switch (domain.kind()) {
      case INT, DECIMAL, FLOAT -> larger(dice);
      case TIMESTAMP, TIME -> withFraction(dice);
      case TEXT -> ofText(dice.chance(0.6) ? longer(dice) : accented(dice), dice);
      default -> UnaryOperator.identity();
    };
  }

  /** A change of text that some collations take for none. */
  public UnaryOperator<Value> nearlyEqual(Dice dice) {
    return ofText(accented(dice), dice);
  }

  /** A text column may hold dates or JSON, which must stay what they are. */
  private UnaryOperator<Value> ofText(UnaryOperator<String> change, Dice dice) {
    UnaryOperator<Value> moment = withFraction(dice);
    return value ->
        Dates.parse(value).isPresent()
            ? moment.apply(value)
            : value instanceof Value.Text plain && !plain.value().matches("(?s)[\\[{].*")
                ? new Value.Text(change.apply(plain.value()))
                : value;
  }

  /** The largest and the smallest value of a numeric type, where it has them. */
  public List<Value> limits() {
    return largest().stream()
        .flatMap(
            most ->
                Stream.of(
                    most,
                    domain.kind() == Kind.INT
                        ? most.negate().subtract(BigDecimal.ONE)
                        : most.negate()))
        .map(ColumnDomain::of)
        .toList();
  }

  private Optional<BigDecimal> largest() {
    String type = column.type().toLowerCase(Locale.ROOT);
    Matcher precision = PRECISION.matcher(type);
    if (domain.kind() == Kind.INT && !type.matches("(year|bit).*")) {
      int bits =
          flexible || isDeclaredBig()
              ? 64
              : type.contains("tiny")
                  ? 8
                  : type.matches(".*(small|int2).*") ? 16 : type.contains("medium") ? 24 : 32;
      boolean unsigned = bits < 64 && type.matches("u.*|.*unsigned.*");
      return Optional.of(
          BigDecimal.valueOf(2).pow(unsigned ? bits : bits - 1).subtract(BigDecimal.ONE));
    }
    return domain.kind() == Kind.DECIMAL && !flexible && precision.find()
        ? Optional.of(
            BigDecimal.TEN
                .pow(Integer.parseInt(precision.group(1)))
                .subtract(BigDecimal.ONE)
                .movePointLeft(domain.scale()))
        : Optional.empty();
  }

  private boolean isDeclaredBig() {
    return column.type().matches("(?i).*(big|huge|long|int8|int64).*");
  }

  /**
   * An amount stays under a hundredth of an integer type's limit, so that it can be doubled or
   * turned into cents.
   */
  private UnaryOperator<Value> larger(Dice dice) {
    boolean whole = domain.kind() == Kind.INT;
    double limit = largest().map(BigDecimal::doubleValue).orElse(1e9);
    double most =
        whole
            ? Math.max(100, Math.min(limit, isDeclaredBig() ? limit : Integer.MAX_VALUE) / 100)
            : limit / 5;
    List<Long> bases = Sequences.filter(AMOUNTS, amount -> amount <= most);
    if (whole && dice.chance(0.6)) {
      List<Long> byName =
          NAMES_A_TIME.matcher(column.name()).find()
              ? EPOCHS
              : NAMES_AN_ID.matcher(column.name()).find() ? IDS : List.of();
      List<Long> held = Sequences.filter(byName, number -> number < limit * 0.9);
      bases = held.isEmpty() ? bases : held;
    }
    if (bases.isEmpty()) {
      return UnaryOperator.identity();
    }
    // The larger ones show most of what the smaller ones do.
    BigDecimal base =
        BigDecimal.valueOf(bases.get(Math.max(dice.below(bases.size()), dice.below(bases.size()))))
            .add(
                domain.scale() >= 2 && dice.chance(0.5) ? new BigDecimal("0.01") : BigDecimal.ZERO);
    return value ->
        ColumnDomain.number(value)
            .filter(number -> number.abs().compareTo(base) < 0)
            .map(
                number ->
                    ColumnDomain.of(number.signum() < 0 ? number.subtract(base) : number.add(base)))
            .orElse(value);
  }

  private UnaryOperator<Value> withFraction(Dice dice) {
    String fraction = FRACTIONS.get(dice.below(FRACTIONS.size() - (flexible ? 1 : 0)));
    boolean lastSecond = dice.chance(0.3);
    return value -> {
      String text = Value.bare(value);
      return text.matches("(.*[ T])?\\d\\d:\\d\\d:\\d\\d")
          ? new Value.Text((lastSecond ? text.replaceFirst(".{8}$", "23:59:59") : text) + fraction)
          : value;
    };
  }

  /** With the padding in front, strings differ only at their ends. */
  private UnaryOperator<String> longer(Dice dice) {
    int length = Math.min(domain.length(), dice.pick(LENGTHS));
    boolean inFront = dice.chance(0.4);
    return text -> {
      String padding = Value.bare(ColumnDomain.letters(Math.max(0, length - text.length())));
      return inFront ? padding + text : text + padding;
    };
  }

  /** The first letter that can have an accent gets one. */
  private static UnaryOperator<String> accented(Dice dice) {
    String otherwise = dice.pick(List.of("é", "é", "語"));
    return text -> {
      int at = CharMatcher.anyOf(UNACCENTED).indexIn(text);
      return at < 0
          ? text + otherwise
          : text.substring(0, at)
              + ACCENTED.charAt(UNACCENTED.indexOf(text.charAt(at)))
              + text.substring(at + 1);
    };
  }
}
