package eqgen.engine;

import eqgen.core.CannotTestException;

/**
 * The engine's answers can no longer be trusted, through no fault of a statement: its server was
 * shut down, or its bridge has broken the protocol. The command ends, and nothing is tried again.
 */
public final class EngineUnusableException extends CannotTestException {
  public EngineUnusableException(String message) {
    super(message);
  }
}
