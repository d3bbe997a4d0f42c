package eqgen.input.check;

import eqgen.core.BadInputException;
import eqgen.experiment.SideName;
import java.util.function.Function;
import java.util.function.Supplier;

/** The texts of a pair. */
public enum Input {
  SCHEMA("the schema", 8),
  LEFT("the left query", 1),
  RIGHT("the right query", 1),
  CONSTANTS("the constants", 8),
  MIGRATION("the migration", 8),
  RIGHT_SCHEMA("the right schema", 8);

  private final String label;
  private final int maxMegabytes;

  Input(String label, int maxMegabytes) {
    this.label = label;
    this.maxMegabytes = maxMegabytes;
  }

  /** What is wrong with one input. */
  public static final class Rejected extends RuntimeException {
    public final Input input;

    private Rejected(Input input, BadInputException cause) {
      super(cause.getMessage(), cause);
      this.input = input;
    }
  }

  public static Input of(SideName side) {
    return side == SideName.BASE ? LEFT : RIGHT;
  }

  public Rejected rejected(BadInputException complaint) {
    return new Rejected(this, complaint);
  }

  public String label() {
    return label;
  }

  /** Hands this input's text to a step, and takes the blame for any complaint that it has. */
  public <T> T read(Pair pair, Function<String, T> step) {
    return blame(
        () -> {
          String text = pair.text(this);
          if (text.length() > maxMegabytes << 20) {
            throw new BadInputException("larger than the limit of " + maxMegabytes + " MB");
          } else if (text.indexOf(0) >= 0) {
            throw new BadInputException("it holds a NUL character; is it UTF-8 text?");
          }
          return step.apply(text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n"));
        });
  }

  public <T> T blame(Supplier<T> step) {
    try {
      return step.get();
    } catch (BadInputException e) {
      throw rejected(e);
    }
  }
}
