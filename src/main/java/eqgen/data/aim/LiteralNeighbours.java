package eqgen.data.aim;

import com.github.curiousoddman.rgxgen.RgxGen;
import com.github.curiousoddman.rgxgen.config.RgxGenOption;
import com.github.curiousoddman.rgxgen.config.RgxGenProperties;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import eqgen.core.Printable;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dates;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses values from the literals and functions of a condition: 99 and 101 for {@code > 100}, 'ab'
 * and 'Ab' for {@code LIKE 'ab%'}. The engine later tells which of them pass.
 */
final class LiteralNeighbours {
  private static final int MAX_LITERALS = 24;
  private static final int MAX_PATTERN = 1000;
  private static final Pattern HUGE_COUNT = Pattern.compile("\\{[\\d,]*\\d{4}|}\\)\\{\\d\\d");
  private static final Pattern DATE_WORD =
      Pattern.compile(".*(date|time|julian|epoch).*|extract|age|to_char|year|month|day|interval");
  private static final Pattern PARTIAL_DATE = Pattern.compile("(\\d{4})-(\\d\\d)?(?:-(\\d\\d))?.*");
  private static final Pattern JSON_PATH = Pattern.compile("\\$((\\.\\w+)|(\\[\\d]))+");
  private static final Pattern CHARACTER_CLASS = Pattern.compile("\\[[^^!\\]][^\\]]*]");

  private LiteralNeighbours() {}

  /** Whether the condition uses its strings as dates, going by its functions and literals. */
  static boolean meansDates(Condition condition) {
    return condition.words().stream().anyMatch(word -> DATE_WORD.matcher(word).matches())
        || condition.literals().stream().anyMatch(literal -> start(literal).isPresent());
  }

  static boolean meansJson(Condition condition) {
    return condition.words().stream()
        .anyMatch(word -> word.startsWith("json") || word.startsWith("->") || word.equals("@"));
  }

  /** What lies next to the literals, and what nearly matches them. */
  static List<Value> around(Condition condition, ColumnDomain domain) {
    List<Value> literals = condition.literals().stream().limit(MAX_LITERALS).toList();
    boolean computed = !condition.isPlain() || condition.test() == Condition.Test.NONE;
    List<Value> values = new ArrayList<>();
    for (Value literal : literals) {
      ColumnDomain.number(literal).ifPresent(number -> values.addAll(neighbours(number, computed)));
      if (literal instanceof Value.Text text) {
        if (condition.test() == Condition.Test.PATTERN) {
          values.addAll(texts(instances(text.value()).flatMap(LiteralNeighbours::withOtherCase)));
        }
        values.addAll(texts(nearMisses(text.value())));
        start(text).ifPresent(moment -> values.addAll(datesAround(moment)));
      }
    }
    if (computed && !domain.kind().isNumber()) {
      values.addAll(byPosition(literals));
    }
    return values;
  }

  /** A number and the nearest few to it; nothing for any other value. */
  static Stream<Value> nearest(Value literal) {
    return ColumnDomain.number(literal).stream()
        .flatMap(number -> neighbours(number, false).stream().limit(4));
  }

  private static List<Value> neighbours(BigDecimal number, boolean computed) {
    List<BigDecimal> steps =
        new ArrayList<>(List.of(BigDecimal.ZERO, BigDecimal.ONE, new BigDecimal("0.5")));
    steps.add(BigDecimal.ONE.movePointLeft(Math.max(2, number.scale() + 1)));
    steps.add(BigDecimal.ONE.movePointLeft(Math.max(0, number.scale())));
    List<BigDecimal> numbers = new ArrayList<>();
    steps.forEach(step -> numbers.addAll(List.of(number.add(step), number.subtract(step))));
    numbers.add(number.setScale(0, RoundingMode.FLOOR));
    numbers.add(number.setScale(0, RoundingMode.CEILING));
    if (computed) {
      numbers.add(number.negate());
    }
    return numbers.stream().map(ColumnDomain::of).toList();
  }

  /**
   * Strings that match the condition's regular expression, as a CHECK on a colour or an address
   * needs.
   */
  static List<Value> matching(Condition condition) {
    if (condition.words().stream().noneMatch(word -> word.matches("!?~\\*?|rlike|regexp\\w*"))) {
      return List.of();
    }
    return texts(
        strings(condition.literals())
            .filter(text -> text.length() < MAX_PATTERN && !HUGE_COUNT.matcher(text).find())
            .limit(MAX_LITERALS)
            .flatMap(pattern -> generated(pattern).stream())
            .filter(Printable::isPrintable));
  }

