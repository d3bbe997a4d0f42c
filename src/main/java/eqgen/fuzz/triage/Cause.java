package eqgen.fuzz.triage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.CrashReport;
import eqgen.engine.Outcome;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Layout;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.fuzz.object.ObjectLayout;
import eqgen.sql.Parser;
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
  /** The header that names a property which an object has lost, such as "collation under view". */
  static final String LOST = "lost";

  private static final int SPECIFIC = 3;
  private static final Map<String, Pattern> EXECUTION =
      Map.of(
          "big",
          Pattern.compile("^INSERT .*\\bs ?\\(i\\)"),
          "file",
          Pattern.compile("^-- \\[file]"),
          "parameter",
          Pattern.compile("^(PREPARE |-- \\[bind])"));
  private static final Pattern SPECIFICS =
      Pattern.compile(
          "\"[^\"]*\"|'[^']*'|\\[.*]|\\(.*\\)|\\b\\w*\\d\\w*\\b|\\bc_\\w+|\\b[A-Z]{4,}\\b(?! Error|"
              + " in )");

  /**
   * The part of the query that ends a message, as in "not in GROUP BY: ABS(a) + 1". It has no two
   * words in a row.
   */
  private static final Pattern QUOTED_EXPRESSION =
      Pattern.compile(
          "(?<=[a-z] [a-zA-Z]{2,20}|[A-Z] [a-z]{2,20}): (?!.*[a-z]{2} [a-z]{2})(?=.*[()]).*");

  public static Cause of(FindingFile file) {
    String kind = file.get("kind").toLowerCase(Locale.ROOT);
    String error = keyOf(file.get("error"));
    String blame = file.get("blame").replaceAll("none|[ ,].*", "");
    SortedSet<String> features = new TreeSet<>();
    if (error.contains(CrashReport.FRAMES)) {
      return new Cause(kind, error, "", features);
    } else if (!file.get(LOST).isEmpty()) {
      return new Cause(kind, LOST + " " + file.get(LOST), "", features);
    } else if (!file.get(Replay.REFUSED).isEmpty()) {
      features.add(file.get(Replay.REFUSED));
      return new Cause(kind, error, blame, features);
    } else if (file.holdsHistory()) {
      features.addAll(ofHistory(file.equivalent().all(), error));
      return new Cause(kind, error, blame, features);
    }
    for (SideName side :
        file.get("oracle").equalsIgnoreCase(FindingFile.REWRITE)
            ? List.of(SideName.EQUIVALENT)
            : List.of(SideName.values())) {
      features.addAll(
          SqlFeatures.ofQuery(
              Parser.query(Sequences.last(file.section(side).queries())), file.base().setup()));
    }
    features.addAll(ofExecution(file.equivalent().all()));
    // When the plain table is the wrong side, the object was merely a way round the bug.
    if (!blamesBase(file) || file.comparesBuilds()) {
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
        features,
        error.isEmpty() && (!blame.isEmpty() || !file.get(Replay.INTERMITTENT).isEmpty()),
        file);
    return new Cause(kind, error, blame, features);
  }

  /**
   * A message says where the fault is, and many statements lead there. Not so that of a check of
   * the stored data.
   */
  private static Set<String> ofHistory(List<String> lines, String error) {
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
  static Cause widest(Observation suspect, Dialect dialect) {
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
    if (experiment.changes()) {
      // A whole history has nearly every feature, and would pass for a repeat of any other.
      Step change =
          Sequences.last(Sequences.filter(experiment.steps(), Step.Change.class::isInstance));
      features.addAll(ofHistory(change.asked(SideName.EQUIVALENT), ""));
    }
    return new Cause(Words.of(suspect.kind()), errorOf(suspect.differ()), "", features);
  }

  /** Whether a difference with this widest cause has all that the reduced one needs. */
  boolean includes(Cause reduced) {
    return kind.equals(reduced.kind)
        && error.equals(reduced.error)
        && features.containsAll(reduced.features);
  }

  static String errorOf(Verdict.Differ verdict) {
    return verdict.failure().map(failure -> keyOf(failure.firstLine())).orElse("");
  }

  /**
   * INTEGER, DECIMAL(9,2) and STRUCT(a INTEGER)[] leave one, two and three blanks, and are all just
   * a type.
   */
  static String keyOf(String message) {
    return CharMatcher.is('?').collapseFrom(general(message), '?');
  }

  /** The message without its names and numbers. */
  public static String general(String message) {
    return message.contains(CrashReport.FRAMES)
        ? message
        : SPECIFICS
            .matcher(
                QUOTED_EXPRESSION
                    .matcher(message.replaceFirst("^\\[\\w+] .*? \\((.*)\\)$", "$1"))
                    .replaceFirst(""))
            .replaceAll("?");
  }

  /** A short name that is the same in every run. */
  public String id() {
    return kind.replaceAll("[^a-z-]", "")
        + "-"
        + digest(String.join("\n", error, blame, features.toString()));
  }

  static String digest(String text) {
    return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 8);
  }

  /** Whether it has so few features that other bugs are likely to share it. */
  boolean isWeak() {
    return features.size() < SPECIFIC
        && !error.contains(CrashReport.FRAMES)
        && !error.startsWith(LOST + " ");
  }

  boolean hasMessage() {
    return isMessage(error);
  }

  /** That a server or a connection is gone says nothing of why. */
  private static boolean isMessage(String error) {
    return !Set.of("", Outcome.Failure.SERVER_DIED.message(), Outcome.Failure.LOST.message())
        .contains(error);
  }

  static boolean blamesBase(FindingFile file) {
    return file.get("blame").matches("[^,]*the base answer.*");
  }
}
