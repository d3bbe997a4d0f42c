package eqgen.probe.init;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.random.ValuePool;
import eqgen.engine.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the engine's types, how it spells their values, which strings it takes as equal, and its
 * errors for bad values.
 */
final class DataProbe {
  private static final Map<String, Class<? extends Value>> READ_AS =
      Map.of(
          "int",
          Value.Int.class,
          "text",
          Value.Text.class,
          "decimal",
          Value.Decimal.class,
          "float",
          Value.Real.class,
          "bool",
          Value.Bool.class);

  private static final int TELLING_LENGTH = 12;

  private final Scratch engine;
  private final Candidates candidates;
  private final Draft draft;
  private final Consumer<String> notes;

  /** By the name of each type that works, what CAST calls it. */
  private final Map<String, String> casts = new LinkedHashMap<>();

  /** Whether every value comes as a string, as it may from a bridge. */
  private boolean untyped;

  private int tables;
  private String textType = "";

  DataProbe(Scratch engine, Candidates candidates, Draft draft, Consumer<String> notes) {
    this.engine = engine;
    this.candidates = candidates;
    this.draft = draft;
    this.notes = notes;
  }

  void run() {
    engine.require("CREATE TABLE one_row (c INTEGER)");
    engine.require("INSERT INTO one_row VALUES (0)");
    untyped = computed("c").equals(List.of(new Value.Text("0")));
    candidates.types().forEach(this::tryType);
    if (!casts.containsKey("int") || !casts.containsKey("txt")) {
      throw new CannotTestException(
          "found no type for "
              + (casts.containsKey("int") ? "strings" : "integers")
              + " that gives its values back and that CAST takes");
    }
    notes.accept("types: " + String.join(", ", casts.values()));
    draft.set(List.of("int", "txt"), "catalogs", "simple");
    draft.set(List.copyOf(casts.keySet()), "catalogs", "rich");
    draft.set(casts.containsKey("big") ? "big" : "int", "catalogs", "key");

    if (!engine.works("INSERT INTO " + table("INTEGER") + " VALUES (1), (2)")) {
      draft.set(true, "tables", "one-row-inserts");
    }
    Optional.ofNullable(casts.get("real"))
        .ifPresent(type -> draft.set("CAST({0} AS " + type + ")", "literals", "real"));
    strings();
    collation();
    errors();
  }

  private String table(String type) {
    String name = "p" + tables++;
    engine.works("CREATE TABLE " + name + " (c " + type + ")");
    return name;
  }

  /** What a column of the type gives back for the literal. */
  private List<Value> stored(String type, String literal) {
    String table = table(type);
    engine.works("INSERT INTO " + table + " VALUES (" + literal + ")");
    return engine.values("SELECT c FROM " + table);
  }

  private List<Value> computed(String expression) {
    return engine.values("SELECT " + expression + " FROM one_row");
  }

  private boolean holds(String condition) {
    return !engine.values("SELECT c FROM one_row WHERE " + condition).isEmpty();
  }

  private void tryType(String name, Candidates.Type type) {
    List<String> samples = Objects.requireNonNullElse(type.samples(), List.of());
    for (String sql : type.sql()) {
      for (String cast :
          Sequences.concat(List.of(sql), candidates.casts().getOrDefault(type.kind(), List.of()))) {
        List<String> literals =
            Sequences.map(samples, text -> "CAST('" + text + "' AS " + cast + ")");
        String literal = Objects.requireNonNullElseGet(type.value(), () -> literals.get(0));
        List<Value> back = stored(sql, literal);
        if (back.size() == 1
            && (untyped
                || READ_AS.getOrDefault(type.kind(), Value.Other.class).isInstance(back.get(0)))
            && computed("CAST(" + literal + " AS " + cast + ")").equals(back)
            && holds("CAST(NULL AS " + cast + ") IS NULL")) {
          casts.put(name, cast);
          textType = name.equals("txt") ? sql : textType;
          draft.set(
              ImmutableMap.of("sql", sql, "kind", type.kind(), "weight", type.weight()),
              "types",
              name);
          if (!cast.equals(sql)) {
            draft.set("none", "types", name, "restore");
          }
          if (type.edges() != null) {
            Predicate<String> isKept =
                edge -> Sequences.map(stored(sql, edge), Value::bare).equals(List.of(edge));
            draft.set(Sequences.filter(type.edges(), isKept), "types", name, "edges");
          }
          if (!List.of("big", "small").contains(name)) {
            draft.set("CAST(NULL AS " + cast + ")", "literals", "nulls", type.kind());
          }
          if (!literals.isEmpty()) {
            draft.set(literals, "literals", "samples", type.kind());
          }
          return;
        }
      }
    }
  }