  private static List<String> generated(String pattern) {
    RgxGenProperties properties = new RgxGenProperties();
    RgxGenOption.INFINITE_PATTERN_REPETITION.setInProperties(properties, 3);
    try {
      RgxGen generator =
          RgxGen.parse(
              properties,
              pattern
                  .replace("[:alpha:]", "a-z")
                  .replace("[:alnum:]", "a-z0-9")
                  .replace("[:digit:]", "0-9")
                  .replace("[:xdigit:]", "0-9a-f")
                  .replace("[:lower:]", "a-z")
                  .replace("[:upper:]", "A-Z")
                  .replace("[:space:]", " "));
      Random random = new Random(0);
      return Stream.generate(() -> generator.generate(random)).limit(8).toList();
    } catch (RuntimeException unknownSyntax) {
      // The engines' regular expressions go beyond the library's; the other guesses remain.
      return List.of();
    }
  }

  /**
   * For a column whose text is taken apart: common formats, and numbers joined by the condition's
   * separators.
   */
  static List<Value> formats(Condition condition) {
    return texts(
        Stream.concat(
            Stream.of(
                "1.2.3",
                "1.0.0",
                "2.0.0",
                "2020-01-01",
                "a@example.com",
                "https://example.com/a",
                "10.0.0.1",
                new UUID(0, 1).toString(),
                "{\"a\": 1}"),
            strings(condition.literals())
                .filter(text -> text.matches("\\W{1,2}"))
                .limit(3)
                .flatMap(
                    separator ->
                        Stream.of("1 2 3 4", "2 1 0 0", "a 2", "a b 3")
                            .map(parts -> parts.replace(" ", separator)))));
  }

  private static Stream<String> withOtherCase(String text) {
    return Stream.of(text, text.toUpperCase(Locale.ROOT), text.toLowerCase(Locale.ROOT));
  }

  private static Stream<String> nearMisses(String text) {
    int last = text.isEmpty() ? 0 : text.offsetByCodePoints(text.length(), -1);
    return Stream.concat(
        withOtherCase(text),
        Stream.of(
            text + "a",
            "a" + text,
            text + " ",
            " " + text,
            text + "0",
            text.substring(0, last),
            text + text));
  }

  /**
   * Strings that match a pattern of LIKE, GLOB, full-text search or a regular expression, or
   * nearly.
   */
  private static Stream<String> instances(String pattern) {
    String simple =
        CHARACTER_CLASS
            .matcher(pattern)
            .replaceAll(match -> Matcher.quoteReplacement(match.group().substring(1, 2)));
    String regular =
        simple
            .replace("\\d", "1")
            .replace("\\w", "a")
            .replace(".*", "")
            .replaceAll("[\\^$()+?*\\\\\"]", "");
    List<String> instances = new ArrayList<>();
    for (String many : List.of("", "a", "0", " b ")) {
      for (String one : List.of("x", "_", "1", "", "xx")) {
        instances.add(filled(simple, many, one));
      }
    }
    String core = instances.get(0);
    instances.addAll(nearMisses(core).toList());
    instances.add(pattern.replaceAll("[\\\\!^#|]([%_])|%", "$1"));
    Splitter.onPattern("\\|| (AND|OR|NOT|NEAR) ").split(regular).forEach(instances::add);
    return instances.stream().distinct();
  }

  private static String filled(String pattern, String many, String one) {
    StringBuilder text = new StringBuilder();
    boolean escaped = false;
    for (int i = 0; i < pattern.length(); i++) {
      char character = pattern.charAt(i);
      if (escaped || "%*_?\\".indexOf(character) < 0) {
        text.append(character);
      } else if (character != '\\') {
        text.append(character == '%' || character == '*' ? many : one);
      }
      escaped = !escaped && character == '\\';
    }
    return text.toString();
  }

  /**
   * For substr() and its kind: strings of each length named, and each string at each place named.
   */
  private static List<Value> byPosition(List<Value> literals) {
    List<Value> values = new ArrayList<>();
    for (Value literal : literals) {
      if (literal instanceof Value.Int number
          && number.value().abs().compareTo(BigInteger.valueOf(BisectionRange.MAX_LENGTH)) < 0) {
        int place = Math.abs(number.value().intValue());
        IntStream.of(place, place + 1, place + 3)
            .forEach(length -> values.add(ColumnDomain.letters(length)));
        String padding = "0".repeat(Math.max(0, place - 1));
        values.addAll(
            texts(
                strings(literals)
                    .flatMap(text -> Stream.of(padding + text, text + padding, "a" + text + "b"))));
      }
    }
    values.addAll(texts(strings(literals).map(text -> "a" + text + "b")));
    return values;
  }

