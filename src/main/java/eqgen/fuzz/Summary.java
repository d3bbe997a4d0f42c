package eqgen.fuzz;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.Bundle;
import eqgen.core.Words;
import eqgen.dialect.ErrorClass;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.file.Headers;
import eqgen.finding.FindingGroup;
import eqgen.finding.export.Title;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run, or several merged, as summary.json holds it.
 *
 * @param nonEmpty passes that returned a row
 * @param oracles queries that passed or were findings, by the last oracle of their round
 * @param writes the writes of histories, by what became of them
 * @param mutants how many were "run", how many were "valid", and the "milliseconds" that took
 * @param builders nodes built, by builder
 * @param discarded rounds that would not build, by builder
 * @param omitted what this build of the engine lacks
 * @param unconfirmed differences that were rejected, by reason
 * @param waiting likely repeats that there was no time to check
 * @param fixed known findings that pass on this build, which is newer than theirs
 * @param stillFailing known findings that fail on this build
 * @param notReproduced those that pass on this build, which is not newer than theirs
 * @param corpus the first queries of the corpus, if there is one
 * @param focus null without --focus
 */
public record Summary(
    int format,
    String eqgen,
    Map<String, Object> options,
    String dialect,
    String engine,
    long seed,
    double seconds,
    double triageSeconds,
    long rounds,
    long queries,
    long pass,
    long skipped,
    long nonEmpty,
    Map<String, Long> oracles,
    Map<String, Long> writes,
    Map<String, Long> mutants,
    Map<String, Long> skips,
    List<Skipped> skipDetails,
    Map<String, Long> builders,
    Map<String, Long> discarded,
    List<String> omitted,
    List<Omitted> omittedDetails,
    Map<String, Long> unconfirmed,
    long waiting,
    List<String> fixed,
    List<String> stillFailing,
    List<String> notReproduced,
    List<Entry> findings,
    List<CorpusQuery> corpus,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable FocusCounts focus) {
  public static final int FORMAT = 1;
  public static final int MOST_CORPUS_QUERIES = 1000;

  /**
   * The queries that were skipped with one message, names and numbers aside, and one of them.
   *
   * @param script for an error that no class matches, the shortest that raised it; else empty
   */
  public record Skipped(String reason, String message, long count, String example, String script) {
    private static final int MOST = 20;

    /** Such an error may be a bug that shows on both sides. */
    public boolean matchesNoClass() {
      return reason.equals(Words.of(ErrorClass.ERROR));
    }

    String key() {
      return reason + ": " + ErrorKey.withBlanks(message);
    }

    Skipped plus(Skipped other) {
      Skipped shown =
          !other.script.isEmpty() && (script.isEmpty() || other.script.length() < script.length())
              ? other
              : this;
      return new Skipped(reason, shown.message, count + other.count, shown.example, shown.script);
    }

    /**
     * The commonest, with those of one message added up. No other skips crowd unclassified errors
     * out.
     */
    public static List<Skipped> commonest(Stream<Skipped> all) {
      Multiset<Boolean> taken = HashMultiset.create();
      return all
          .collect(toMap(Skipped::key, one -> one, Skipped::plus, LinkedHashMap::new))
          .values()
          .stream()
          .sorted(Comparator.comparing(Skipped::count).reversed())
          .filter(one -> taken.add(one.matchesNoClass(), 1) < MOST)
          .toList();
    }
  }

  /** A feature that this build lacks, with the statement that showed it. */
  public record Omitted(String feature, String statement, String error) {}

  /** For a run that was killed before it wrote its summary. */
  public static Summary ofNothing(String dialect, String engine) {
    return new Summary(
        FORMAT,
        Bundle.version(),
        Map.of(),
        dialect,
        engine,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        Map.of(),
        Map.of(),
        Map.of(),
        Map.of(),
        List.of(),
        Map.of(),
        Map.of(),
        List.of(),
        List.of(),
        Map.of(),
        0,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        null);
  }

  /**
   * How many queries had their plans compared with the switch on and off, and how many of those
   * differed.
   */
  public record FocusCounts(@JsonProperty("switch") String name, long queries, long plansChanged) {
    public String describe() {
      return name + " changed " + plansChanged + " of " + queries + " plans";
    }
  }

  /** A comparison is informative if the answer was not the one on empty tables. */
  public record CorpusQuery(String query, long compared, long informative) {
    public CorpusQuery plus(CorpusQuery other) {
      return new CorpusQuery(query, compared + other.compared, informative + other.informative);
    }
  }

  /** One group of findings; {@code file} is relative to the run folder. */
  public record Entry(
      String id,
      String kind,
      String oracle,
      String source,
      String title,
      String file,
      boolean known,
      long hits,
      long round,
      double seconds,
      List<String> builders) {
    public static Entry of(FindingGroup group) {
      return new Entry(
          group.id(),
          group.file().get("kind"),
          group.file().oracle(),
          group.file().has(Headers.SOURCE)
              ? group.file().get(Headers.SOURCE).replaceFirst(" .*", "")
              : "generated",
          Title.of(group.file(), group.file().wrongSide()),
          group.path(),
          group.known(),
          group.hits(),
          group.round(),
          millis(group.seconds()),
          group.file().list("builders"));
    }
  }

  public static double millis(double seconds) {
    return Math.round(seconds * 1000) / 1000.0;
  }

  public Summary withFocus(@Nullable FocusCounts counts) {
    return new Summary(
        format,
        eqgen,
        options,
        dialect,
        engine,
        seed,
        seconds,
        triageSeconds,
        rounds,
        queries,
        pass,
        skipped,
        nonEmpty,
        oracles,
        writes,
        mutants,
        skips,
        skipDetails,
        builders,
        discarded,
        omitted,
        omittedDetails,
        unconfirmed,
        waiting,
        fixed,
        stillFailing,
        notReproduced,
        findings,
        corpus,
        counts);
  }

  public long newFindings() {
    return findings.stream().filter(entry -> !entry.known()).count();
  }

  /**
   * A line for each query of the corpus that was never informative, with its place in the corpus.
   */
  public List<String> uninformative() {
    return IntStream.range(0, corpus.size())
        .filter(i -> corpus.get(i).informative() == 0)
        .mapToObj(
            i ->
                "query "
                    + (i + 1)
                    + (corpus.get(i).compared() == 0 ? ", never compared: " : ": ")
                    + corpus.get(i).query())
        .toList();
  }
}
