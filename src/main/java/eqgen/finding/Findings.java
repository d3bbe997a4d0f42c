package eqgen.finding;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.finding.export.Format;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;

/** A run's findings, one group for each cause, kept on disk as they change. Safe for any thread. */
public final class Findings {
  public static final String FOLDER = "findings";

  /** In it, a folder for each cause holds its other shapes. */
  public static final String VARIANTS = "variants";

  /**
   * How many of the differences that were counted to a group unseen are kept beside its variants.
   */
  private static final int SAMPLES = 3;

  /** A group with this many hits also takes in the cases that its cause only covers. */
  private static final int FREQUENT = 10;

  /** A group with this many hits takes in the cases that contain its cause, if that is specific. */
  private static final int REPEATED = 3;

  private static final String UNCONFIRMED = "unconfirmed";

  /** A corpus of queries with no single answer would otherwise fill the disk. */
  private static final int UNCONFIRMED_FILES_PER_REASON = 25;

  private final Path runFolder;
  private final Function<Path, String> replayCommand;
  private final Grouping grouping = new Grouping();
  private final Multiset<String> samples = HashMultiset.create();

  /** For each group that has gone into another, the id of that one. */
  private final Map<String, String> successors = new HashMap<>();

  private long unexamined;
  private final Map<String, FindingGroup> groups = new LinkedHashMap<>();

  /**
   * Each group's file as it is on disk. Its last headers take too long to work out for each report.
   */
  private final Map<String, FindingFile> written = new HashMap<>();

  private final Map<String, Long> unconfirmed = new TreeMap<>();

  /** {@code replayCommand} gives the call that replays a file. */
  public Findings(Path runFolder, Function<Path, String> replayCommand) {
    this.runFolder = runFolder;
    this.replayCommand = replayCommand;

    TextFiles.createFolder(runFolder.resolve(FOLDER));
  }

  /**
   * Files a reduced finding in the group of its cause, and returns that group. It is new if it has
   * one hit.
   */
  synchronized FindingGroup file(FindingFile file, boolean known, long round, double seconds) {
    Cause cause = Cause.of(file);
    Grouping.Membership member =
        grouping.add(cause, cause.id(file), id -> requireNonNull(groups.get(id)).known() == known);
    FindingGroup before = groups.get(member.id());
    FindingGroup hit = new FindingGroup(member.id(), file, known, 1, round, seconds);
    FindingGroup group = before == null ? hit : before.merge(hit);
    put(group);
    if (before != null && (member.newShape() || !group.file().equals(before.file()))) {
      FindingFile other = group.file().equals(file) ? before.file() : file;
      writeVariant(runFolder.resolve(group.variantPath(other)), other);
    }
    regroup();
    return requireNonNull(groups.get(current(group.id())));
  }

  /**
   * Joins the groups that have turned out to be one bug, by a case that is like both or by their
   * hits.
   */
  synchronized void regroup() {
    List<String> plainestFirst =
        groups.values().stream()
            .sorted(Comparator.comparing(group -> group.file().script().length()))
            .map(FindingGroup::id)
            .toList();
    for (String id : plainestFirst) {
      for (String other : plainestFirst) {
        FindingGroup kept = groups.get(id);
        FindingGroup gone = groups.get(other);
        if (kept != null
            && gone != null
            && !id.equals(other)
            && grouping.relates(id, other, takesIn(kept, gone))) {
          writeVariant(runFolder.resolve(kept.variantPath(gone.file())), gone.file());
          replace(other, id);
        }
      }
    }
  }

