package eqgen.experiment.file;

/**
 * The keys of the headers that eqgen acts on when it reads a finding. docs/findings.md lists all
 * headers.
 */
public final class Headers {
  public static final String KIND = "kind";
  public static final String ORACLE = "oracle";
  public static final String ERROR = "error";
  public static final String BLAME = "blame";
  public static final String PLAN = "plan";
  public static final String WRONG_SIDE = "wrong side";

  /** The finding shows only on some runs, so it is replayed several times. */
  public static final String INTERMITTENT = "intermittent";

  /** A feature that the build should have, and refuses. */
  public static final String REFUSED = "refused";

  public static final String THIS_FILE = "this file";

  /** A property that an object has lost, such as "collation under view". */
  public static final String LOST = "lost";

  /** A digest of the other build's answer, so that the file can be replayed without that build. */
  public static final String BASE_DIGEST = "base digest";

  /** The format of the engine's own tests. */
  public static final String TEST_FORMAT = "test format";

  /** The encoded experiment. It is long, so it is printed after the script. */
  public static final String EXPERIMENT = "experiment";

  /** The case is as it was found, or reduced only in part. */
  public static final String UNREDUCED = "unreduced";

  /** What the finding suppresses once it is known. It is only for people to read. */
  public static final String SUPPRESSES = "suppresses";

  /** The finding also fails on the build that {@code --baseline} names. */
  public static final String BASELINE = "baseline";

  /**
   * Where statements that eqgen did not generate came from: "corpus", or "mutated" and the test.
   */
  public static final String SOURCE = "source";

  private Headers() {}
}
