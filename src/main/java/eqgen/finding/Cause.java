package eqgen.finding;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.CrashReport;
import eqgen.engine.Outcome;
import eqgen.experiment.Directive;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.Experiment;
import eqgen.experiment.Layout;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.generate.edit.TableEdits;
import eqgen.generate.object.ObjectLayout;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import eqgen.sql.Parser;
import eqgen.sql.SqlFeatures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * What two findings must share to be taken for one bug. It is worked out from a finding's file
 * alone, so a file from any release has one.
 *
 * @param error the message, without its names and numbers
 * @param blame the first optimiser switch that makes the difference vanish
 * @param features what is left of the query's shape and of the objects
 */
public record Cause(String kind, String error, String blame, SortedSet<String> features) {

  private static final int SPECIFIC = 3;
  private static final Map<String, Pattern> EXECUTION =
      Map.of(
          "big",
          Pattern.compile("^INSERT .*\\bs ?\\(i\\)"),
          "file",
          Pattern.compile("^-- \\[file]"),
          "parameter",
          Pattern.compile("^(PREPARE |-- \\[bind])"));

  public static Cause of(FindingFile file) {
    String kind = file.get(Headers.KIND).toLowerCase(Locale.ROOT);
    String error = ErrorKey.of(file.get(Headers.ERROR));
    String blame = file.firstBlame().map(Blame::name).orElse("");
    Oracle.Suspects suspects = Oracles.of(file).suspects();
    SortedSet<String> features = new TreeSet<>();
    if (error.contains(CrashReport.FRAMES)) {
      return new Cause(kind, error, "", features);
    } else if (file.has(Headers.LOST)) {
      return new Cause(kind, Headers.LOST + " " + file.get(Headers.LOST), "", features);
    } else if (file.has(Headers.REFUSED)) {
      features.add(file.get(Headers.REFUSED));
      return new Cause(kind, error, blame, features);
    } else if (suspects == Oracle.Suspects.ALL_STATEMENTS) {
      features.addAll(ofStatements(file.equivalent().all(), error));
      return new Cause(kind, error, blame, features);
    }
    for (SideName side :
        suspects == Oracle.Suspects.EQUIVALENT_QUERY
            ? List.of(SideName.EQUIVALENT)
            : List.of(SideName.values())) {
      features.addAll(
          SqlFeatures.ofQuery(
              Parser.query(Sequences.last(file.section(side).queries())), file.base().setup()));
    }
    features.addAll(ofExecution(file.equivalent().all()));
    // When the plain table is the wrong side, the object was merely a way round the bug.
    if (file.firstBlame().filter(first -> first.changes() == WrongSide.BASE).isEmpty()
        || file.comparesBuilds()) {
      features.addAll(SqlFeatures.ofObjects(file.equivalent().all(), kind.equals("object")));
    }
    if (isMessage(error)) {
      // A message says much of where the fault is, but one assertion can guard several subsystems.
      features.retainAll(SqlFeatures.SUBSYSTEMS);
    } else if (!blame.isEmpty()) {
      // The switch names the place in the engine; these only say how the plan was led there.
      features.removeAll(SqlFeatures.SCAFFOLDING);
    }
    dropIncidental(
        features, error.isEmpty() && (!blame.isEmpty() || file.has(Headers.INTERMITTENT)), file);
    return new Cause(kind, error, blame, features);
  }

  /**
   * A message says where the fault is, and many statements lead there. Not so that of a check of
   * the stored data.
   */
  private static Set<String> ofStatements(List<String> lines, String error) {
    if (isMessage(error) && !Sequences.any(lines, Directive.EXPECT::is)) {
      return Set.of();
    }
    return Sets.difference(
        Sets.union(WriteFeatures.of(lines), SqlFeatures.ofObjects(lines, false)),
        Set.of("setting", "not-null", "altered"));
  }

  /** A big table, a file and a parameter each lead to code of their own. */
  private static Set<String> ofExecution(List<String> lines) {
    return Maps.filterValues(EXECUTION, pattern -> Sequences.any(lines, pattern.asPredicate()))
        .keySet();
  }

  /** {@code placed} tells whether more than the features says where the fault is. */
  private static void dropIncidental(Set<String> features, boolean placed, FindingFile file) {
    if (!Collections.disjoint(features, Set.of("partial-index", "expression-index"))) {
      // Such an index needs some expression, and the query must repeat it; which one is chance.
      features.removeAll(SqlFeatures.ofIndexedExpressions(file.equivalent().all()));
    }
    if (features.contains("expression-index")) {
      features.removeAll(Set.of("partial-index", "view"));
    }
    if (placed && features.stream().anyMatch(SqlFeatures::isFunction)) {
      // One function is misjudged, and any clause that uses its value shows that.
      features.removeIf(feature -> !SqlFeatures.isFunction(feature));
    }
    SqlFeatures.IMPLIED.forEach(
        (feature, lesser) -> {
          if (features.contains(feature)) {
            features.removeAll(lesser);
          }
        });
    if (features.size() > (placed ? 1 : SPECIFIC)) {
      // An inner join is the commonest way to get two values compared, or a table read twice.
      features.remove("join");
    }
  }

  /** All that an unreduced difference might have to do with. */
  static Cause beforeReduction(Observation suspect, Dialect dialect) {
    Experiment experiment = suspect.experiment();
    SortedSet<String> features =
        new TreeSet<>(
            SqlFeatures.ofQuery(
                Parser.query(experiment.query().text()),
                experiment.base().script(experiment.data())));
    List<String> script =
        new ArrayList<>(experiment.equivalent().withLayout(Layout.NONE).script(experiment.data()));
    ObjectLayout.objects(experiment).stream()
        .filter(object -> TableEdits.reads(experiment.query(), object.table()))
        .forEach(object -> script.addAll(object.script()));
    features.addAll(SqlFeatures.ofObjects(script, true));
    features.addAll(SqlFeatures.ofObjects(dialect.connector().init(), false));
    features.addAll(
        ofExecution(
            Sequences.concat(
                experiment.script(SideName.EQUIVALENT),
                experiment.last().asked(SideName.EQUIVALENT))));
    // A long script has nearly every feature, and would pass for a repeat of any other.
    features.addAll(ofStatements(experiment.lastChange(), ""));
    return new Cause(Words.of(suspect.kind()), ErrorKey.of(suspect.differ()), "", features);
  }

  /**
   * Whether a difference with these features before reduction has all that the reduced one needs.
   */
  boolean includes(Cause reduced) {
    return kind.equals(reduced.kind)
        && error.equals(reduced.error)
        && features.containsAll(reduced.features);
  }

  /** A short name that is the same in every run. */
  public String id() {
    return kind.replaceAll("[^a-z-]", "")
        + "-"
        + Words.digest(String.join("\n", error, blame, features.toString()));
  }

  /** Whether it has so few features that other bugs are likely to share it. */
  boolean isWeak() {
    return features.size() < SPECIFIC
        && !error.contains(CrashReport.FRAMES)
        && !error.startsWith(Headers.LOST + " ");
  }

  boolean hasMessage() {
    return isMessage(error);
  }

  /** That a server or a connection is gone says nothing of why. */
  private static boolean isMessage(String error) {
    return !Set.of("", Outcome.Failure.SERVER_DIED.message(), Outcome.Failure.LOST.message())
        .contains(error);
  }
}
