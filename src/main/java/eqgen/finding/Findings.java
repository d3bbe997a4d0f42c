package eqgen.finding;

import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A run's findings, one group for each cause, kept on disk as they change. Safe for any thread. */
public final class Findings {
  public static final String FOLDER = "findings";

  /** In it, a folder for each cause holds its other shapes. */
  public static final String VARIANTS = "variants";

  private static final int MOST_VARIANTS = 5;
  private static final String UNCONFIRMED = "unconfirmed";

  /** A corpus of queries with no single answer would otherwise fill the disk. */
  private static final int UNCONFIRMED_FILES_PER_REASON = 25;

  private final Path runFolder;
  private final String replayCommand;
  private final Backlog backlog;
  private final Map<String, FindingGroup> groups = new LinkedHashMap<>();
  private final Map<Cause, String> triggers = new LinkedHashMap<>();
  private final Map<String, Long> unconfirmed = new TreeMap<>();

  /** {@code replayCommand} is the call that replays a file, less the file's name. */
  public Findings(Path runFolder, String replayCommand) {
    this.runFolder = runFolder;
    this.replayCommand = replayCommand;
    this.backlog = new Backlog(runFolder.resolve("waiting"));
    TextFiles.createFolder(runFolder.resolve(FOLDER));
  }

  /**
   * Files a finding, or counts it to the group with its id. Returns whether that is news: the group
   * is new, or no longer known.
   */
  synchronized boolean add(FindingGroup hit) {
    FindingGroup before = groups.get(hit.id());
    FindingGroup group = groups.merge(hit.id(), hit, FindingGroup::merge);
    if (before == null || !group.file().equals(before.file())) {
      TextFiles.write(
          runFolder.resolve(group.path()),
          group.file().with("this file", replayCommand + " " + group.path()).print());
    }
    if (before != null) {
      keepVariant(
          group, group.file().script().equals(hit.file().script()) ? before.file() : hit.file());
    }
    return before == null || before.known() != group.known();
  }

  private void keepVariant(FindingGroup group, FindingFile other) {
    Path folder = runFolder.resolve(VARIANTS).resolve(group.id());
    String name = Fingerprint.digestOfCase(other);
    if (!name.equals(Fingerprint.digestOfCase(group.file()))
        && TextFiles.sqlFiles(folder).size() < MOST_VARIANTS) {
      TextFiles.createFolder(folder);
      TextFiles.write(folder.resolve(name + ".sql"), other.print());
    }
  }

  synchronized void remove(String id) {
    FindingGroup group = groups.remove(id);
    if (group != null) {
      TextFiles.delete(runFolder.resolve(group.path()));
    }
  }

  /** Remembers that a difference with all of these features turned out to belong to the group. */
  synchronized void learn(Cause trigger, String id) {
    triggers.put(trigger, id);
  }

  /** The group that a difference most probably repeats: of those it could, the most specific. */
  synchronized Optional<String> likelyGroup(Cause unreduced) {
    return triggers.entrySet().stream()
        .filter(entry -> unreduced.includes(entry.getKey()))
        .max(Comparator.comparing(entry -> entry.getKey().features().size()))
        .map(Map.Entry::getValue);
  }

  synchronized void markKnown(String id) {
    groups.computeIfPresent(id, (key, group) -> group.asKnown());
  }

  synchronized void countHits(String id, int hits) {
    groups.computeIfPresent(id, (key, group) -> group.withMoreHits(hits));
  }

  synchronized void reject(String name, Supplier<FindingFile> file, String reason) {
    if (unconfirmed.merge(reason, 1L, Long::sum) <= UNCONFIRMED_FILES_PER_REASON) {
      TextFiles.createFolder(runFolder.resolve(UNCONFIRMED));
      TextFiles.write(runFolder.resolve(UNCONFIRMED).resolve(name + ".sql"), file.get().print());
    }
  }

  public synchronized List<FindingGroup> groups() {
    return List.copyOf(groups.values());
  }

  /** How many differences were rejected, by reason. */
  public synchronized Map<String, Long> unconfirmed() {
    return new TreeMap<>(unconfirmed);
  }

  Backlog backlog() {
    return backlog;
  }

  /** How many differences there has been no time to reduce. */
  public int waiting() {
    return backlog.size();
  }
}
