package eqgen.check;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.check.search.Agreement;
import eqgen.check.search.CaseGenerator;
import eqgen.check.search.CaseSearch;
import eqgen.check.search.CheckDatabase;
import eqgen.check.search.CheckResult.Verdict;
import eqgen.check.search.Coverage;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.input.check.Input;
import eqgen.input.check.Notes;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a search that is over comes to, in words. {@code shown} is the case that shows it. */
record Conclusion(Verdict verdict, String message, Optional<CaseSearch.Found> shown) {
  private static final double NEARLY_ALL = 0.97;
  private static final Pattern JSON_SPACE = Pattern.compile("(\"(?:[^\"\\\\]|\\\\.)*+\")|\\s+");

  /** Why the columns alone make the queries differ, if they do. */
  static Optional<String> ofColumns(List<String> left, List<String> right, boolean matchNames) {
    if (left.isEmpty() || right.isEmpty()) {
      return Optional.empty();
    } else if (left.size() != right.size()) {
      return Optional.of(
          "The left query returns "
              + Words.count(left.size(), "column")
              + ", and the right "
              + right.size()
              + ".");
    }
    return matchNames && !left.equals(right)
        ? Optional.of("The column names differ.")
        : Optional.empty();
  }

  String message(boolean ofWrites) {
    return ofWrites
        ? message.replace(
            "The queries return different rows",
            "The two leave other rows in the tables, or return other rows")
        : message;
  }

  /** Whether cases were compared and none differed, be the verdict a pass or not. */
  boolean agreed(CaseSearch.Counts counts) {
    return verdict == Verdict.NO_DIFFERENCE
        || (verdict == Verdict.INCONCLUSIVE
            && shown.isEmpty()
            && counts.comparedWithRows() > 0
            && !counts.rowsMattered());
  }

  static Conclusion of(
      CaseSearch search,
      CaseSearch.Counts counts,
      Optional<String> unfilled,
      String engine,
      Notes notes) {
    Optional<CaseSearch.Found> different = search.first(Agreement.DIFFERENT);
    Optional<CaseSearch.Found> order = search.first(Agreement.ORDER_ONLY);
    Optional<CaseSearch.Found> rounding = search.first(Agreement.ROUNDING_ONLY);
    Optional<CaseSearch.Found> unsteady = search.first(Agreement.NO_SINGLE_ANSWER);
    Optional<CaseSearch.Found> unfinished = search.first(Agreement.NEITHER_FINISHED);
    String cases = Words.count(counts.compared(), "case");
    if (different.isPresent()) {
      different.get().doubted().ifPresent(notes::dependsOnRowOrder);
      return new Conclusion(Verdict.DIFFERENT, how(different.get().run()), different);
    } else if (search.first(Agreement.ROW_COUNT_ONLY).isPresent()) {
      return new Conclusion(
          Verdict.DIFFERENT,
          "The two leave the same tables, but report different numbers of affected rows, which an"
              + " application may read as a lock. --ignore-row-counts compares the tables alone.",
          search.first(Agreement.ROW_COUNT_ONLY));
    } else if (order.isPresent()) {
      notes.add("--ignore-order compares the rows alone.");
      return new Conclusion(
          Verdict.ORDER_ONLY,
          "The same rows come in another order. Nothing more was found in " + cases + ".",
          order);
    } else if (rounding.isPresent()) {
      return new Conclusion(
          Verdict.ROUNDING_ONLY,
          "Floats differ in their last digits. Nothing more was found in " + cases + ".",
          rounding);
    } else if (unsteady.isPresent()) {
      return new Conclusion(
          Verdict.INCONCLUSIVE,
          "The results differ, but "
              + unsteady.get().doubted().orElseThrow().label()
              + " also disagrees with itself: chance, the clock, or the order of rows, as with ties"
              + " under a LIMIT, leaves it no single answer. Nothing firmer was found in "
              + cases
              + ".",
          unsteady);
    } else if (counts.comparedWithRows() == 0 && (unfinished.isPresent() || unfilled.isEmpty())) {
      return new Conclusion(
          Verdict.INCONCLUSIVE,
          "No case with rows was compared"
              + (unfinished.isPresent() ? ": neither query finished." : "."),
          unfinished);
    } else if (unfilled.isPresent()) {
      return new Conclusion(Verdict.INCONCLUSIVE, unfilled.get(), Optional.empty());
    }
    noteGaps(counts, unfinished, notes);
    if (!counts.rowsMattered() && !counts.filled().isEmpty()) {
      return new Conclusion(
          Verdict.INCONCLUSIVE,
          "No difference was found in "
              + cases
              + " on "
              + engine
              + ", but in none of them did the rows matter: each gave the answer of empty tables,"
              + " or changed nothing.",
          Optional.empty());
    }
    return new Conclusion(
        Verdict.NO_DIFFERENCE,
        "No difference found in " + cases + " on " + engine + ". This is evidence, not proof.",
        Optional.empty());
  }

