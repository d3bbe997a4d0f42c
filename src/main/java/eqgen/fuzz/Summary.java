package eqgen.fuzz;

import eqgen.fuzz.triage.FindingGroup;
import java.util.List;
import java.util.Map;

/**
 * A run, or several merged, as summary.json holds it.
 *
 * @param nonEmpty passes that returned a row
 * @param builders nodes built, by builder
 * @param discarded rounds that would not build, by builder
 * @param omitted what this build of the engine lacks
 * @param unconfirmed differences that were turned down, by reason
 * @param fixed known findings that no longer fail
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
    Map<String, Long> skips,
    Map<String, Long> builders,
    Map<String, Long> discarded,
    List<String> omitted,
    Map<String, Long> unconfirmed,
    List<String> fixed,
    List<Entry> findings) {

  public static final int FORMAT = 1;

  /** One group of findings; {@code file} is relative to the run folder. */
  public record Entry(
      String id,
      String kind,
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

  public long newFindings() {
    return findings.stream().filter(entry -> !entry.known()).count();
  }
}