  /**
   * Values that may pass two conditions at once: strings joined, and dates moved to other years.
   */
  static List<Value> crossed(List<Condition> conditions, Collection<Value> found) {
    List<String> parts =
        conditions.stream()
            .filter(condition -> condition.test() == Condition.Test.PATTERN || !condition.isPlain())
            .flatMap(condition -> condition.rights().stream())
            .flatMap(term -> strings(term.literals()))
            .map(pattern -> filled(pattern, "", "x"))
            .distinct()
            .limit(5)
            .toList();
    List<Value> values = new ArrayList<>();
    parts.forEach(first -> parts.forEach(second -> values.add(new Value.Text(first + second))));
    values.add(new Value.Text(String.join(" ", parts)));
    List<Value> dates =
        found.stream().filter(value -> Dates.parse(value).isPresent()).limit(24).toList();
    IntStream years = dates.stream().mapToInt(date -> Dates.parse(date).orElseThrow().getYear());
    for (int year : years.distinct().limit(6).toArray()) {
      for (Value date : dates) {
        LocalDateTime moved = Dates.parse(date).orElseThrow().withYear(year);
        values.add(Dates.hasTime(date) ? Dates.second(moved) : Dates.day(moved));
      }
    }
    return values;
  }

  /** Documents that hold each literal at each path named. */
  static List<Value> documents(Condition condition) {
    List<Value> literals = condition.literals().stream().limit(MAX_LITERALS).toList();
    List<String> leaves = new ArrayList<>(List.of("1", "\"a\"", "null", "true", "[1, 2]"));
    for (Value literal : literals) {
      nearest(literal).forEach(near -> leaves.add(near.show()));
      strings(List.of(literal))
          .filter(text -> !text.startsWith("$"))
          .forEach(text -> leaves.add('"' + text.replaceAll("[\"\\\\]", "\\\\$0") + '"'));
    }
    List<Value> documents = new ArrayList<>();
    List<String> names = new ArrayList<>(strings(literals).toList());
    // As in a -> 'mail' ->> 'weekly' and in a #> '{mail,weekly}', keys in a row are a path.
    List<String> keys =
        strings(literals)
            .flatMap(
                text -> Splitter.on(',').trimResults(CharMatcher.anyOf("{} ")).splitToStream(text))
            .filter(text -> text.matches("[A-Za-z_]\\w*"))
            .toList();
    IntStream.rangeClosed(2, Math.min(4, keys.size()))
        .forEach(depth -> names.add("$." + String.join(".", keys.subList(0, depth))));
    for (String name : names) {
      String path = name.matches("\\w+") ? "$." + name : name;
      if (path.length() < 200 && JSON_PATH.matcher(path).matches()) {
        List<String> steps =
            Lists.reverse(Splitter.onPattern("[$.\\[]").omitEmptyStrings().splitToList(path));
        documents.addAll(
            texts(
                leaves.stream()
                    .map(leaf -> steps.stream().reduce(leaf, LiteralNeighbours::enclosed))));
      }
    }
    documents.addAll(ColumnDomain.documents());
    return documents;
  }

  private static String enclosed(String inner, String step) {
    return step.endsWith("]")
        ? "[" + "0, ".repeat(step.charAt(0) - '0') + inner + "]"
        : "{\"" + step + "\": " + inner + "}";
  }

  /** The first moment that a literal such as 2024-03-05, 2024-03 or 2024-% names. */
  private static Optional<LocalDateTime> start(Value literal) {
    Matcher match = PARTIAL_DATE.matcher(literal instanceof Value.Text text ? text.value() : "");
    if (!match.matches()) {
      return Optional.empty();
    }
    String month = Objects.requireNonNullElse(match.group(2), "01");
    String day = Objects.requireNonNullElse(match.group(3), "01");
    return Dates.parse(literal)
        .or(() -> Dates.parse(new Value.Text(match.group(1) + "-" + month + "-" + day)));
  }

  private static List<Value> datesAround(LocalDateTime moment) {
    return List.of(
        Dates.day(moment),
        Dates.second(moment),
        Dates.day(moment.plusDays(1)),
        Dates.day(moment.minusDays(1)),
        Dates.second(moment.plusSeconds(1)),
        Dates.second(moment.minusSeconds(1)),
        Dates.second(moment.plusHours(12)),
        Dates.second(moment.plusDays(1)),
        Dates.day(moment.plusMonths(1).minusDays(1)),
        Dates.day(moment.plusMonths(1)));
  }

  static Stream<String> strings(List<Value> values) {
    return values.stream()
        .flatMap(
            value -> value instanceof Value.Text text ? Stream.of(text.value()) : Stream.empty());
  }

  private static List<Value> texts(Stream<String> texts) {
    return texts.<Value>map(Value.Text::new).toList();
  }
}
