package eqgen.fuzz;

import eqgen.experiment.Statement;
import eqgen.experiment.Verdict;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How often each query of a corpus was compared, and how often that was informative: its answer was
 * not the one that it gives on empty tables. Safe for any thread.
 */
final class CorpusCounts {
  private final Map<String, Summary.CorpusQuery> counts = new LinkedHashMap<>();
  private final Map<String, Verdict> onEmptyTables = new HashMap<>();

  CorpusCounts(List<String> queries) {
    queries.forEach(query -> counts.put(query, new Summary.CorpusQuery(query, 0, 0)));
  }

  synchronized boolean tracks(Statement query) {
    return query.isOutside() && counts.containsKey(query.text());
  }

  synchronized boolean knowsEmptyAnswer(Statement query) {
    return onEmptyTables.containsKey(query.text());
  }

  synchronized void noteEmptyAnswer(Statement query, Verdict verdict) {
    onEmptyTables.put(query.text(), verdict);
  }

  /** Of two answers that differ, at least one is not that on empty tables. */
  synchronized void count(Statement query, Verdict verdict) {
    boolean informative = !verdict.equals(onEmptyTables.get(query.text()));
    counts.computeIfPresent(
        query.text(),
        (text, old) -> old.plus(new Summary.CorpusQuery(text, 1, informative ? 1 : 0)));
  }

  synchronized List<Summary.CorpusQuery> all() {
    return List.copyOf(counts.values());
  }
}
