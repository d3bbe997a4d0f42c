package eqgen.fuzz.report;

import static java.util.stream.Collectors.joining;

import eqgen.core.Bundle;
import eqgen.core.Sequences;
import eqgen.finding.FindingGroup;
import eqgen.fuzz.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds the summaries of several runs up. */
final class SummaryTotals {
  private SummaryTotals() {}

  static Summary of(List<Summary> all, List<FindingGroup> groups) {
    Map<String, Summary.CorpusQuery> corpus = new LinkedHashMap<>();
    all.forEach(
        run ->
            run.corpus()
                .forEach(query -> corpus.merge(query.query(), query, Summary.CorpusQuery::plus)));
    return new Summary(
        Summary.FORMAT,
        Bundle.version(),
        Map.of("runs", all.stream().map(Summary::options).toList()),
        all.stream().map(Summary::dialect).distinct().collect(joining(", ")),
        all.stream().map(Summary::engine).distinct().collect(joining(", ")),
        all.get(0).seed(),
        Summary.millis(all.stream().mapToDouble(Summary::seconds).sum()),
        Summary.millis(all.stream().mapToDouble(Summary::triageSeconds).sum()),
        all.stream().mapToLong(Summary::rounds).sum(),
        all.stream().mapToLong(Summary::queries).sum(),
        all.stream().mapToLong(Summary::pass).sum(),
        all.stream().mapToLong(Summary::skipped).sum(),
        all.stream().mapToLong(Summary::nonEmpty).sum(),
        counts(all, Summary::oracles),
        counts(all, Summary::writes),
        counts(all, Summary::mutants),
        counts(all, Summary::skips),
        Summary.Skipped.commonest(all.stream().flatMap(summary -> summary.skipDetails().stream())),
        counts(all, Summary::builders),
        counts(all, Summary::discarded),
        names(all, Summary::omitted),
        all.stream().flatMap(summary -> summary.omittedDetails().stream()).distinct().toList(),
        counts(all, Summary::unconfirmed),
        all.stream().mapToLong(Summary::waiting).sum(),
        names(all, Summary::fixed),
        names(all, Summary::stillFailing),
        names(all, Summary::notReproduced),
        groups.stream().map(Summary.Entry::of).toList(),
        corpus.values().stream().limit(Summary.MOST_CORPUS_QUERIES).toList(),
        focus(all));
  }

  /** Null unless all the runs aimed at one switch, as the shards of one run do. */
  private static Summary.@Nullable FocusCounts focus(List<Summary> all) {
    List<Summary.FocusCounts> counts =
        all.stream().flatMap(run -> Stream.ofNullable(run.focus())).toList();
    return counts.size() == all.size()
            && Sequences.all(counts, one -> one.name().equals(counts.get(0).name()))
        ? new Summary.FocusCounts(
            counts.get(0).name(),
            counts.stream().mapToLong(Summary.FocusCounts::queries).sum(),
            counts.stream().mapToLong(Summary.FocusCounts::plansChanged).sum())
        : null;
  }

  private static Map<String, Long> counts(
      List<Summary> all, Function<Summary, Map<String, Long>> part) {
    Map<String, Long> sums = new TreeMap<>();
    all.forEach(
        summary -> part.apply(summary).forEach((key, count) -> sums.merge(key, count, Long::sum)));
    return sums;
  }

  private static List<String> names(List<Summary> all, Function<Summary, List<String>> part) {
    return all.stream().flatMap(summary -> part.apply(summary).stream()).distinct().toList();
  }
}
