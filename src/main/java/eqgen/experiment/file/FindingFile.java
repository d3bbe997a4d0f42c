package eqgen.experiment.file;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.data.Dataset;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Question;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.WrongSide;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * An experiment as the script that docs/findings.md describes.
 *
 * @param header its comments by key: the text after the colon, then the indented lines under it
 */
public record FindingFile(
    Map<String, List<String>> header, Section base, List<String> reset, Section equivalent) {
  // The values of the header "oracle". CHECK is for a file whose two queries are a user's pair.
  public static final String OBJECT = "object";
  public static final String EXECUTION = "execution";
  public static final String REWRITE = "rewrite";
  public static final String WRITE = "write";
  public static final String VERSION = "version";
  public static final String CHECK = "check";

  /** The query of a case that needs none. */
  public static final String FILLER = "SELECT 1";

  static final int FORMAT = 2;

  private static final Set<String> DROPPED_ON_RESET =
      Set.of("table", "view", "type", "domain", "collation", "sequence", "macro", "function");

  /** What one side runs. The last of its queries gives its answer. */
  public record Section(List<String> setup, List<String> queries) {
    public List<String> all() {
      return Sequences.concat(setup, queries);
    }

    /** Without the query that only closes a case in which an earlier statement fails. */
    public Section withoutFiller() {
      if (all().size() == 1 || !Sequences.last(queries).equals(FILLER)) {
        return this;
      }
      return queries.size() > 1
          ? new Section(setup, queries.subList(0, queries.size() - 1))
          : new Section(setup.subList(0, setup.size() - 1), List.of(Sequences.last(setup)));
    }
  }

  /** {@code init} are the settings of our sessions, which the engine's own shell does not have. */
  public static FindingFile of(
      Map<String, List<String>> header, Experiment experiment, List<String> init) {
    Function<SideName, Section> section =
        side ->
            experiment.changes()
                ? new Section(
                    Sequences.concat(init, experiment.script(side)), experiment.last().asked(side))
                : new Section(
                    Sequences.concat(init, experiment.side(side).script(experiment.data())),
                    experiment.steps().stream()
                        .flatMap(step -> step.lines(side).stream())
                        .toList());
    return new FindingFile(
        header,
        section.apply(SideName.BASE),
        undo(experiment.base().script(experiment.data()), experiment.last()),
        section.apply(SideName.EQUIVALENT));
  }

  private static List<String> undo(List<String> setup, Step last) {
    List<String> script =
        Sequences.concat(setup, last.hasQuery() ? last.asked(SideName.BASE) : List.of());
    return Lists.reverse(script).stream()
        .filter(sql -> sql.regionMatches(true, 0, "create", 0, "create".length()))
        .map(sql -> Parser.command(Lexer.code(sql)))
        .filter(command -> DROPPED_ON_RESET.contains(command.object()))
        .map(
            command ->
                "DROP "
                    + command.object().toUpperCase(Locale.ROOT)
                    + " "
                    + command.name().stream().map(Token::text).collect(joining(".")))
        .toList();
  }

  /** The file's sections as an experiment, from which {@link #of} gives the same sections again. */
  public Experiment asWritten() {
    return new Experiment(
        Dataset.EMPTY,
        Side.EMPTY.withSetup(base.setup()),
        Side.EMPTY.withSetup(equivalent.setup()),
        List.of(new Step.AsWritten(base.queries(), equivalent.queries())));
  }

  /**
   * An experiment whose only step is each side's last statement. All other statements are its
   * set-up.
   */
  public Experiment experiment() {
    Function<Section, Side> side =
        section -> Side.EMPTY.withSetup(Sequences.without(section.all(), section.all().size() - 1));
    Function<Section, Statement> last =
        section -> Statement.outside(Sequences.last(section.queries()));
    return new Experiment(
        Dataset.EMPTY,
        side.apply(base),
        side.apply(equivalent),
        List.of(new Step.Read(last.apply(base), last.apply(equivalent), Map.of())));
  }

  /**
   * How the file's two answers are to be compared. Floats that differ by rounding count as
   * different.
   */
  public Question question() {
    return new Question(
        query(),
        Sequences.last(equivalent.queries()),
        oracle().equals(CHECK)
            ? Words.parse(Comparison.Policy.class, get("compare"))
                .orElse(Comparison.Policy.BY_VALUE)
            : Comparison.Policy.EXACT,
        is(Difference.WRONG_ORDER),
        false);
  }

  public Section section(SideName side) {
    return side == SideName.BASE ? base : equivalent;
  }

  public WrongSide wrongSide() {
    return Words.parse(WrongSide.class, get(Headers.WRONG_SIDE).split("\\W", 2)[0])
        .orElseGet(() -> ImpliedHeaders.wrongSide(this));
  }

  /** The name of the oracle that the case needs, in lower case. */
  public String oracle() {
    return get(Headers.ORACLE).isEmpty()
        ? ImpliedHeaders.oracle(this)
        : get(Headers.ORACLE).toLowerCase(Locale.ROOT);
  }

  /** The switches that make the difference disappear, the most specific first. */
  public List<Blame> blame() {
    return Blame.parse(get(Headers.BLAME));
  }

  public Optional<Blame> firstBlame() {
    return blame().stream().findFirst();
  }

  public FindingFile withBlame(List<Blame> blamed) {
    return with(Headers.BLAME, Blame.print(blamed));
  }

  public boolean has(String key) {
    return !get(key).isEmpty();
  }

  /** Whether it shows only with a setting that the engine does not have by default. */
  public boolean needsASetting() {
    List<String> all = section(wrongOrEquivalent()).all();
    // A check of the stored data may be a PRAGMA too.
    return IntStream.range(0, all.size())
        .filter(i -> i == 0 || !Directive.EXPECT.is(all.get(i - 1)))
        .anyMatch(i -> all.get(i).matches("(?is)(SET|PRAGMA|\\.testctrl) .*"));
  }

  /** The wrong side, or the equivalent one if that is not known. */
  public SideName wrongOrEquivalent() {
    return wrongSide() == WrongSide.BASE ? SideName.BASE : SideName.EQUIVALENT;
  }

  /** The statement that gives the base side's answer. */
  public String query() {
    return Sequences.last(base.queries());
  }

  public boolean comparesBuilds() {
    return oracle().equals(VERSION);
  }

  public boolean is(Difference kind) {
    return get(Headers.KIND).equalsIgnoreCase(Words.of(kind));
  }

  /** The headers that show both answers. */
  public static Map<String, List<String>> answers(
      Outcome base, Outcome equivalent, Question question) {
    Map<String, List<String>> header = new LinkedHashMap<>();
    for (SideName side : SideName.values()) {
      Answer answer =
          side == SideName.BASE
              ? Answer.of(base, equivalent, question)
              : Answer.of(equivalent, base, question);
      header.put(
          Words.of(side) + " answer", Sequences.concat(List.of(answer.summary()), answer.table()));
    }
    return header;
  }

  /** The value of a header, or the empty string. */
  public String get(String key) {
    return header.getOrDefault(key, List.of("")).get(0);
  }

  /** The indented lines under a header. */
  public List<String> block(String key) {
    return header.getOrDefault(key, List.of("")).stream().skip(1).toList();
  }

  public Answer answer(SideName side) {
    String key = Words.of(side) + " answer";
    return Answer.parse(get(key), block(key));
  }

  /**
   * How many rows too many the wrong side gives; 0 unless that side is known and both gave rows.
   */
  public long surplusRows() {
    Long own = Longs.tryParse(answer(SideName.EQUIVALENT).summary().split(" ", 2)[0]);
    Long other = Longs.tryParse(answer(SideName.BASE).summary().split(" ", 2)[0]);
    return own == null || other == null
        ? 0
        : switch (wrongSide()) {
          case EQUIVALENT -> own - other;
          case BASE -> other - own;
          case BOTH, UNKNOWN -> 0;
        };
  }

  /** The items of a comma-separated header. */
  public List<String> list(String key) {
    return get(key).equals("none")
        ? List.of()
        : Splitter.on(", ").omitEmptyStrings().splitToList(get(key));
  }

  public FindingFile with(String key, String value) {
    return with(key, List.of(value));
  }

  /** This file with a header replaced, or else added after the others. */
  public FindingFile with(String key, List<String> lines) {
    return withHeaders(Map.of(key, lines));
  }

  public FindingFile withHeaders(Map<String, List<String>> others) {
    Map<String, List<String>> more = new LinkedHashMap<>(header);
    more.putAll(others);
    return new FindingFile(more, base, reset, equivalent);
  }

  public FindingFile without(Set<String> keys) {
    return new FindingFile(
        new LinkedHashMap<>(Maps.filterKeys(header, key -> !keys.contains(key))),
        base,
        reset,
        equivalent);
  }

  /**
   * This file as it is after being written and read: without the comments and line breaks inside
   * its statements.
   */
  public FindingFile normalised() {
    return FindingParser.parse(print());
  }

  public static FindingFile read(Path file) {
    String text = TextFiles.read(file);
    try {
      return FindingParser.parse(text);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
  }

  public String print() {
    StringBuilder text = new StringBuilder(Printable.comment("eqgen finding, format " + FORMAT));
    without(Set.of(Headers.EXPERIMENT))
        .header
        .forEach(
            (key, lines) -> {
              text.append(Printable.comment(key + ": " + lines.get(0)));
              lines.stream().skip(1).forEach(line -> text.append(Printable.comment("  " + line)));
            });
    return text
        + script()
        + (has(Headers.EXPERIMENT)
            ? Printable.comment("[" + Headers.EXPERIMENT + "] " + get(Headers.EXPERIMENT))
            : "");
  }

  /** The statements, under the comments that mark their sections. */
  public String script() {
    return marked("base", base.setup())
        + marked("query", base.queries())
        + marked("reset", reset)
        + marked("equivalent", equivalent.setup())
        + marked("query", equivalent.queries());
  }

  private static String marked(String name, List<String> statements) {
    return statements.stream()
        .map(FindingFile::line)
        .collect(joining("", "-- [" + name + "]\n", ""));
  }

  /** A statement or a directive as a line of a script. */
  public static String line(String sql) {
    return sql + (sql.startsWith(".") || Directive.of(sql).isPresent() ? "\n" : ";\n");
  }
}
