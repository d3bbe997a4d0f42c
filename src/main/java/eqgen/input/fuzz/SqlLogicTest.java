package eqgen.input.fuzz;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Reads a file in the format of sqllogictest, as SQLite and DuckDB write it. Expected results are
 * left out: the two sides are compared with each other.
 */
final class SqlLogicTest {
  /** A loop is run for only so many of its values. */
  private static final int LAPS = 3;

  private static final int MOST_LINES = 500_000;
  private static final int DEEPEST_LOOP = 20;

  /** DuckDB's names for groups of types, with a few of each. */
  private static final Map<String, String> TYPE_GROUPS =
      Map.of(
          "<signed>",
          "integer tinyint hugeint",
          "<unsigned>",
          "uinteger utinyint ubigint",
          "<integral>",
          "integer utinyint hugeint",
          "<numeric>",
          "integer double hugeint",
          "<alltypes>",
          "integer varchar double",
          "<compression>",
          "none");

  private static final Pattern LOOP = Pattern.compile("(?i)(concurrent)?(loop|foreach)\\s.*");

  /** A statement or a query that is expected to work, and its line. */
  record Entry(int line, String sql) {}

  private record Line(int number, String text) {}

  private final String engine;
  private final List<Entry> records = new ArrayList<>();
  private int expectedErrors;

  /** {@code engine} is the name that {@code skipif} and {@code onlyif} are compared with. */
  SqlLogicTest(String text, String engine) {
    this.engine = engine;
    List<Line> lines = new ArrayList<>();
    CharMatcher.is('\uFEFF')
        .trimLeadingFrom(text)
        .lines()
        .forEach(line -> lines.add(new Line(lines.size() + 1, line)));
    read(unrolled(lines, 0).iterator());
  }

  /** Whether the text opens as such a file does, and no script of SQL would. */
  static boolean looksLikeOne(Stream<String> lines) {
    return lines
        .map(line -> line.replace("\uFEFF", "").strip())
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .findFirst()
        .filter(
            line ->
                line.matches(
                    "(?i)(statement (ok|error)|query"
                        + " [A-Z]+|hash-threshold|require|skipif|onlyif)\\b.*"))
        .isPresent();
  }

  List<Entry> records() {
    return records;
  }

  int expectedErrors() {
    return expectedErrors;
  }

  private static List<Line> unrolled(List<Line> lines, int nesting) {
    List<Line> all = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (!LOOP.matcher(lines.get(i).text()).matches()) {
        all.add(lines.get(i));
        continue;
      } else if (nesting == DEEPEST_LOOP) {
        int line = lines.get(i).number();
        throw new BadInputException(
            "line " + line + ": loops are nested more than " + DEEPEST_LOOP + " deep");
      }
      int end = endOfLoop(lines, i);
      List<Line> body = unrolled(lines.subList(i + 1, end), nesting + 1);
      for (Map<String, String> lap : laps(words(lines.get(i).text()))) {
        if (all.size() < MOST_LINES) {
          body.forEach(line -> all.add(new Line(line.number(), filled(line.text(), lap))));
          all.add(new Line(0, ""));
        }
      }
      i = end;
    }
    return all;
  }

  private static int endOfLoop(List<Line> lines, int start) {
    int depth = 1;
    int end = start;
    while (depth > 0 && ++end < lines.size()) {
      String text = lines.get(end).text();
      depth += LOOP.matcher(text).matches() ? 1 : text.strip().equalsIgnoreCase("endloop") ? -1 : 0;
    }
    return end;
  }

  /** For {@code loop i 0 10}, {@code foreach t int text} or {@code foreach a,b 1,2 3,4}. */
  private static List<Map<String, String>> laps(List<String> words) {
    if (words.size() < 3) {
      return List.of();
    }
    List<String> names = Splitter.on(',').splitToList(words.get(1));
    List<Map<String, String>> laps = new ArrayList<>();
    for (String value : loopValues(words).limit(LAPS).toList()) {
      List<String> parts = names.size() == 1 ? List.of(value) : Splitter.on(',').splitToList(value);
      Map<String, String> lap = new HashMap<>();
      Streams.forEachPair(names.stream(), parts.stream(), lap::put);
      laps.add(lap);
    }
    return laps;
  }

  private static Stream<String> loopValues(List<String> words) {
    if (words.get(0).endsWith("loop")) {
      long first = Objects.requireNonNullElse(Longs.tryParse(words.get(2)), 0L);
      long end = Objects.requireNonNullElse(Longs.tryParse(Sequences.last(words)), 0L);
      return LongStream.range(first, end).mapToObj(Long::toString);
    }
    return words.stream()
        .skip(2)
        .filter(word -> !word.startsWith("!"))
        .map(word -> TYPE_GROUPS.getOrDefault(word.toLowerCase(Locale.ROOT), word))
        .flatMap(group -> words(group).stream());
  }

  private static String filled(String text, Map<String, String> lap) {
    String result = text;
    for (Map.Entry<String, String> variable : lap.entrySet()) {
      result =
          result
              .replace("${" + variable.getKey() + "}", variable.getValue())
              .replace("{" + variable.getKey() + "}", variable.getValue());
    }
    return result;
  }

  private static List<String> words(String line) {
    return Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(line);
  }

  private void read(Iterator<Line> lines) {
    boolean wanted = true;
    boolean skipping = false;
    while (lines.hasNext()) {
      Line line = lines.next();
      List<String> words = words(line.text().toLowerCase(Locale.ROOT));
      String second = words.size() > 1 ? words.get(1) : "";
      switch (words.isEmpty() || words.get(0).startsWith("#") ? "" : words.get(0)) {
        case "" -> {}
        case "skipif" -> wanted &= !engine.startsWith(second.replace("postgresql", "postgres"));
        case "onlyif" -> wanted &= engine.startsWith(second.replace("postgresql", "postgres"));
        case "mode" -> skipping = second.equals("skip") || (skipping && !second.equals("unskip"));
        case "halt" -> {
          if (wanted) {
            return;
          }
          wanted = true;
        }
        case "statement", "query" -> {
          String sql = body(lines);
          if (wanted && !skipping && second.equals("error")) {
            expectedErrors++;
          } else if (wanted && !skipping) {
            records.add(new Entry(line.number(), sql));
          }
          wanted = true;
        }
        default -> wanted = true;
      }
    }
  }

  /** The SQL of a record. Its results, which run up to a blank line, are passed over. */
  private static String body(Iterator<Line> lines) {
    StringBuilder sql = new StringBuilder();
    boolean results = false;
    while (lines.hasNext()) {
      String text = lines.next().text();
      if (text.isBlank()) {
        break;
      }
      results |= text.strip().equals("----");
      if (!results && !text.startsWith("#")) {
        sql.append(text).append('\n');
      }
    }
    return sql.toString();
  }
}
