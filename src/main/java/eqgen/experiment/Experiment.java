package eqgen.experiment;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.data.Dataset;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The one question that the fuzzer and {@code check} both ask: given these rows, do two sides
 * agree? All else makes an experiment, runs it, or makes it smaller.
 *
 * @param steps run in order on both sides; it is the answers to the last one that are compared
 * @param sameObjects whether the base side stores its rows just as the other does, and so follows
 *     each change to that
 */
public record Experiment(
    Dataset data, Side base, Side equivalent, List<Step> steps, boolean sameObjects) {
  public Experiment {
    base = sameObjects ? base.withLayout(equivalent.layout()) : base;
  }

  public Experiment(Dataset data, Side base, Side equivalent, List<Step> steps) {
    this(data, base, equivalent, steps, false);
  }

  /** For sides that are to differ only in a switch, or in the build that runs them. */
  public Experiment withSameObjects() {
    return new Experiment(data, base, equivalent, steps, true);
  }

  public Side side(SideName name) {
    return name == SideName.BASE ? base : equivalent;
  }

  public Step last() {
    return Sequences.last(steps);
  }

  /** The base side's last statement. */
  public Statement query() {
    return last().statement(SideName.BASE);
  }

  public List<Step> earlier() {
    return steps.subList(0, Math.max(0, steps.size() - 1));
  }

  /** All that a side runs before its last step. */
  public List<String> script(SideName name) {
    return Sequences.concat(
        side(name).script(data),
        earlier().stream().flatMap(step -> step.lines(name).stream()).toList());
  }

  public Experiment withData(Dataset other) {
    return new Experiment(other, base, equivalent, steps, sameObjects);
  }

  public Experiment withSide(SideName name, UnaryOperator<Side> change) {
    return name == SideName.BASE
        ? new Experiment(data, change.apply(base), equivalent, steps, sameObjects)
        : new Experiment(data, base, change.apply(equivalent), steps, sameObjects);
  }

  public Experiment withSteps(List<Step> others) {
    return new Experiment(data, base, equivalent, others, sameObjects);
  }

  public Experiment withLast(Step step) {
    return withSteps(Sequences.concat(earlier(), List.of(step)));
  }

  /** With this statement as the last on both sides. */
  public Experiment withQuery(Statement both) {
    return withLast(last().with(both));
  }

  public Experiment withArguments(Map<String, Argument> arguments) {
    return withLast(new Step.Read(query(), last().statement(SideName.EQUIVALENT), arguments));
  }

  /** Whether its tables, if it has any, are made by statements of the sides' set-up. */
  public boolean isScripted() {
    return data.tables().isEmpty();
  }

  /** Whether it is a history: more than reads follow the loading of its tables. */
  public boolean changes() {
    return Sequences.any(steps, Step.Change.class::isInstance);
  }

  /**
   * The statements of the equivalent side in the last step that may change a database; none if
   * there is no such step.
   */
  public List<String> lastChange() {
    return Lists.reverse(steps).stream()
        .filter(Step.Change.class::isInstance)
        .findFirst()
        .map(step -> step.asked(SideName.EQUIVALENT))
        .orElse(List.of());
  }

  /** Without the reads before the last step. */
  public Experiment alone() {
    return withRecentReads(0);
  }

  /** Without the reads that come more than this many steps before the last one. */
  public Experiment withRecentReads(int distance) {
    int cut = Math.max(0, steps.size() - 1 - distance);
    return withSteps(
        Sequences.concat(
            Sequences.filter(steps.subList(0, cut), Step.Change.class::isInstance),
            List.copyOf(steps.subList(cut, steps.size()))));
  }

  /** With the same change made to both sides. */
  public Experiment withBothSides(UnaryOperator<Side> change) {
    return withSide(SideName.BASE, change).withSide(SideName.EQUIVALENT, change);
  }
}
