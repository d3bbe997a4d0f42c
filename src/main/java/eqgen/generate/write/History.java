package eqgen.generate.write;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.dialect.Routine;
import eqgen.dialect.Writability;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteRules;
import eqgen.experiment.Experiment;
import eqgen.experiment.Step;
import eqgen.generate.object.ObjectLayout;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The rules that the steps of a history keep, so that its sides must agree. The generator and the
 * reducer share them.
 */
public final class History {
  private History() {}

  /** The transaction or the process that is open after these steps. */
  static Optional<RoutineStep> open(List<Step> steps) {
    for (Step step : Lists.reverse(steps)) {
      if (step instanceof RoutineStep own && own.routine().role().encloses()) {
        return Optional.of(own).filter(found -> !found.ending());
      }
    }
    return Optional.empty();
  }

  static boolean inTransaction(Optional<RoutineStep> open) {
    return open.filter(step -> step.routine().role() == Routine.Role.TRANSACTION).isPresent();
  }

  static boolean mayBegin(Routine routine, Optional<RoutineStep> open) {
    return switch (routine.role()) {
      case ANYWHERE -> true;
      case IN_TRANSACTION -> inTransaction(open);
      default -> open.isEmpty();
    };
  }

  /**
   * The experiment with each step spelled for its tables as they are now, if the steps still keep
   * the rules.
   */
  public static Optional<Experiment> proven(Experiment experiment, Dialect dialect) {
    List<Table> tables = experiment.data().asTables();
    if (!Sequences.all(tables, table -> keepsItsConstraints(experiment, table, dialect))) {
      return Optional.empty();
    }
    WriteProof proof = new WriteProof(dialect, tables);
    List<Step> steps = new ArrayList<>();
    for (Step old : experiment.steps()) {
      Optional<Step> step =
          on(old, tables).filter(now -> holds(now, open(steps), experiment, proof));
      if (step.isEmpty()) {
        return Optional.empty();
      }
      steps.add(step.get());
    }
    return Optional.of(experiment.withSteps(steps));
  }

  private static boolean keepsItsConstraints(Experiment experiment, Table table, Dialect dialect) {
    Writability needed =
        !table.parents().isEmpty()
            ? Writability.ALL
            : Sequences.any(table.columns(), column -> !column.constraints().isEmpty())
                ? Writability.KEYS
                : Writability.UNCOUNTED;
    return ObjectLayout.writability(experiment, table.name()).includes(needed)
        && (table.keys().isEmpty() || WriteProof.isKeyed(table))
        && (table.parents().isEmpty()
            || (experiment.base().setup().containsAll(dialect.writes().setup())
                && Sequences.any(
                    experiment.data().asTables(),
                    parent ->
                        table.parents().contains(parent.name()) && WriteProof.isKeyed(parent))));
  }

  private static Optional<Step> on(Step step, List<Table> tables) {
    Function<Table, Optional<Table>> now =
        old -> tables.stream().filter(table -> table.name().equals(old.name())).findFirst();
    if (step instanceof WriteStep own) {
      return now.apply(own.write().table()).map(table -> own.with(own.write().on(table)));
    } else if (step instanceof RoutineStep own) {
      Map<String, Write> writes = new TreeMap<>();
      own.writes()
          .forEach(
              (name, write) ->
                  now.apply(write.table()).ifPresent(table -> writes.put(name, write.on(table))));
      return now.apply(own.table())
          .or(() -> Optional.of(tables.get(0)).filter(any -> !own.routine().has("{t}")))
          .map(table -> own.with(table, own.fragments(), writes));
    }
    return Optional.of(step);
  }

  static boolean holds(
      Step step, Optional<RoutineStep> open, Experiment experiment, WriteProof proof) {
    Predicate<Write> sound =
        write ->
            proof.holds(write)
                && ObjectLayout.writability(experiment, write.table().name())
                    .includes(write.form().needs());
    if (step instanceof WriteStep own) {
      Routine around = own.around();
      boolean endsTransaction =
          own.write().form().is(WriteForm.Flag.COMMITS)
              || (own.refused()
                  && proof.dialect().writes().has(WriteRules.Trait.ERROR_ENDS_TRANSACTION));
      return sound.test(own.write())
          && own.isCheckable()
          // Two builds get the same statements, so that a fault which both have is no difference.
          && (own.check() == WriteStep.Check.OUTCOME || !experiment.sameObjects())
          && !(endsTransaction && inTransaction(open))
          && (around == null
              || (open.isEmpty()
                  && Sequences.all(
                      Trees.refs(own.when()),
                      ref -> own.write().table().column(ref.column()).isPresent())
                  && ObjectLayout.writability(experiment, own.write().table().name())
                      .includes(around.needs())));
    } else if (step instanceof RoutineStep own) {
      Routine routine = own.routine();
      return own.fits()
          && ((own.ending() && routine.role().encloses())
              ? open.filter(begun -> begun.routine().role() == routine.role()).isPresent()
              : mayBegin(routine, open))
          && ObjectLayout.writability(experiment, own.table().name()).includes(routine.needs())
          && own.writes().values().stream()
              .allMatch(write -> sound.test(write) && !write.form().is(WriteForm.Flag.COMMITS));
    }
    return true;
  }
}
