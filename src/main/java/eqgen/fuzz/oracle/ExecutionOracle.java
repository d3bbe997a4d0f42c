package eqgen.fuzz.oracle;

import eqgen.core.CannotTestException;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.ExecutionRules;
import eqgen.dialect.Workload;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.fuzz.workload.BoundQuery;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Runs the equivalent side in another way: with a part of the optimiser off, as after {@code SET
 * enable_hashjoin = off}, or in some of the dialect's modes, such as a file, several threads or
 * little memory. That may change a plan, but never an answer.
 *
 * @param focus the one switch that every round is to use, on sides that have the same objects
 */
record ExecutionOracle(Dialect dialect, Dialect.@Nullable Switch focus) implements Oracle {
  static final String NAME = "execution";

  /** What does not outlive its session. */
  private static final Pattern PASSING = Pattern.compile("(?i)^(CREATE TEMP|ATTACH)");

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public double chance() {
    return focus != null
        ? 1
        : switches().isEmpty() && dialect.execution().modes().isEmpty()
            ? 0
            : dialect.workload().chance(Workload.Chance.SWITCH_OFF);
  }

  private List<Dialect.Switch> switches() {
    return Sequences.filter(dialect.switches(), Dialect.Switch::fuzz);
  }

  @Override
  public Experiment apply(Experiment experiment, Seed seed) {
    if (focus != null) {
      // A rule that only an index or a view brings about must run on the side where it is on.
      return experiment
          .withSameObjects()
          .withSide(SideName.EQUIVALENT, side -> side.withSwitchedOff(focus));
    } else if (chance() == 0 && switches().isEmpty()) {
      throw new CannotTestException(
          "the oracle "
              + NAME
              + " needs an optimiser switch, and "
              + dialect.name()
              + " has none here");
    }
    Dice dice = seed.split("modes").dice();
    boolean big = experiment.data().isBig();
    List<ExecutionRules.Mode> modes = new ArrayList<>(dialect.execution().modes());
    if (Sequences.any(experiment.script(SideName.EQUIVALENT), PASSING.asPredicate())) {
      modes.removeIf(
          mode -> Sequences.any(mode.after(), line -> line.contains(Directive.REOPEN.line())));
    }
    Experiment changed = experiment;
    for (int left =
            big
                ? dice.between(1, 3)
                : switches().isEmpty() || dice.chance(0.3) ? dice.between(1, 2) : 0;
        left > 0;
        left--) {
      Optional<ExecutionRules.Mode> mode =
          dice.weighted(modes, option -> big ? option.bigWeight() : option.weight());
      mode.ifPresent(modes::remove);
      changed = mode.isEmpty() ? changed : in(mode.get(), changed, dice);
    }
    return changed.equals(experiment) || dice.chance(0.2) ? withSwitchOff(changed, seed) : changed;
  }

  /** A history has its own files and sessions, and gets only a switch. */
  Experiment withSwitchOff(Experiment experiment, Seed seed) {
    return switches().isEmpty()
        ? experiment
        : experiment.withSide(
            SideName.EQUIVALENT, side -> side.withSwitchedOff(seed.dice().pick(switches())));
  }

  Experiment in(ExecutionRules.Mode mode, Experiment experiment, Dice dice) {
    UnaryOperator<List<String>> settled =
        lines ->
            lines.stream()
                .map(line -> Template.choose(line, dice::pick))
                .filter(
                    line ->
                        !line.isBlank()
                            && !(switches().isEmpty() && line.matches(".*\\{(off|switch)}.*")))
                .map(
                    line ->
                        Template.fill(
                            line,
                            hole ->
                                hole.equals("off")
                                    ? dice.pick(switches()).off()
                                    : dice.pick(switches()).name()))
                .toList();
    List<String> before = settled.apply(mode.before());
    List<String> after = settled.apply(mode.after());
    return experiment.withSide(
        SideName.EQUIVALENT,
        side ->
            side.withSetup(Oracles.inFile(before, side.setup()))
                .withModes(Sequences.concat(side.modes(), after)));
  }

  @Override
  public boolean isNeededBy(Experiment experiment) {
    Side side = experiment.equivalent();
    return side.switchedOff() != null
        || !side.modes().isEmpty()
        || !side.setup().equals(experiment.base().setup())
        || Sequences.any(experiment.steps(), BoundQuery.class::isInstance);
  }
}
