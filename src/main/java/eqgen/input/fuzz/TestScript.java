package eqgen.input.fuzz;

import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.dialect.Confinement;
import eqgen.edit.ScriptLine;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** The statements of a test file that may be run, from which small self-contained tests are cut. */
public final class TestScript {
  /** How many statements in a row one test takes. */
  private static final int WINDOW = 5;

  private static final int MOST_SETUP = 40;
  private static final int MOST_TOKENS = 1500;

  /** Still more than a vector or a page holds. */
  private static final BigDecimal LARGEST_SIZE = BigDecimal.valueOf(2500);

  private final String name;
  private final List<Line> lines;
  private final int first;

  /** Queries, and the statements that make all that they read. */
  public record Test(List<String> setup, List<String> queries) {
    /**
     * With the answers stored in tables and read from there, which takes their values through the
     * storage.
     */
    public Test stored() {
      List<String> storing = new ArrayList<>(setup);
      List<String> reading = new ArrayList<>();
      for (int i = 0; i < queries.size(); i++) {
        storing.add("CREATE TABLE stored" + i + " AS " + queries.get(i));
        reading.add("SELECT * FROM stored" + i);
      }
      return new Test(storing, reading);
    }
  }

  /**
   * A statement.
   *
   * @param makes the name of the object that it creates, or empty
   * @param changes the names of the objects that it creates, fills or changes; none for a query
   */
  private record Line(
      String sql, boolean reads, String makes, Set<String> changes, Set<String> words) {}

  /** The {@code shared} statements come before the file's own, and are only ever set-up. */
  TestScript(String name, List<List<Token>> shared, List<List<Token>> own, OutsideSql outside) {
    this.name = name;
    List<Line> before = linesOf(shared, outside);
    first = before.size();
    lines = Sequences.concat(before, linesOf(own, outside));
  }

  private static List<Line> linesOf(List<List<Token>> statements, OutsideSql outside) {
    Set<String> sizes = outside.dialect().mutation().sizes();
    return statements.stream()
        .filter(tokens -> tokens.size() <= MOST_TOKENS)
        .filter(tokens -> !Sequences.any(tokens, token -> token.is("$") || token.is("\\")))
        .flatMap(tokens -> outside.mutable(Token.join(tamed(tokens, sizes))).stream())
        .map(TestScript::line)
        .toList();
  }

  /** With small sizes, and with each routine's body on one line. */
  private static List<Token> tamed(List<Token> tokens, Set<String> sizes) {
    List<Token> tamed = new ArrayList<>();
    Set<Integer> sized = Token.argumentsOf(tokens, sizes);
    for (Token token : tokens) {
      String text = token.text();
      if (sized.contains(tamed.size())
          && text.matches("\\d[\\d_]*")
          && new BigDecimal(text.replace("_", "")).compareTo(LARGEST_SIZE) > 0) {
        text = LARGEST_SIZE.toString();
      } else if (token.type() == Token.Type.STRING && text.startsWith("$")) {
        text = text.replaceAll("--.*", "").replaceAll("\\s+", " ");
      }
      tamed.add(token.withText(text));
    }
    return tamed;
  }

  private static Line line(String sql) {
    List<Token> tokens = Lexer.code(sql);
    Set<String> words =
        Splitter.onPattern("[^\\w$\\P{ASCII}]+")
            .splitToStream(sql.toLowerCase(Locale.ROOT))
            .collect(toCollection(HashSet::new));
    tokens.forEach(token -> words.add(token.word()));
    if (Confinement.onlyReads(tokens)) {
      return new Line(sql, true, "", Set.of(), words);
    }
    Command head = Parser.head(tokens);
    String target = new ScriptLine(List.of(), tokens).target();
    int on = Iterables.indexOf(tokens, token -> token.is("on"));
    Set<String> changes = new HashSet<>(Set.of(target));
    if (head.creates("index", "trigger") && on > 0 && on + 1 < tokens.size()) {
      changes.add(tokens.get(on + 1).word());
    } else if (words.contains("rename") || head.creates("statistics")) {
      changes.add(Sequences.last(tokens).word());
    } else if (target.isEmpty()) {
      changes.addAll(words);
    }
    boolean isFirst =
        head.creates("table", "view", "type", "domain", "sequence", "macro")
            && !Token.words(tokens).contains(" if not exists ");
    if (words.contains("partition") || words.contains("inherits")) {
      // A child table holds rows of its parent.
      IntStream.range(1, tokens.size())
          .filter(i -> tokens.get(i - 1).is("of") || (i > 1 && tokens.get(i - 2).is("inherits")))
          .forEach(i -> changes.add(tokens.get(i).word()));
    }
    return new Line(sql, false, isFirst ? target : "", changes, words);
  }

  /** The file's path within its suite. */
  public String name() {
    return name;
  }

  public int size() {
    return lines.size() - first;
  }

  /**
   * A few statements in a row, after the earlier ones that they need. The script must not be empty.
   */
  public Test cut(Dice dice) {
    // Of a few statements the longest query is taken, since many tests only check a row or two.
    int start =
        IntStream.range(0, dice.between(1, 4))
            .mapToObj(i -> first + dice.below(size()))
            .max(
                Comparator.comparingInt(
                    at -> lines.get(at).reads() ? lines.get(at).words().size() : 0))
            .orElseThrow();
    int end = Math.min(lines.size(), start + WINDOW);
    List<Line> window = lines.subList(start, end);
    Set<String> needed = new HashSet<>(Set.of(""));
    window.forEach(line -> needed.addAll(line.words()));
    Set<String> made = new HashSet<>();
    Deque<Line> setup = new ArrayDeque<>();
    for (Line line : Lists.reverse(lines.subList(0, end))) {
      if (line.changes().stream().anyMatch(own -> needed.contains(own) && !made.contains(own))
          && !made.contains(line.makes())
          && !isOfAnOlder(line, made)) {
        setup.addFirst(line);
        needed.addAll(line.words());
        if (!line.makes().isEmpty()) {
          made.add(line.makes());
        }
      }
    }
    return new Test(shortened(List.copyOf(setup)), queries(window, made));
  }

  /** Tests often drop a table and make another of the same name. */
  private static boolean isOfAnOlder(Line line, Set<String> made) {
    return line.makes().isEmpty()
        && line.changes().size() <= 2
        && !Collections.disjoint(line.changes(), made);
  }

  /** Every object is kept, with the earliest and the latest of the other statements. */
  private static List<String> shortened(List<Line> setup) {
    return IntStream.range(0, setup.size())
        .filter(
            i ->
                i < MOST_SETUP - WINDOW
                    || i >= setup.size() - WINDOW
                    || !setup.get(i).makes().isEmpty())
        .mapToObj(i -> setup.get(i).sql())
        .toList();
  }

  /** What a write has done shows when its table is read. */
  private static List<String> queries(List<Line> window, Set<String> made) {
    List<String> own = Sequences.map(Sequences.filter(window, Line::reads), Line::sql);
    return own.size() > 1
        ? own
        : Sequences.concat(
            own,
            window.stream()
                .flatMap(line -> line.changes().stream().sorted())
                .filter(table -> made.contains(table) && table.matches("\\w+"))
                .distinct()
                .map(table -> "SELECT * FROM " + table)
                .toList());
  }
}
