package eqgen.engine;

import eqgen.core.Printable;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import java.io.Serializable;
import java.util.List;

/** What one statement gave. */
public sealed interface Outcome extends Serializable {
  /** The rows, in the order they came; none for a statement that is not a query. */
  record Rows(List<List<Value>> rows) implements Outcome {}

  /** No rows, and why. */
  record Failure(ErrorClass errorClass, String message) implements Outcome {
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
