package eqgen.experiment.answer;

import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.Runner;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Runs a side's query against itself, to tell a real difference from one that chance, the clock or
 * the order of rows made. It asks again, then on the same rows inserted in other orders, and then
 * in whatever other ways it is given.
 */
public final class DeterminismCheck {
  /** Enough that a coin would not fall the same way each time in any of a thousand cases. */
  private static final int RERUNS_IF_VARYING = 30;

  private final Runner runner;
  private final List<SideName> sides;
  private final int shuffles;
  private boolean varying;
  private Optional<SideName> clockBound = Optional.empty();

  /** The same query put another way, or run under another setting, for the given side. */
  public interface Variations {
    Variations NONE = (experiment, side) -> List.of();

    List<Experiment> of(Experiment experiment, SideName side);
  }

  /**
   * It judges the queries of the {@code sides}; {@code varying} if one uses chance or the clock.
   */
  public DeterminismCheck(Runner runner, List<SideName> sides, int shuffles, boolean varying) {
    this.runner = runner;
    this.sides = sides;
    this.shuffles = shuffles;
    this.varying = varying;
  }

  /** The side that has no single answer, if the difference that was seen depends on that. */
  public Optional<SideName> doubt(Observation seen, Duration timeout, Variations variations) {
    Answers answers = new Answers(seen, timeout);
    Experiment experiment = seen.experiment();
    boolean ordered = seen.shows(Difference.WRONG_ORDER);
    for (int i = 0;
        i < (varying && !seen.timedOut() ? RERUNS_IF_VARYING : 1) && answers.hold();
        i++) {
      answers.askAll(experiment, ordered);
      varying |= answers.doubted.isPresent();
    }
    Dice dice = new Seed(experiment.data().size()).dice();
    boolean many = experiment.data().tables().values().stream().anyMatch(rows -> rows.size() > 1);
    for (int i = 0; many && i <= (seen.timedOut() ? 0 : shuffles) && answers.hold(); i++) {
      // Only the fuzzer claims that an ORDER BY leaves no ties.
      answers.askAll(
          experiment.withData(
              experiment.data().eachTable(i == 0 ? Lists::reverse : dice::shuffled)),
          ordered && runner.policy() == Comparison.Policy.EXACT);
    }
    for (SideName side : many && !seen.timedOut() ? sides : List.<SideName>of()) {
      for (Experiment variation : variations.of(experiment, side)) {
        // A variation may fail for reasons of its own.
        if (answers.hold()
            && runner.answer(variation, side, timeout) instanceof Outcome.Rows rows) {
          answers.add(side, rows, false);
        }
      }
    }
    return answers.verdict().or(() -> answers.countsDiffer ? Optional.empty() : clockBound);
  }

  /** As {@link #doubt}, after the clock has moved on. That is slow, so it is remembered. */
  public Optional<SideName> doubtLater(Observation seen, Duration timeout) {
    Answers answers = new Answers(seen, timeout);
    if (!answers.countsDiffer) {
      Uninterruptibles.sleepUninterruptibly(
          Duration.ofMillis(1010 - System.currentTimeMillis() % 1000));
      answers.askAll(seen.experiment(), false);
      clockBound = answers.verdict();
    }
    return answers.verdict();
  }

  /** Further answers of each side, compared with its first one. */
  private final class Answers {
    private final Observation first;
    private final Duration timeout;
    private Optional<SideName> doubted = Optional.empty();

    /**
     * Whichever rows each of two queries picks, they differ for as long as their numbers always do.
     */
    private boolean countsDiffer;

    Answers(Observation first, Duration timeout) {
      this.first = first;
      this.timeout = timeout;
      countsDiffer = sides.size() > 1 && size(first.base()) != size(first.equivalent());
    }

    void askAll(Experiment experiment, boolean ordered) {
      for (SideName side : sides) {
        if (runner.databases().prepare(experiment, side).isEmpty()) {
          add(side, runner.databases().ask(experiment.last(), side, timeout), ordered);
        }
      }
    }

    void add(SideName side, Outcome again, boolean ordered) {
      Outcome before = first.outcome(side);
      if (Comparison.of(new Question("", "", runner.policy(), ordered, true), before, again)
          instanceof Verdict.Differ) {
        doubted = doubted.or(() -> Optional.of(side));
        countsDiffer &= size(before) == size(again);
      }
    }

    boolean hold() {
      return verdict().isEmpty();
    }

    Optional<SideName> verdict() {
      return countsDiffer ? Optional.empty() : doubted;
    }

    private static int size(Outcome outcome) {
      return outcome instanceof Outcome.Rows rows ? rows.rows().size() : -1;
    }
  }
}
