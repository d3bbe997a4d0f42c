package eqgen.experiment;

import eqgen.core.Words;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.io.Serializable;
import java.util.Optional;

/** How the two sides' outcomes compare. */
public sealed interface Verdict extends Serializable {
  /** Whether a side ran out of time. */
  default boolean timedOut() {
    return this instanceof Skip skip
        ? skip.reason().equals(Words.of(ErrorClass.TIMEOUT))
        : this instanceof Differ differ && differ.kind() == Difference.HANG;
  }

  /** Whether the databases must be built again. */
  default boolean endsSessions() {
    return this instanceof Differ differ ? differ.isFault() : equals(Skip.ON_BOTH_BUILDS);
  }

  /** The same answer. For a query from outside, {@code digest} tells one answer from another. */
  record Pass(boolean anyRows, long digest) implements Verdict {
    // Shared, so that a worker's reply spells each out only once.
    static final Pass EMPTY = new Pass(false, 0);
    static final Pass WITH_ROWS = new Pass(true, 0);
  }

  /** Nothing to learn, and why. A failure was seen on {@code side}, and perhaps on both. */
  record Skip(String reason, String detail, SideName side) implements Verdict {
    public static final Skip ROUNDING = new Skip("rounding", "floats differ in their last digits");

    static final Skip ON_BOTH_BUILDS =
        new Skip("both-builds", "both builds crash or have an internal error");

    public Skip(String reason, String detail) {
      this(reason, detail, SideName.BASE);
    }

    public static Skip of(Outcome.Failure failure) {
      return of(failure, SideName.BASE);
    }

    public static Skip of(Outcome.Failure failure, SideName side) {
      return new Skip(Words.of(failure.errorClass()), failure.firstLine(), side);
    }
  }

  /** A suspected bug. */
  record Differ(Difference kind, Outcome base, Outcome equivalent) implements Verdict {
    /** One side failed so badly that the other gave no answer. */
    public static Differ alone(boolean base, Outcome.Failure failure) {
      Outcome notRun = Outcome.Failure.NOT_RUN;
      Difference kind =
          failure.is(ErrorClass.CRASH)
              ? Difference.CRASH
              : failure.isFault() ? Difference.ERROR : Difference.HANG;
      return base ? new Differ(kind, failure, notRun) : new Differ(kind, notRun, failure);
    }

    /** Whether a database may be left unusable. */
    public boolean isFault() {
      return base.isFault() || equivalent.isFault();
    }

    public boolean isLostConnection() {
      return failure().equals(Optional.of(Outcome.Failure.LOST));
    }

    /** The failure that makes this a difference, if it is one of errors. */
    public Optional<Outcome.Failure> failure() {
      Outcome blamed =
          (base.isFault() && !equivalent.is(ErrorClass.CRASH))
                  || base.is(ErrorClass.CRASH)
                  || equivalent instanceof Outcome.Rows
              ? base
              : equivalent;
      return blamed instanceof Outcome.Failure failure && kind != Difference.WRONG_ROWS
          ? Optional.of(failure)
          : Optional.empty();
    }
  }
}
