package eqgen.input.fuzz;

/** An outside generator gave nothing for this round. It costs the round, and is no finding. */
public final class GeneratorFailure extends RuntimeException {
  public GeneratorFailure(String message) {
    super(message);
  }
}
