package eqgen.engine;

import eqgen.core.Printable;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/** What one statement gave. */
public sealed interface Outcome extends Serializable {

  /** The rows, in the order they came; none for a statement that is not a query. */
  record Rows(List<List<Value>> rows) implements Outcome {
    /** What a statement that is not a query gives when it works. */
    public static final Rows NONE = new Rows(List.of());
  }

  /** No rows, and why. */
  record Failure(ErrorClass errorClass, String message) implements Outcome {
    public static final Failure SERVER_DIED = new Failure(ErrorClass.CRASH, "the server died");
    public static final Failure NOT_RUN = new Failure(ErrorClass.ERROR, "not run");
    public static final Failure LOST = new Failure(ErrorClass.LOST, "the connection was dropped");

    public static final Failure TOO_LARGE =
        new Failure(ErrorClass.LIMIT, "the answer is too large for the memory of eqgen itself");

    public static Failure timedOut(Duration timeout) {
      return new Failure(ErrorClass.TIMEOUT, "no answer in " + timeout.toMillis() + " ms");
    }

    public String firstLine() {
      return Printable.line(message.lines().findFirst().orElse(""));
    }
  }

  default boolean is(ErrorClass errorClass) {
    return this instanceof Failure failure && failure.errorClass() == errorClass;
  }

  default boolean isFault() {
    return this instanceof Failure failure && failure.errorClass().isFault();
  }
}
