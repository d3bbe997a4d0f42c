package eqgen.core;

/** The user's call or file is wrong. The message names the cause and is shown as it is. */
public final class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }
}
