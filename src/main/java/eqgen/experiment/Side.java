package eqgen.experiment;

import eqgen.core.Sequences;
import eqgen.data.Dataset;
import eqgen.dialect.Dialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one database of an experiment is set up.
 *
 * @param setup statements that it runs before the rows are stored
 * @param switchedOff a part of the optimiser that it then runs without
 * @param modes statements that it then runs, which change how it will run queries
 */
public record Side(
    List<String> setup, Layout layout, Dialect.@Nullable Switch switchedOff, List<String> modes) {
  public Side(List<String> setup, Layout layout, Dialect.@Nullable Switch switchedOff) {
    this(setup, layout, switchedOff, List.of());
  }

  public Side withModes(List<String> other) {
    return new Side(setup, layout, switchedOff, other);
  }

  public static final Side EMPTY = new Side(List.of(), Layout.NONE, null);

  /**
   * With these statements before it stores the rows. If the first opens a file, the side's own
   * set-up comes right after that one, since a setting such as the encoding must reach the file
   * before anything is written to it.
   */
  public Side firstRunning(List<String> statements) {
    int opening = !statements.isEmpty() && Directive.FILE.is(statements.get(0)) ? 1 : 0;
    return withSetup(Sequences.spliced(statements, opening, opening, setup));
  }

  /** With these statements after its own modes. */
  public Side thenRunning(List<String> statements) {
    return withModes(Sequences.concat(modes, statements));
  }

  public Side withSetup(List<String> other) {
    return new Side(other, layout, switchedOff, modes);
  }

  public Side withLayout(Layout other) {
    return new Side(setup, other, switchedOff, modes);
  }

  public Side withSwitchedOff(Dialect.@Nullable Switch other) {
    return new Side(setup, layout, other, modes);
  }

  /** All that it runs before the first step. */
  public List<String> script(Dataset data) {
    return Sequences.concat(
        Sequences.concat(Sequences.concat(setup, layout.statements(data)), modes),
        switchedOff == null ? List.of() : List.of(switchedOff.off()));
  }
}
