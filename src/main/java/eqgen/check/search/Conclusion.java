package eqgen.check.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.check.search.CaseSearch.Found;
import eqgen.check.search.CheckResult.Verdict;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.data.schema.DeclaredTable;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.LeftOut;
import eqgen.input.check.Notes;
import eqgen.input.check.room.Templates;
import eqgen.sql.Token;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a search, and says in words what it comes to. */
public final class Conclusion {
  private static final double NEARLY_ALL = 0.97;
  private static final Pattern JSON_SPACE = Pattern.compile("(\"(?:[^\"\\\\]|\\\\.)*+\")|\\s+");

  private final CaseSearch search;
  private final CheckDatabase database;
  private final CheckSettings settings;
  private final String engine;
  private final Notes notes;
  private final Optional<String> byColumns;

  /** {@code shown} is the case that shows the verdict. */
  private record Ruling(Verdict verdict, String message, Optional<Found> shown) {
    static Ruling inconclusive(String message) {
      return new Ruling(Verdict.INCONCLUSIVE, message, Optional.empty());
    }
  }

  /** {@code engine} is its name and version. */
  public Conclusion(CaseSearch search, String engine, Notes notes, IntConsumer progress) {
    this.search = search;
    this.engine = engine;
    this.notes = notes;
    database = search.database;
    settings = database.settings;
    byColumns = ofColumns(database.queries.get(0).columns(), database.queries.get(1).columns());
    search.run(byColumns.isPresent(), progress);
  }

  /** Why the columns alone make the queries differ, if they do. */
  private Optional<String> ofColumns(List<String> left, List<String> right) {
    if (left.isEmpty() || right.isEmpty()) {
      return Optional.empty();
    } else if (left.size() != right.size()) {
      String columns = Words.count(left.size(), "column");
      return Optional.of(
          "The left query returns " + columns + ", and the right " + right.size() + ".");
    }
    return settings.matchNames() && !left.equals(right)
        ? Optional.of("The column names differ.")
        : Optional.empty();
  }

  /** {@code writer} makes a witness of the smallest case and the message. */
  public CheckResult result(
      BiFunction<CaseSearch.Smallest, String, CheckResult.Witness> writer,
      List<Templates.Placed> templates,
      List<LeftOut> leftOut) {
    Ruling ruling = ruling();
    // Cases were compared and none differed, be the verdict a pass or not.
    boolean agreed =
        ruling.verdict() == Verdict.NO_DIFFERENCE
            || (ruling.shown().isEmpty() && search.comparedWithRows > 0 && !search.rowsMattered);
    if (agreed) {
      explainPass();
    }
    if (settings.terms().settings().isEmpty() && !database.isPorted() && byColumns.isEmpty()) {
      noteSettings();
    }
    Coverage.Result coverage = search.coverage.result();
    int least = settings.terms().leastCoverage();
    // A pass that tried too little of the queries is none.
    if (ruling.verdict() == Verdict.NO_DIFFERENCE
        && 100L * coverage.reached() < (long) least * coverage.goals()) {
      ruling =
          Ruling.inconclusive(
              "No difference was found, but only "
                  + coverage.reached()
                  + " of "
                  + coverage.goals()
                  + " goals were reached, which is under "
                  + least
                  + "%.");
    }
    String message = byColumns.orElse(ruling.message());
    Optional<CaseSearch.Smallest> smallest = ruling.shown().map(search::witness);
    smallest.ifPresent(found -> explain(found.run()));
    CheckResult.Witness witness = smallest.map(found -> writer.apply(found, message)).orElse(null);
    return new CheckResult(
        ruling.verdict(),
        message,
        engine,
        settings.seed(),
        search.ran,
        null,
        witness,
        notes.all(),
        templates,
        search.cases,
        agreed ? coverage : null,
        leftOut);
  }

  private Ruling ruling() {
    Optional<Found> different = search.first(Agreement.DIFFERENT);
    Optional<Found> count = search.first(Agreement.ROW_COUNT_ONLY);
    Optional<Found> order = search.first(Agreement.ORDER_ONLY);
    Optional<Found> rounding = search.first(Agreement.ROUNDING_ONLY);
    Optional<Found> unsteady = search.first(Agreement.NO_SINGLE_ANSWER);
    String cases = Words.count(search.compared, "case");
    if (different.isPresent()) {
      if (different.get().doubted().isPresent()) {
        notes.add(
            "On the tables shown, the answer of "
                + different.get().doubted().get().label()
                + " also depends on the order in which rows are read, which SQL leaves open.");
      }
      return new Ruling(Verdict.DIFFERENT, how(different.get().run()), different);
    } else if (count.isPresent()) {
      return new Ruling(
          Verdict.DIFFERENT,
          "The two leave the same tables, but report different numbers of affected rows, which an"
              + " application may read as a lock. --ignore-row-counts compares the tables alone.",
          count);
    } else if (order.isPresent()) {
      notes.add("--ignore-order compares the rows alone.");
      return new Ruling(
          Verdict.ORDER_ONLY,
          "The same rows come in another order. Nothing more was found in " + cases + ".",
          order);
    } else if (rounding.isPresent()) {
      return new Ruling(
          Verdict.ROUNDING_ONLY,
          "Floats differ in their last digits. Nothing more was found in " + cases + ".",
          rounding);
    } else if (unsteady.isPresent()) {
      return new Ruling(
          Verdict.INCONCLUSIVE,
          "The results differ, but "
              + unsteady.get().doubted().orElseThrow().label()
              + " also disagrees with itself: chance, the clock, or the order of rows, as with ties"
              + " under a LIMIT, leaves it no single answer. Nothing firmer was found in "
              + cases
              + ".",
          unsteady);
    }
    return withoutDifference(cases + " on " + engine);
  }

