package eqgen.finding;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.generate.object.Layer;
import eqgen.generate.object.ObjectLayout;
import eqgen.sql.From;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.List;
import java.util.Optional;

/** Decides whether a difference that a round saw is certain. */
record Confirmer(Reproducer reproducer) {

  private static final int FEW_ROWS = 3;

  /** A query counts as quick if it needs no more than the time limit divided by this. */
  private static final int QUICK = 20;

  /** Nested loops with more steps than this can take the whole time with nothing wrong. */
  private static final double MOST_STEPS = 1e8;

  private static final String NOT_REPEATED = "it did not repeat in new databases";

  /** What confirmation came to. */
  sealed interface Result {}

  /** What was seen again, without the round's earlier queries unless it needs them. */
  record Confirmed(Observation seen) implements Result {}

  record Rejected(String reason) implements Result {}

  Result confirm(Observation suspect) {
    Experiment experiment = suspect.experiment();
    if (suspect.kind() == Difference.HANG) {
      return experiment.data().isBig()
          ? new Rejected("it is slow on one side, as a poor plan for a big table may be")
          : hang(experiment.alone());
    }
    return reproducer
        .runWithRetries(experiment.alone())
        .or(
            () ->
                experiment.earlier().isEmpty()
                    ? Optional.empty()
                    : reproducer.runWithRetries(experiment))
        .map(this::judged)
        .orElse(new Rejected(NOT_REPEATED));
  }

  private Result judged(Observation seen) {
    // What comes and goes on one build may do so on the other too.
    if ((seen.differ().isLostConnection() || reproducer.build().databases().hasTwoBuilds())
        && !reproducer.isSteady(seen.experiment())) {
      return new Rejected(NOT_REPEATED);
    }
    return reproducer.objection(seen).<Result>map(Rejected::new).orElse(new Confirmed(seen));
  }

  /** Nested loops over a dozen rows can be slow with nothing wrong; over three they cannot. */
  private Result hang(Experiment experiment) {
    return endless(withRows(experiment, FEW_ROWS, false))
        .or(() -> endless(withRows(experiment, FEW_ROWS, true)))
        .or(() -> firstSlow(experiment).flatMap(this::endless))
        .map(this::judged)
        .orElse(new Rejected("it is slow on one side, but ends on fewer rows"));
  }

  private Optional<Observation> endless(Experiment experiment) {
    return fits(experiment)
        ? reproducer.fresh(experiment).flatMap(seen -> reproducer.endless(experiment))
        : Optional.empty();
  }

  /**
   * The experiment with one row more than is quick. Work that grows with the rows is then still
   * short, so if that row makes it endless, it is a hang that needs more than a few rows.
   */
  private Optional<Experiment> firstSlow(Experiment experiment) {
    int quick = FEW_ROWS;
    int slow = experiment.data().tables().values().stream().mapToInt(List::size).max().orElse(0);
    while (slow - quick > 1) {
      int rows = Math.min(2 * quick, (quick + slow) / 2);
      Experiment part = withRows(experiment, rows, false);
      if (fits(part) && isSlow(part)) {
        slow = rows;
      } else {
        quick = rows;
      }
    }
    int depth = ObjectLayout.layers(experiment).stream().mapToInt(Layer::depth).max().orElse(0);
    List<String> tables =
        Sequences.map(experiment.data().asTables(), table -> Token.wordOf(table.name()));
    long mentions =
        Trees.froms(experiment.query().tree()).stream()
            .filter(
                from ->
                    from instanceof From.Named named && tables.contains(Token.wordOf(named.name())))
            .count();
    // Each layer of an object may join its source once more.
    return slow > FEW_ROWS && Math.pow(slow, (double) mentions * (1 + depth)) <= MOST_STEPS
        ? Optional.of(withRows(experiment, slow, false))
        : Optional.empty();
  }

  private boolean isSlow(Experiment experiment) {
    RunningBuild build = reproducer.build();
    return build.databases().runner().run(experiment, build.timeout().dividedBy(QUICK)).timedOut();
  }

  private static Experiment withRows(Experiment experiment, int most, boolean fromTheEnd) {
    return experiment.withData(
        experiment
            .data()
            .eachTable(
                rows -> (fromTheEnd ? Lists.reverse(rows) : rows).stream().limit(most).toList()));
  }

  private static boolean fits(Experiment experiment) {
    return experiment.equivalent().layout().fits(experiment.data());
  }
}
