package eqgen.finding;

/**
 * One cause: its smallest finding, and how often it was hit.
 *
 * @param round the round that hit it first, and {@code seconds} when
 */
public record Group(
    String id, FindingFile file, boolean known, long hits, long round, double seconds) {

  /** Both as one, with the smaller of their files. */
  public Group merge(Group other) {
    Group first = other.seconds < seconds ? other : this;
    FindingFile smaller = other.file.script().length() < file.script().length() ? other.file : file;
    return new Group(
        id, smaller, known && other.known, hits + other.hits, first.round, first.seconds);
  }

  Group asKnown() {
    return new Group(id, file, true, hits, round, seconds);
  }

  Group hitAgain() {
    return new Group(id, file, known, hits + 1, round, seconds);
  }

  /** Where its file is, within a run folder. */
  public String path() {
    return Findings.FOLDER + "/" + id + ".sql";
  }
}