  private Ruling withoutDifference(String cases) {
    Optional<Found> unfinished = search.first(Agreement.NEITHER_FINISHED);
    Optional<String> unfilled =
        search.generator.read().stream()
            .filter(name -> !search.filled.contains(name))
            .min(String::compareTo);
    if (search.comparedWithRows == 0 && unfinished.isPresent()) {
      return new Ruling(
          Verdict.INCONCLUSIVE,
          "No case with rows was compared: neither query finished.",
          unfinished);
    } else if (unfilled.isPresent() && search.ran > 1) {
      return Ruling.inconclusive(
          "No row could be put into " + unfilled.get() + ": " + whyEmpty(unfilled.get()));
    } else if (search.comparedWithRows == 0) {
      return Ruling.inconclusive("No case with rows was compared.");
    }
    unfinished.ifPresent(this::noteUnfinished);
    if (search.bothEmpty >= NEARLY_ALL * search.compared) {
      notes.add(
          "Warning: both results were empty in "
              + search.bothEmpty
              + " of "
              + Words.count(search.compared, "case")
              + ", so this says little. Can the queries return a row at all?");
    }
    if (!search.rowsMattered && !search.filled.isEmpty()) {
      return Ruling.inconclusive(
          "No difference was found in "
              + cases
              + ", but in none of them did the rows matter: each gave the answer of empty tables,"
              + " or changed nothing.");
    }
    return new Ruling(
        Verdict.NO_DIFFERENCE,
        "No difference found in " + cases + ". This is evidence, not proof.",
        Optional.empty());
  }

  /** The engine's refusal of the table's rows, or else of those of any other. */
  private String whyEmpty(String table) {
    return Stream.concat(
            Stream.of(table), database.schema.tables().stream().map(DeclaredTable::name))
        .flatMap(name -> database.loader.refusal(name).stream())
        .map(Outcome.Failure::firstLine)
        .findFirst()
        .orElse("a key of it points at a table that is missing or takes none.");
  }

  private void noteUnfinished(Found first) {
    String errors =
        Agreement.failures(first.run()).values().stream()
            .map(Outcome.Failure::firstLine)
            .distinct()
            .collect(joining("; "));
    notes.add(
        "In "
            + Words.count(search.ran - search.compared, "case")
            + " neither query finished, so nothing was compared. The first was case "
            + first.number()
            + ": "
            + errors);
  }

  private String how(Observation run) {
    for (SideName side : SideName.values()) {
      if (run.outcome(side) instanceof Outcome.Failure failure) {
        String fate = Agreement.wasStopped(failure) ? " had to be stopped." : " fails.";
        return "One query finishes, and " + Input.of(side).label() + fate;
      }
    }
    if (run.kind() == Difference.WRONG_ROWS
        && !((Outcome.Rows) run.base()).rows().isEmpty()
        && withoutSpacing(run.base()).equals(withoutSpacing(run.equivalent()))) {
      return "The queries return the same JSON, but with other spacing.";
    }
    return database.writes()
        ? "The two leave other rows in the tables, or return other rows."
        : "The queries return different rows.";
  }

  private static Multiset<List<Value>> withoutSpacing(Outcome answer) {
    UnaryOperator<Value> compact =
        value ->
            Value.bare(value).matches("(?s)\\s*[\\[{].*")
                ? new Value.Text(JSON_SPACE.matcher(Value.bare(value)).replaceAll("$1"))
                : value;
    return HashMultiset.create(
        Sequences.map(((Outcome.Rows) answer).rows(), row -> Sequences.map(row, compact)));
  }

  private void explainPass() {
    Optional<Integer> threshold = search.generator.outOfReach();
    if (threshold.isPresent()) {
      notes.add(
          "A threshold of "
              + Words.count(threshold.get(), "row")
              + " in the queries was never passed: no table got more rows than that.");
    }
    if (search.atLimit != null) {
      notes.add(
          "They differ at the very limit of a type, which real data seldom reaches. With "
              + search.atLimit);
    }
    if (search.ties.anyExcused()) {
      notes.add(
          "Rows that tie under the ORDER BY of both queries came back in another order, or a LIMIT"
              + " took others of them. SQL leaves that open.");
    }
  }

  private void noteSettings() {
    Map<String, String> surroundings = database.dialect.schema().query().surroundings();
    for (String what : surroundings.keySet()) {
      String setting = requireNonNull(surroundings.get(what));
      if (search.dependsOn(setting)) {
        notes.add(
            "The verdict depends on "
                + what
                + ": it is another after "
                + setting.replace("LOCAL ", "")
                + ". --set gives the check your own.");
      }
    }
  }

  private void explain(Observation witness) {
    if (!witness.experiment().query().text().equals(database.queries.get(0).statement().text())) {
      notes.add(
          "The results shown have all columns as further keys of both ORDER BYs. One query has a"
              + " tie-breaker that the other lacks, though the engine may happen to return the same"
              + " order.");
    }
    if (!database.writes() || !Agreement.failures(witness).isEmpty()) {
      return;
    }
    Set<String> named =
        database.queries.stream()
            .flatMap(query -> query.tokens().stream())
            .map(Token::word)
            .collect(toSet());
    List<String> generated = database.effects.generatedDifferences(witness, named);
    if (!generated.isEmpty()) {
      notes.add(
          "The tables differ only in what neither side names. If a default or a trigger may rightly"
              + " fill that in otherwise, leave it out with --ignore-column "
              + String.join(" --ignore-column ", generated)
              + ".");
    }
  }
}
