package eqgen.finding;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Sets;
import eqgen.core.TextFiles;
import eqgen.experiment.Observation;
import eqgen.experiment.file.FindingFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Differences that are probably repeats, and that triage has had no time for. Any of them may be a
 * new bug, so it keeps a varied few, each as a file, and gives out first the one that is least like
 * those already reduced. Safe for any thread.
 */
final class Backlog {
  static final int CAPACITY = 100;
  private static final int REMEMBERED = 1000;

  private final Path folder;
  private final Queue<Cause> reduced = EvictingQueue.create(REMEMBERED);

  /**
   * By the name of each: how much it is like the nearest difference that was reduced or came before
   * it.
   */
  private final Map<String, Double> likeness = new HashMap<>();

  private final Map<String, Entry> waiting = new LinkedHashMap<>();

  /** {@code group} is the one that it has been counted to for now. */
  record Entry(Observation suspect, Triage.Place place, Cause unreduced, String group) {
    String name() {
      return place.name();
    }
  }

  Backlog(Path folder) {
    this.folder = folder;
  }

  /** The share of their features that both have. */
  private static double likeness(Cause first, Cause second) {
    int all = Sets.union(first.features(), second.features()).size();
    return !first.kind().equals(second.kind()) || !first.error().equals(second.error())
        ? 0
        : all == 0
            ? 1
            : Sets.intersection(first.features(), second.features()).size() / (double) all;
  }

  synchronized void add(Entry entry, Supplier<FindingFile> file) {
    likeness.put(
        entry.name(),
        Stream.concat(reduced.stream(), waiting.values().stream().map(Entry::unreduced))
            .mapToDouble(other -> likeness(entry.unreduced(), other))
            .max()
            .orElse(0));
    waiting.put(entry.name(), entry);
    if (waiting.size() > CAPACITY) {
      finished(Collections.max(waiting.values(), order()));
    }
    if (waiting.containsKey(entry.name())) {
      TextFiles.createFolder(folder);
      TextFiles.write(fileOf(entry), file.get().print());
    }
  }

  private Comparator<Entry> order() {
    return Comparator.<Entry>comparingDouble(entry -> likeness.getOrDefault(entry.name(), 0.0))
        .thenComparing(entry -> entry.place().round());
  }

  /** Its file stays until it is {@link #finished}. */
  synchronized Optional<Entry> take() {
    Optional<Entry> next = waiting.values().stream().min(order());
    next.ifPresent(entry -> waiting.remove(entry.name()));
    return next;
  }

  synchronized void finished(Entry entry) {
    waiting.remove(entry.name());
    likeness.remove(entry.name());
    TextFiles.delete(fileOf(entry));
  }

  synchronized void noteReduced(Cause unreduced) {
    reduced.add(unreduced);
    waiting.forEach(
        (name, entry) -> likeness.merge(name, likeness(entry.unreduced(), unreduced), Math::max));
  }

  synchronized int size() {
    return likeness.size();
  }

  private Path fileOf(Entry entry) {
    return folder.resolve(entry.name() + ".sql");
  }
}