  /**
   * When the first group takes in the second, by their causes. A known bug that takes in a new one
   * turns a failed run into a passed one, so it needs far more evidence, and never takes one that
   * has passed on the baseline.
   */
  private BiPredicate<Cause, Cause> takesIn(FindingGroup kept, FindingGroup gone) {
    boolean frequent = isFrequent(kept.id());
    if (kept.known() != gone.known()) {
      boolean may = kept.known() && frequent && !kept.file().has(Headers.BASELINE);
      return (own, its) -> may && (own.isSameAs(its) || own.covers(its));
    }
    return (own, its) ->
        own.isSameAs(its)
            || own.sharesErrorWith(its)
            || (kept.hits() >= REPEATED && own.isContainedIn(its))
            || (frequent && own.covers(its));
  }

  /**
   * The group's hits and variants go to its successor, and so do later hits that are counted to it.
   */
  synchronized void replace(String id, String successor) {
    for (Path variant : TextFiles.sqlFiles(variants(id))) {
      writeVariant(variants(successor).resolve(variant.getFileName()), FindingFile.read(variant));
      TextFiles.delete(variant);
    }
    TextFiles.delete(variants(id));
    countHits(successor, remove(id));
    grouping.remove(id);
    successors.put(id, successor);
  }

  private String current(String id) {
    return successors.containsKey(id) ? current(successors.get(id)) : id;
  }

  synchronized boolean isFrequent(String id) {
    FindingGroup group = groups.get(current(id));
    return group != null && group.hits() >= FREQUENT;
  }

  /** Adds the group, or replaces the one with its id. */
  synchronized void put(FindingGroup group) {
    FindingGroup before = groups.put(group.id(), group);
    if (before == null || !group.file().equals(before.file())) {
      Path path = runFolder.resolve(group.path());
      FindingFile file =
          Format.withUsableTestFormat(group.file())
              .with(Headers.THIS_FILE, replayCommand.apply(path));
      written.put(group.id(), file);
      TextFiles.write(path, file.print());
    }
  }

  private Path variants(String id) {
    return runFolder.resolve(VARIANTS).resolve(id);
  }

  private static void writeVariant(Path path, FindingFile file) {
    TextFiles.createFolder(requireNonNull(path.getParent()));
    TextFiles.write(path, Format.withUsableTestFormat(file).print());
  }

  /**
   * Keeps a difference that was counted to the group unseen, unless the group has enough of those.
   */
  synchronized void keepSample(String id, String name, Supplier<FindingFile> file) {
    if (samples.add(current(id), 1) < SAMPLES) {
      writeVariant(variants(current(id)).resolve(name + ".sql"), file.get());
    }
  }

  /** Returns how many hits the group had. */
  @CanIgnoreReturnValue
  synchronized long remove(String id) {
    FindingGroup group = groups.remove(id);
    written.remove(id);
    if (group != null) {
      TextFiles.delete(runFolder.resolve(group.path()));
    }
    return group == null ? 0 : group.hits();
  }

  synchronized void replaceFile(String id, FindingFile file) {
    put(requireNonNull(groups.get(id)).with(id, file));
  }

  synchronized void countHits(String id, long hits) {
    groups.computeIfPresent(current(id), (key, group) -> group.withMoreHits(hits));
  }

  synchronized void reject(String name, Supplier<FindingFile> file, String reason) {
    if (unconfirmed.merge(reason, 1L, Long::sum) <= UNCONFIRMED_FILES_PER_REASON) {
      TextFiles.createFolder(runFolder.resolve(UNCONFIRMED));
      TextFiles.write(runFolder.resolve(UNCONFIRMED).resolve(name + ".sql"), file.get().print());
    }
  }

  synchronized int size() {
    return groups.size();
  }

  public synchronized List<FindingGroup> groups() {
    return groups.values().stream()
        .map(group -> group.with(group.id(), requireNonNull(written.get(group.id()))))
        .toList();
  }

  /** How many differences were rejected, by reason. */
  public synchronized Map<String, Long> unconfirmed() {
    return new TreeMap<>(unconfirmed);
  }

  synchronized void countUnexamined() {
    unexamined++;
  }

  /** How many differences were taken for repeats, or for old bugs, with no time to check that. */
  public synchronized long unexamined() {
    return unexamined;
  }
}