  private void strings() {
    List<Value> backslash = List.of(new Value.Text("\\"));
    boolean escapes = stored(textType, "'\\\\'").equals(backslash);
    if (escapes) {
      draft.set(true, "literals", "backslashes");
    }
    Optional<String> character =
        candidates.characters().stream()
            .filter(
                template ->
                    stored(textType, "'a' || " + template.replace("{0}", "10"))
                        .equals(List.of(new Value.Text("a\n"))))
            .findFirst();
    character.ifPresent(template -> draft.set(template, "literals", "character"));
    draft.set(
        Sequences.filter(
            ValuePool.rareCharacters(),
            code -> {
              String text = Character.toString(code);
              String literal =
                  Printable.isPrintable(text)
                      ? "'"
                          + (escapes ? text.replace("\\", "\\\\") : text).replace("'", "''")
                          + "a'"
                      : character.orElse("").replace("{0}", code.toString()) + " || 'a'";
              // Half of a surrogate pair, as a substring may leave, is no value that an engine need
              // keep.
              return !stored(textType, literal).equals(List.of(new Value.Text(text + "a")))
                  || Stream.of("char_length", "length")
                      .map(length -> computed(length + "(" + literal + ")"))
                      .noneMatch(answer -> Sequences.map(answer, Value::bare).equals(List.of("2")));
            }),
        "literals",
        "refused-characters");
    // In standard SQL a literal is a CHAR, which CASE and UNION pad to the length of the longest.
    if (!computed("CASE WHEN c = 0 THEN 'a' ELSE 'abc' END").equals(List.of(new Value.Text("a")))) {
      draft.set("CAST({0} AS " + casts.get("txt") + ")", "literals", "string");
    }
  }

  private void collation() {
    String table = table(textType);
    engine.require("INSERT INTO " + table + " VALUES ('a')");
    Predicate<String> tiesWith =
        other ->
            holds("'a' = " + other)
                || !engine.values("SELECT c FROM " + table + " WHERE c = " + other).isEmpty();
    List<Integer> avoided = new ArrayList<>();
    if (tiesWith.test("'a '")) {
      notes.accept("strings: trailing spaces are ignored");
      avoided.add((int) ' ');
    }
    if (tiesWith.test("'A'") || tiesWith.test("'á'")) {
      notes.accept("strings: letter case or accents are ignored");
      IntStream.rangeClosed('A', 'Z').forEach(avoided::add);
      avoided.addAll(
          Sequences.filter(ValuePool.rareCharacters(), code -> code > 127 || code < ' '));
      draft.turnOff("functions", "letter-case", "upper('a') would tie with 'a'");
    }
    if (!avoided.isEmpty()) {
      draft.set(true, "types", "txt", "collated");
      draft.set(avoided, "literals", "avoided-characters");
    }
  }

  /** A driver that does not use the standard's states for these gets its messages listed. */
  private void errors() {
    draft.set(candidates.errors(), "errors");
    List<String> patterns = new ArrayList<>(requireNonNull(candidates.errors().get("value")));
    for (String expression :
        List.of(
            "1 / c",
            "CAST('x' AS " + casts.get("int") + ") + c",
            "(c + 2147483647) * 2147483647 * 2147483647",
            "(c + 9223372036854775807) + 1",
            "abs(c - 9223372036854775807 - 1)",
            "CAST(c + 9223372036854775807 AS " + casts.get("int") + ")",
            "(SELECT c FROM one_row UNION ALL SELECT c + 1 FROM one_row)")) {
      if (engine.run("SELECT " + expression + " FROM one_row") instanceof Outcome.Failure failure
          && !failure.message().startsWith("42")
          && !Sequences.any(
              Sequences.concat(patterns, requireNonNull(candidates.errors().get("unsupported"))),
              pattern -> Pattern.compile(pattern).matcher(failure.message()).find())) {
        patterns.add(patternOf(failure.firstLine()));
      }
    }
    draft.set(patterns, "errors", "value");
  }

  /**
   * A message may begin with who passed the error on, as in "Rule 'x' failed: Cast error: Cannot
   * cast 'a'". That would match other errors too, so only the start of its last part is taken.
   */
  static String patternOf(String message) {
    String last = Sequences.last(Splitter.on(": ").splitToList(message)).split("[\\d'\"]", 2)[0];
    return last.length() >= TELLING_LENGTH
        ? Pattern.quote(last)
        : "^" + Pattern.quote(message.replaceFirst("^(\\S+ [^\\d'\"]{1,90}).*", "$1"));
  }
}
