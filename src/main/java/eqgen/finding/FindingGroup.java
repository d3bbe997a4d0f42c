package eqgen.finding;

import eqgen.core.Words;
import eqgen.experiment.Difference;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.util.Comparator;

/**
 * One cause: its smallest finding, and how often it was hit.
 *
 * @param round the round that hit it first, and {@code seconds} when
 */
public record FindingGroup(
    String id, FindingFile file, boolean known, long hits, long round, double seconds) {

  private static final Comparator<FindingFile> PLAINEST =
      Comparator.comparing((FindingFile file) -> file.has(Headers.UNREDUCED))
          .thenComparing(file -> file.has(Headers.INTERMITTENT))
          .thenComparing(FindingFile::needsASetting)
          .thenComparing(file -> file.script().length());

  /** New before known, and then crashes and damaged data before wrong results, errors and hangs. */
  public static final Comparator<FindingGroup> MOST_SERIOUS_FIRST =
      Comparator.comparing(FindingGroup::known)
          .thenComparing(group -> seriousness(group.file()))
          .thenComparing(group -> group.file().needsASetting())
          .thenComparing(FindingGroup::seconds);

  private static int seriousness(FindingFile file) {
    if (ErrorKey.showsDamage(file.get(Headers.ERROR))) {
      return 0;
    }
    return file.is(Difference.CRASH)
        ? 1
        : file.is(Difference.ERROR) ? 3 : file.is(Difference.HANG) ? 4 : 2;
  }

  /**
   * Both as one, with the file that is easier to believe: steady, at default settings, and small. A
   * known file never stands for a new one.
   */
  public FindingGroup merge(FindingGroup other) {
    FindingGroup first = other.seconds < seconds ? other : this;
    boolean keepsOwn = known == other.known ? PLAINEST.compare(file, other.file) <= 0 : other.known;
    FindingFile kept = keepsOwn ? file : other.file;
    return new FindingGroup(
        id, kept, known && other.known, hits + other.hits, first.round, first.seconds);
  }

  public FindingGroup withMoreHits(long more) {
    return new FindingGroup(id, file, known, hits + more, round, seconds);
  }

  public FindingGroup with(String otherId, FindingFile otherFile) {
    return new FindingGroup(otherId, otherFile, known, hits, round, seconds);
  }

  /** Where another case of this group is kept, within a run folder. */
  public String variantPath(FindingFile variant) {
    return Findings.VARIANTS + "/" + id + "/" + Words.digest(variant.script()) + ".sql";
  }

  /** Where its file is, within a run folder. */
  public String path() {
    return Findings.FOLDER + "/" + id + ".sql";
  }
}
