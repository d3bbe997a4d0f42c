package eqgen.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredColumn;
import eqgen.dialect.SchemaRules;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values that suit a column's type. Dates and the like are text, which engines convert. */
public final class ColumnDomain {
  private static final Pattern SIZE =
      Pattern.compile("\\(\\s*(\\d{1,9})\\s*(?:,\\s*(\\d{1,4})\\s*)?\\)");
  private static final Pattern NUMBER =
      Pattern.compile("-?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][+-]?\\d{1,2})?");
  private static final Pattern UUID_TEXT =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  private static final int ANY_SCALE = 9;

  private static final List<Value> INTEGERS = numbers("1 2 3 0 -1 4 5 -3 10");
  private static final List<Value> FRACTIONS =
      numbers("1 2 1.5 0 3 -1 0.5 2.25 -2.5 0.1 0.2 3.14159");
  private static final List<Value> STRINGS =
      texts("a", "b", "c", "A", "", "ab", "B", "a ", " a", "1", "10", "2");
  private static final List<Value> DAYS =
      texts("2020-01-01", "2020-01-02", "2020-02-29", "2021-01-01", "2020-12-31", "1999-07-15");
  private static final List<Value> MOMENTS =
      texts(
          "2020-01-01 00:00:00",
          "2020-01-01 12:30:00",
          "2020-01-02 00:00:00",
          "2020-02-29 23:59:59",
          "2021-01-01 08:15:30",
          "1999-07-15 18:00:00");
  private static final List<Value> DOCUMENTS =
      texts("{}", "{\"a\": 1}", "{\"a\": \"b\"}", "{\"a\": null}", "[]", "[1, 2]");
  private static final List<Value> UUIDS = List.of(uuid(1), uuid(2), uuid(3), uuid(4), uuid(5));

  /** For a type that we do not know: the engine will take some of these, or none. */
  private static final List<Value> GUESSES =
      texts(
          "1",
          "2",
          "0",
          "a",
          "b",
          "{}",
          "{1}",
          "{1,2}",
          "{a}",
          "[]",
          "[1]",
          "[1, 2]",
          "[a]",
          "[1,3)",
          "(1,2)",
          "(1)",
          "(1,2,3)",
          "(1,2,3,4)",
          "(1,2,3,4,5)",
          "10.0.0.1",
          "10.0.0.2",
          "2020-01-01",
          "12:30:00",
          "[2020-01-01,2020-01-03)",
          "00:00:00:00:00:01");

  private final Kind kind;
  private final boolean known;
  private final boolean flexible;
  private final boolean positive;
  private final int length;
  private final int scale;
  private final @Nullable Containers containers;

  public ColumnDomain(DeclaredColumn column, SchemaRules rules) {
    known = column.kind() != null;
    kind = column.kind() == null ? Kind.ANY : column.kind();
    flexible = rules.values().flexible();
    positive = column.origin() == DeclaredColumn.Filling.COUNTER;
    containers =
        !flexible && (kind == Kind.LIST || kind == Kind.RANGE || kind == Kind.STRUCT)
            ? new Containers(column, rules)
            : null;
    Matcher size = SIZE.matcher(column.type());
    boolean sized = size.find();
    length =
        sized && kind == Kind.TEXT && !flexible
            ? Integer.parseInt(size.group(1))
            : Integer.MAX_VALUE;
    scale =
        kind == Kind.INT || kind == Kind.BOOL
            ? 0
            : sized && kind == Kind.DECIMAL
                ? Integer.parseInt(Objects.requireNonNullElse(size.group(2), "0"))
                : ANY_SCALE;
  }

  /** ANY for a type that we do not know. */
  public Kind kind() {
    return kind;
  }

  public boolean isDated() {
    return kind == Kind.DATE || kind == Kind.TIMESTAMP;
  }

  /** The most characters that a string may have. */
  int length() {
    return length;
  }

  /** A list of just these items, if the column holds lists. */
  Optional<Value> listOf(List<Value> items) {
    return containers == null || kind != Kind.LIST
        ? Optional.empty()
        : Optional.of(containers.listOf(items));
  }

  /** How many digits a number may have after its point. */
  public int scale() {
    return Math.min(scale, ANY_SCALE);
  }

  /** For a list, a range or a struct, some that hold these values. */
  public List<Value> holding(List<Value> items) {
    return containers == null ? List.of() : containers.of(items);
  }

  /** A few values that suit the type, the simplest first. */
  public List<Value> plain() {
    if (containers != null) {
      return containers.of(List.of());
    }
    List<Value> values =
        switch (kind) {
          case BOOL -> numbers("0 1");
          case INT -> INTEGERS;
          case DECIMAL, FLOAT -> FRACTIONS;
          case TEXT -> STRINGS;
          case BLOB ->
              Stream.of("61", "62", "", "00", "6162").<Value>map(Value.Bytes::new).toList();
          case DATE -> DAYS;
          case TIMESTAMP -> MOMENTS;
          case TIME -> texts("00:00:00", "12:30:00", "08:00:00", "23:59:59", "12:00:00");
          case INTERVAL -> texts("1 day", "2 days", "0 days", "1 month", "-2 hours");
          case UUID -> UUIDS;
          case JSON -> DOCUMENTS;
          default ->
              flexible || (known && kind == Kind.ANY)
                  ? Stream.concat(
                          numbers("1 2 0 1.5 -1").stream(), texts("a", "b", "A", "1", "").stream())
                      .toList()
                  : GUESSES;
        };
    return values.stream().map(this::fit).flatMap(Optional::stream).toList();
  }

