package eqgen.core;

/** The engine is out of reach or nothing can be built on it. The message is shown as it is. */
public class CannotTestException extends RuntimeException {
  public CannotTestException(String message) {
    super(message);
  }
}
