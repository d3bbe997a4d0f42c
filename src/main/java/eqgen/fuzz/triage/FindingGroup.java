package eqgen.fuzz.triage;

import eqgen.experiment.file.FindingFile;

/**
 * One cause: its smallest finding, and how often it was hit.
 *
 * @param round the round that hit it first, and {@code seconds} when
 */
public record FindingGroup(
    String id, FindingFile file, boolean known, long hits, long round, double seconds) {

  /** Both as one, with the smaller of their files. A known file never stands for a new one. */
  public FindingGroup merge(FindingGroup other) {
    FindingGroup first = other.seconds < seconds ? other : this;
    boolean keepsOwn =
        known == other.known ? file.script().length() <= other.file.script().length() : other.known;
    FindingFile kept =
        keepsOwn ? Fingerprint.joined(file, other.file) : Fingerprint.joined(other.file, file);
    return new FindingGroup(
        id, kept, known && other.known, hits + other.hits, first.round, first.seconds);
  }

  FindingGroup asKnown() {
    return new FindingGroup(id, file, true, hits, round, seconds);
  }

  FindingGroup withMoreHits(int more) {
    return new FindingGroup(id, file, known, hits + more, round, seconds);
  }

  /** Where its file is, within a run folder. */
  public String path() {
    return Findings.FOLDER + "/" + id + ".sql";
  }
}