  public static List<Value> moments() {
    return Stream.concat(DAYS.stream(), MOMENTS.stream()).toList();
  }

  /** A string in which neighbouring characters differ, so that a cut in the wrong place shows. */
  public static Value letters(int length) {
    return new Value.Text(
        "abcdefghijklmnopqrstuvwxyz".repeat(length / 26 + 1).substring(0, length));
  }

  public static List<Value> documents() {
    return DOCUMENTS;
  }

  /** The value as this column would hold it, if it can. */
  public Optional<Value> fit(Value value) {
    if (positive && number(value).filter(number -> number.signum() <= 0).isPresent()) {
      return Optional.empty();
    } else if (kind == Kind.INT && value instanceof Value.Int integer) {
      return integer.value().bitLength() < Long.SIZE ? Optional.of(value) : Optional.empty();
    }
    if (containers != null
        && kind == Kind.LIST
        && !(value instanceof Value.Null)
        && !Value.bare(value).matches("(?s)[\\[{].*")) {
      return listOf(List.of(value));
    }
    Optional<BigDecimal> number = kind == Kind.TEXT ? Optional.empty() : number(value);
    if (value instanceof Value.Null
        || (value instanceof Value.Bytes && (kind == Kind.BLOB || kind == Kind.ANY))) {
      return Optional.of(value);
    } else if (kind == Kind.BOOL) {
      return number
          .filter(n -> n.signum() == 0 || n.compareTo(BigDecimal.ONE) == 0)
          .map(n -> flexible ? of(n) : new Value.Bool(n.signum() != 0));
    } else if (kind.isNumber()) {
      return number
          .filter(
              n ->
                  n.stripTrailingZeros().scale() <= scale
                      && n.toBigInteger().bitLength() < Long.SIZE)
          .map(ColumnDomain::of);
    } else if (value instanceof Value.Bytes) {
      return Optional.empty();
    }
    Value.Text text = value instanceof Value.Text given ? given : new Value.Text(value.show());
    if (kind == Kind.TEXT) {
      return text.value().length() <= length ? Optional.of(text) : Optional.empty();
    } else if ((flexible && !(isDated() && value instanceof Value.Text))
        || (known && kind == Kind.ANY)) {
      return Optional.of(value);
    }
    return switch (kind) {
      case DATE -> Dates.parse(value).map(Dates::day);
      case TIMESTAMP ->
          Dates.parse(value).map(moment -> Dates.hasTime(value) ? value : Dates.second(moment));
      case UUID -> UUID_TEXT.matcher(text.value()).matches() ? Optional.of(text) : Optional.empty();
      case BLOB ->
          Optional.of(
              new Value.Bytes(
                  HexFormat.of().withUpperCase().formatHex(text.value().getBytes(UTF_8))));
      default -> Optional.of(text);
    };
  }

  /** A value like this one, and another for each step, as far as the type has room. */
  public Value near(Value value, int step) {
    if (value instanceof Value.Bytes bytes) {
      return new Value.Bytes(
          bytes.hex() + HexFormat.of().withUpperCase().toHexDigits((short) step));
    }
    Optional<BigDecimal> number = number(value);
    if (number.isPresent()) {
      return fit(of(number.get().add(BigDecimal.valueOf(step)))).orElse(value);
    }
    Optional<LocalDateTime> moment = Dates.parse(value).map(start -> start.plusDays(step));
    if (moment.isPresent()) {
      return Dates.hasTime(value) ? Dates.second(moment.get()) : Dates.day(moment.get());
    } else if (!(value instanceof Value.Text text) || step == 0) {
      return value;
    } else {
      int size = Math.abs(step);
      String suffix = Integer.toString(size + 9, Character.MAX_RADIX);
      return switch (kind) {
        case UUID -> uuid(size);
        case TIME -> new Value.Text(LocalTime.ofSecondOfDay(size % 1440 * 60L) + ":00");
        case INTERVAL -> new Value.Text(step + " days");
        case JSON -> new Value.Text("{\"a\": " + step + "}");
        case TEXT ->
            new Value.Text(
                text.value()
                        .substring(
                            0,
                            Math.max(0, Math.min(text.value().length(), length - suffix.length())))
                    + suffix);
        default -> flexible ? new Value.Text(text.value() + suffix) : value;
      };
    }
  }

  /** The number that a value is or spells. */
  public static Optional<BigDecimal> number(Value value) {
    if (value instanceof Value.Int integer) {
      return Optional.of(new BigDecimal(integer.value()));
    } else if (value instanceof Value.Decimal decimal) {
      return Optional.of(decimal.value());
    } else if (value instanceof Value.Bool truth) {
      return Optional.of(truth.value() ? BigDecimal.ONE : BigDecimal.ZERO);
    }
    String text =
        value instanceof Value.Text string
            ? string.value()
            : value instanceof Value.Real ? value.show() : "";
    return !text.isEmpty() && text.charAt(0) <= '9' && NUMBER.matcher(text).matches()
        ? Optional.of(new BigDecimal(text))
        : Optional.empty();
  }

  public static Value of(BigDecimal number) {
    BigDecimal bare = number.stripTrailingZeros();
    return bare.scale() <= 0 ? new Value.Int(bare.toBigInteger()) : new Value.Decimal(bare);
  }

  private static Value uuid(int number) {
    return new Value.Text(new UUID(0, number).toString());
  }

  private static List<Value> numbers(String numbers) {
    return Splitter.on(' ').splitToStream(numbers).map(text -> of(new BigDecimal(text))).toList();
  }

  private static List<Value> texts(String... texts) {
    return Arrays.stream(texts).<Value>map(Value.Text::new).toList();
  }
}