  /** What makes an agreement say less than it seems to. */
  private static void noteGaps(
      CaseSearch.Counts counts, Optional<CaseSearch.Found> unfinished, Notes notes) {
    unfinished.ifPresent(
        found ->
            notes.add(
                "In "
                    + Words.count(counts.ran() - counts.compared(), "case")
                    + " neither query finished, so nothing was compared. The first was case "
                    + found.number()
                    + ": "
                    + Stream.of(found.run().base(), found.run().equivalent())
                        .flatMap(
                            outcome ->
                                outcome instanceof Outcome.Failure failure
                                    ? Stream.of(failure.firstLine())
                                    : Stream.empty())
                        .distinct()
                        .collect(joining("; "))));
    if (counts.bothEmpty() >= NEARLY_ALL * counts.compared()) {
      notes.add(
          "Warning: both results were empty in "
              + counts.bothEmpty()
              + " of "
              + Words.count(counts.compared(), "case")
              + ", so this says little. Can the queries return a row at all?");
    }
  }

  private static Multiset<List<Value>> withoutSpacing(Outcome answer) {
    return HashMultiset.create(
        Sequences.map(
            ((Outcome.Rows) answer).rows(),
            row ->
                Sequences.map(
                    row,
                    value ->
                        Value.bare(value).matches("(?s)\\s*[\\[{].*")
                            ? new Value.Text(JSON_SPACE.matcher(Value.bare(value)).replaceAll("$1"))
                            : value)));
  }

  /** A pass that tried too little of the queries is none. */
  Conclusion atLeast(int percent, Coverage.Result coverage) {
    return verdict != Verdict.NO_DIFFERENCE
            || 100L * coverage.reached() >= (long) percent * coverage.goals()
        ? this
        : new Conclusion(
            Verdict.INCONCLUSIVE,
            "No difference was found, but only "
                + coverage.reached()
                + " of "
                + coverage.goals()
                + " goals were reached, which is under "
                + percent
                + "%.",
            shown);
  }

  private static String how(Observation run) {
    for (Input input : List.of(Input.LEFT, Input.RIGHT)) {
      if ((input == Input.LEFT ? run.base() : run.equivalent())
          instanceof Outcome.Failure failure) {
        return "One query finishes, and "
            + input.label()
            + (failure.is(ErrorClass.TIMEOUT) || failure.is(ErrorClass.TOO_MANY_ROWS)
                ? " had to be stopped."
                : " fails.");
      }
    }
    if (run.kind() == Difference.WRONG_ROWS
        && !((Outcome.Rows) run.base()).rows().isEmpty()
        && withoutSpacing(run.base()).equals(withoutSpacing(run.equivalent()))) {
      return "The queries return the same JSON, but with other spacing.";
    }
    return "The queries return different rows.";
  }

  /** Why a table that the queries read never got a row, if there is one. */
  static Optional<String> unfilled(
      CheckDatabase database, CaseGenerator generator, CaseSearch.Counts counts) {
    Optional<String> table =
        generator.read().stream()
            .filter(name -> !counts.filled().contains(name))
            .sorted()
            .findFirst();
    Optional<Outcome.Failure> refusal =
        table
            .flatMap(database.loader()::refusal)
            .or(
                () ->
                    database.schema().tables().stream()
                        .flatMap(any -> database.loader().refusal(any.name()).stream())
                        .findFirst());
    return table
        .filter(name -> counts.ran() > 1)
        .map(
            name ->
                "No row could be put into "
                    + name
                    + refusal
                        .map(failure -> ": " + failure.firstLine())
                        .orElse(": a key of it points at a table that is missing or takes none."));
  }
}
