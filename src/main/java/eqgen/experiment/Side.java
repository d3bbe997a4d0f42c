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
