package eqgen.data.aim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dates;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes small random changes to one column's values, using the literals of the conditions on it.
 */
final class ValueMutator {
  private static final int MAX_LITERALS = 24;
  private static final int MAX_LENGTH = 300;
  private static final BigDecimal LARGEST = BigDecimal.TEN.pow(10);
  private static final List<String> ODD_CHARACTERS =
      List.of(
          " ", "\t", "\n", "'", "\"", "%", "_", "\\", ",", ".", "-", "/", "0", "9", "Z", "z", "é",
          "É", "€");
  private static final List<BigDecimal> ODD_NUMBERS =
      Stream.of(
              "1 2 10 100 1000 65536 2147483648 4294967296 0.5 0.25 0.1 0.05 0.005 0.045 0.0045"
                  .split(" ", -1))
          .map(BigDecimal::new)
          .toList();
  private static final Pattern PIECE = Pattern.compile("[\\p{L}\\p{N}]+|[^\\p{L}\\p{N}]");

  private final ColumnDomain domain;
  private final boolean dated;
  private final boolean json;
  private final List<BigDecimal> numbers = new ArrayList<>();
  private final List<String> strings = new ArrayList<>();

  /** {@code dated} and {@code json} tell what the column's strings are taken for. */
  ValueMutator(ColumnDomain domain, List<Condition> conditions, boolean dated, boolean json) {
    this.domain = domain;
    this.dated = dated;
    this.json = json;
    Set<String> pieces = new LinkedHashSet<>();
    for (Value literal :
        conditions.stream()
            .flatMap(condition -> condition.literals().stream())
            .distinct()
            .limit(MAX_LITERALS)
            .toList()) {
      ColumnDomain.number(literal).ifPresent(numbers::add);
      String text = Value.bare(literal);
      pieces.add(text);
      PIECE.matcher(text).results().limit(MAX_LITERALS).forEach(piece -> pieces.add(piece.group()));
    }
    strings.addAll(pieces);
  }

  /** A changed value; the same one if the column could not hold the change. */
  Value of(Value value, Dice dice) {
    Value changed = once(value instanceof Value.Null ? dice.pick(domain.plain()) : value, dice);
    return domain.fit(dice.chance(0.3) ? once(changed, dice) : changed).orElse(value);
  }

  private Value once(Value value, Dice dice) {
    Optional<LocalDateTime> moment = Dates.parse(value);
    if (dated && moment.isPresent()) {
      return moved(moment.get(), Dates.hasTime(value), dice);
    } else if (value instanceof Value.Text text
        && (domain.kind() == Kind.TEXT || domain.kind() == Kind.ANY || json)) {
      String changed = json ? document(text.value(), dice) : edited(text.value(), dice);
      // An edit may split a surrogate pair, which is not valid text.
      return changed.length() <= MAX_LENGTH && UTF_8.newEncoder().canEncode(changed)
          ? new Value.Text(changed)
          : value;
    }
    return ColumnDomain.number(value)
        .map(number -> stepped(number, dice))
        .filter(number -> number.abs().compareTo(LARGEST) <= 0)
        .map(ColumnDomain::of)
        .orElse(value);
  }

  private BigDecimal stepped(BigDecimal number, Dice dice) {
    BigDecimal other = dice.pick(numbers.isEmpty() || dice.chance(0.4) ? ODD_NUMBERS : numbers);
    BigDecimal few = BigDecimal.valueOf(dice.between(1, 20));
    return switch (dice.below(7)) {
      case 0 -> number.add(other);
      case 1 -> number.subtract(other);
      case 2 -> number.add(other.multiply(few));
      case 3 -> other.multiply(few);
      case 4 -> number.negate();
      default -> few;
    };
  }

  private Value moved(LocalDateTime moment, boolean hasTime, Dice dice) {
    LocalDateTime moved =
        switch (dice.below(7)) {
          case 0 -> moment.plusDays(dice.between(-7, 7));
          case 1 -> moment.plusMonths(dice.between(-12, 12));
          case 2 -> moment.plusYears(dice.between(-4, 4));
          case 3 -> moment.withDayOfMonth(1).minusDays(dice.between(0, 1));
          case 4 -> moment.withDayOfYear(1).minusDays(dice.between(0, 1));
          case 5 -> moment.withHour(dice.below(24)).withMinute(dice.below(60));
          default -> moment.plusDays(count(dice));
        };
    Value.Text second = Dates.second(moved);
    if (domain.kind() == Kind.DATE || (!hasTime && dice.chance(0.7))) {
      return Dates.day(moved);
    }
    return domain.kind() == Kind.TEXT && dice.chance(0.2)
        ? new Value.Text(second.value().replace(' ', 'T'))
        : second;
  }

  private String edited(String text, Dice dice) {
    int at =
        dice.chance(0.5) ? dice.below(text.length() + 1) : dice.chance(0.5) ? 0 : text.length();
    String before = text.substring(0, at);
    String after = text.substring(at);
    String rest = after.isEmpty() ? "" : after.substring(1);
    return switch (dice.below(9)) {
      case 0 -> before + rest;
      case 1 -> before + piece(dice) + rest;
      case 2 -> before + (piece(dice) + (dice.chance(0.5) ? "a" : "")).repeat(count(dice)) + after;
      case 3 -> before + "x".repeat(Math.max(1, count(dice) - text.length())) + after;
      case 4 -> "x".repeat(Math.max(0, count(dice) - 1)) + piece(dice);
      case 5 -> piece(dice);
      default -> before + piece(dice) + after;
    };
  }

  /** The JSON object with one more member, or else a new array. */
  private String document(String text, Dice dice) {
    if (text.startsWith("{") && text.length() > 2 && dice.chance(0.7)) {
      String key = piece(dice).replaceAll("\\W", "");
      return "{\"" + key + "\": " + leaf(dice) + ", " + text.substring(1);
    }
    return Stream.generate(() -> leaf(dice)).limit(count(dice)).collect(joining(", ", "[", "]"));
  }

  private String leaf(Dice dice) {
    return dice.chance(0.5) && !numbers.isEmpty()
        ? dice.pick(numbers).toPlainString()
        : '"' + piece(dice).replaceAll("[\"\\\\\\p{Cntrl}]", "") + '"';
  }

  private String piece(Dice dice) {
    if (!strings.isEmpty() && dice.chance(0.7)) {
      return dice.pick(strings);
    }
    // A number in a condition may be the code of a character, as in char(65).
    int code = dice.chance(0.2) ? count(dice) : 0;
    return code >= ' ' ? Character.toString(code) : dice.pick(ODD_CHARACTERS);
  }

  /** A small number, or one next to a literal. */
  private int count(Dice dice) {
    if (numbers.isEmpty() || dice.chance(0.3)) {
      return dice.between(1, 4);
    }
    int number = dice.pick(numbers).abs().min(BigDecimal.valueOf(MAX_LENGTH)).intValue();
    return Math.max(0, dice.chance(0.5) ? number : number + dice.between(-1, 1));
  }
}
