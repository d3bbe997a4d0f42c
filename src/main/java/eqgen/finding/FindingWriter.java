package eqgen.finding;

import com.google.common.collect.Maps;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.experiment.file.Replay;
import eqgen.generate.object.ObjectLayout;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * Turns a difference into the file that a maintainer reads.
 *
 * @param version the engine's
 * @param against that of the build on the base side, if that is another; else empty
 * @param command the call that runs a round again
 * @param source where the statements of a round came from; empty if they were generated
 */
public record FindingWriter(
    Dialect dialect,
    String version,
    String against,
    LongFunction<String> command,
    LongFunction<String> source,
    Oracles oracles) {

  /** {@code notes} are further headers, to stand after the builders. */
  FindingFile of(Observation seen, long round, Map<String, String> notes) {
    return of(seen, round, Maps.transformValues(notes, List::of), dialect.connector().init());
  }

  /** {@code opening} are the settings of our sessions that the file needs. */
  FindingFile of(
      Observation seen, long round, Map<String, List<String>> notes, List<String> opening) {
    Experiment experiment = seen.experiment();
    List<String> builders = ObjectLayout.builders(experiment);
    Map<String, List<String>> header = new LinkedHashMap<>();
    header.put("engine", List.of(dialect.name()));
    header.put("version", List.of(version));
    if (!against.isEmpty()) {
      header.put("against", List.of(against));
    }
    header.put("kind", List.of(Words.of(seen.kind())));
    header.put("oracle", List.of(oracles.neededBy(experiment).name()));
    header.put("replay", List.of(command.apply(round)));
    Optional.of(source.apply(round))
        .filter(text -> !text.isEmpty())
        .ifPresent(text -> header.put(Headers.SOURCE, List.of(text)));
    header.put("what", List.of(what(seen)));
    seen.differ().failure().ifPresent(failure -> header.put("error", List.of(failure.firstLine())));
    header.put("builders", List.of(builders.isEmpty() ? "none" : String.join(", ", builders)));
    if (!experiment.last().rewrites().isEmpty()) {
      header.put("rewrite", List.of(String.join("; ", experiment.last().rewrites())));
    }
    header.putAll(new TreeMap<>(notes));
    if (!dialect.filing().testFormat().isEmpty()) {
      header.put(Headers.TEST_FORMAT, List.of(dialect.filing().testFormat()));
    }
    header.put(
        "object",
        Stream.concat(
                Stream.of(""),
                ObjectLayout.objects(experiment).stream()
                    .flatMap(object -> object.drawing().stream()))
            .toList());
    header.putAll(
        FindingFile.answers(
            seen.base(), seen.equivalent(), experiment.last().question(Comparison.Policy.EXACT)));
    if (!against.isEmpty()) {
      header.put(
          Headers.BASE_DIGEST,
          List.of(Replay.digest(seen.base(), seen.kind() == Difference.WRONG_ORDER)));
    }
    seen.differ()
        .failure()
        .flatMap(Outcome::report)
        .ifPresent(lines -> header.put("report", Sequences.concat(List.of(""), lines)));
    return ExperimentFile.of(header, experiment, opening);
  }

  /** For a difference that was not confirmed: the round's earlier queries are left out. */
  FindingFile alone(Observation seen, long round, String header, String note) {
    return of(
        Observation.of(seen.experiment().alone(), seen.differ()), round, Map.of(header, note));
  }

  private String what(Observation seen) {
    Experiment experiment = seen.experiment();
    Verdict.Differ verdict = seen.differ();
    String baseSide =
        !against.isEmpty()
            ? "the other build"
            : experiment.last().contrast().isRewritten()
                ? "the rewritten base side"
                : experiment.sameObjects() ? "the base side" : "the plain tables";
    String otherSide = against.isEmpty() ? "the equivalent side" : "this build";
    if (verdict.base() instanceof Outcome.Rows base
        && verdict.equivalent() instanceof Outcome.Rows equivalent) {
      Oracle oracle = oracles.neededBy(experiment);
      String subject =
          seen.kind() == Difference.OBJECT
              ? "reading everything"
              : oracle.isNeededBy(experiment) ? oracle.lastQuery() : "the query";
      return experiment
          .last()
          .describe(base, equivalent)
          .orElse(
              seen.kind() == Difference.WRONG_ORDER
                  ? "the query gives the same rows in two orders, though its ORDER BY is total"
                  : base.count() == equivalent.count()
                      ? subject + " gives other values on " + otherSide + " than on " + baseSide
                      : String.format(
                          "%s gives %s on %s and %d on %s",
                          subject,
                          Words.count(base.count(), "row"),
                          baseSide,
                          equivalent.count(),
                          otherSide));
    }
    String side =
        verdict.base().isFault() && verdict.equivalent().isFault()
            ? "both sides"
            : verdict.failure().equals(Optional.of(verdict.base())) ? baseSide : otherSide;
    return switch (seen.kind()) {
      case WRONG_ROWS, OBJECT ->
          "the query gives more rows than the limit on "
              + (verdict.base() instanceof Outcome.Rows ? otherSide : baseSide)
              + " only";
      case CRASH -> "the engine crashes on " + side;
      case HANG -> "the query does not end on " + side;
      default ->
          verdict.isLostConnection()
              ? "the server drops the connection on " + side
              : "a statement fails on "
                  + side
                  + ": "
                  + verdict.failure().map(Outcome.Failure::firstLine).orElse("");
    };
  }
}
