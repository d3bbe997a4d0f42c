package eqgen.generate.write;

import com.google.common.collect.Sets;
import eqgen.core.Column;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Routine;
import eqgen.dialect.Writability;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteSyntax;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.HistoryParts;
import eqgen.generate.query.PredicateSource;
import eqgen.generate.query.SqlFragment;
import eqgen.generate.query.TypedPredicates;
import eqgen.sql.Expr;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes each step of a history from those before it, and from the rows that they left. */
final class HistoryGenerator {
  private static final int TRIES = 40;
  private static final int FEW_ROWS = 3;
  private static final int MANY_ROWS = 25;
  private static final Set<Routine.Role> STEPS_OF_THEIR_OWN =
      Sets.complementOf(
          Set.of(Routine.Role.AUDIT, Routine.Role.SNAPSHOT, Routine.Role.SERIALIZABLE));

  private final Dialect dialect;
  private final Experiment sides;
  private final HistoryParts parts;
  private final WriteProof proof;
  private final Dice dice;
  private final Map<String, Double> weights = new HashMap<>();
  private final Map<String, List<SqlFragment>> aims = new TreeMap<>();
  private final boolean sessions;
  private int names;

  HistoryGenerator(Dialect dialect, Experiment sides, Seed seed) {
    this.dialect = dialect;
    this.sides = sides;
    this.dice = seed.dice();
    ObjectLayout.objects(sides)
        .forEach(object -> aims.put(object.table().name(), new ArrayList<>(object.aims())));
    this.parts = new HistoryParts(dialect, sides.data().asTables(), aims, seed.split("palette"));
    this.proof = new WriteProof(dialect, sides.data().asTables());
    this.sessions =
        dialect.connector().server() != null
            || Sequences.any(sides.equivalent().setup(), Directive.FILE::is);
  }

  /** A few features are favoured in each history, so that rare ones meet. */
  private double weight(String name, double usual) {
    return weights.computeIfAbsent(
        name, key -> usual * dice.pick(List.of(0.2, 1.0, 1.0, 1.0, 4.0)));
  }

  Optional<Step> next(List<Step> done, Contents contents) {
    Optional<RoutineStep> open = History.open(done);
    if (open.isPresent() && dice.chance(0.2)) {
      return Optional.of(ending(open.get(), contents));
    } else if (dice.chance(0.18)) {
      return parts.query(contents.aimed(), dice).map(Step.Read::new);
    } else if (dice.chance(0.25)) {
      List<RoutineStep> pending = pending(done);
      if (!pending.isEmpty() && dice.chance(0.15)) {
        return Optional.<Step>of(dice.pick(pending).asEnding())
            .filter(step -> History.holds(step, open, sides, proof));
      }
      return pick(routine ->
              STEPS_OF_THEIR_OWN.contains(routine.role()) && History.mayBegin(routine, open))
          .flatMap(routine -> routine(routine, open, contents));
    }
    return write(form -> true, open, contents).map(write -> checked(write, open));
  }

  private static List<RoutineStep> pending(List<Step> done) {
    List<RoutineStep> pending = new ArrayList<>();
    for (Step step : done) {
      if (step instanceof RoutineStep own
          && !own.routine().later().isEmpty()
          && !own.routine().role().encloses()) {
        pending.removeIf(begun -> begun.texts().equals(own.texts()));
        pending.addAll(own.ending() ? List.of() : List.of(own));
      }
    }
    return pending;
  }

  /**
   * What ends a history: the engine's own checks, a look-up in each index, and maybe two writers.
   */
  List<Step> closing(List<Step> done, Contents contents) {
    List<Step> steps = new ArrayList<>();
    Optional<RoutineStep> open = History.open(done);
    open.ifPresent(begun -> steps.add(ending(begun, contents)));
    for (Routine routine :
        Sequences.filter(usable(), option -> option.role() == Routine.Role.INTEGRITY)) {
      for (Table table : routine.has("{t}") ? contents.tables() : contents.tables().subList(0, 1)) {
        routine(routine, table, Optional.empty(), contents).ifPresent(steps::add);
      }
    }
    contents.aimed().forEach(table -> steps.addAll(lookUps(table)));
    pick(routine -> routine.role() == Routine.Role.SERIALIZABLE)
        .filter(routine -> dice.chance(routine.weight()))
        .flatMap(routine -> routine(routine, Optional.empty(), contents))
        .ifPresent(steps::add);
    return steps;
  }

  /** The base side has no index, and reads the table. */
  private List<Step> lookUps(Table table) {
    List<Step> reads = new ArrayList<>();
    Query.Select all = (Query.Select) Step.CompareTable.of(table).read().tree();
    for (SqlFragment aim : aims.getOrDefault(table.name(), List.of())) {
      if (aim.tree() instanceof Expr.Ref ref) {
        Column column = table.column(ref.column()).orElseThrow();
        table.values(table.columns().indexOf(column)).stream()
            .filter(value -> !(value instanceof Value.Null))
            .distinct()
            .limit(FEW_ROWS)
            .map(
                value ->
                    Operators.compare(
                        ref, "=", dialect.literals().literal(column.type().kind(), value)))
            .forEach(
                test -> reads.add(new Step.Read(Statement.generated(all.withWhere(test), false))));
      }
    }
    return reads;
  }

  private List<Routine> usable() {
    return Sequences.filter(
        dialect.writes().routines(),
        routine ->
            sessions
                || !(routine.role() == Routine.Role.SERIALIZABLE
                    || Stream.of(
                            Directive.FILE, Directive.REOPEN, Directive.PROCESS, Directive.SESSION)
                        .anyMatch(directive -> routine.has(directive.line()))));
  }

  private Optional<Routine> pick(Predicate<Routine> test) {
    return dice.weighted(
        Sequences.filter(usable(), test),
        routine -> weight("routine " + routine.name(), routine.weight()));
  }

  Optional<Step> routine(Routine routine, Optional<RoutineStep> open, Contents contents) {
    return routine(routine, dice.pick(contents.tables()), open, contents);
  }

  private Optional<Step> routine(
      Routine unsettled, Table table, Optional<RoutineStep> open, Contents contents) {
    Routine routine = unsettled.settled(dice::pick);
    if (routine.role() == Routine.Role.SERIALIZABLE) {
      routine = routine.withSql(TwoWriters.script(routine.sql(), dice), List.of());
    }
    List<Column> fitting =
        dice.shuffled(
            Sequences.filter(table.columns(), column -> unsettled.columns().allow(column.type())));
    if (fitting.isEmpty()) {
      return Optional.empty();
    }
    Column column = fitting.get(0);
    Value value = dice.pick(Sequences.concat(contents.values(table, column), List.of(Value.NULL)));
    Map<String, Expr> fragments = new TreeMap<>();
    PredicateSource predicates = new TypedPredicates(dialect);
    Seed seed = new Seed(dice.below(Integer.MAX_VALUE));
    if (routine.has("{p}")) {
      predicates.predicate(table, seed).ifPresent(p -> fragments.put("p", p.tree()));
    }
    if (routine.has("{e}")) {
      predicates.expression(table, seed.split("e")).ifPresent(e -> fragments.put("e", e.tree()));
    }
    RoutineStep step =
        withWrites(
            new RoutineStep(
                WriteSyntax.of(dialect),
                routine,
                false,
                table,
                Map.of("m", "m" + ++names, "value", dialect.literals().sql(value)),
                List.of(column.name(), Sequences.last(fitting).name()),
                fragments,
                Map.of(),
                sides.sameObjects()),
            contents);
    if (!History.holds(step, open, sides, proof)) {
      return Optional.empty();
    } else if (routine.has("INDEX")) {
      List<SqlFragment> own = aims.computeIfAbsent(table.name(), name -> new ArrayList<>());
      Stream.concat(Stream.of(new Expr.Ref("", column.name())), fragments.values().stream())
          .map(SqlFragment::of)
          .filter(aim -> !own.contains(aim))
          .forEach(own::add);
    }
    return Optional.of(step);
  }

  private RoutineStep ending(RoutineStep begun, Contents contents) {
    return withWrites(begun.asEnding(), contents);
  }

  private RoutineStep withWrites(RoutineStep step, Contents contents) {
    Map<String, Write> writes = new TreeMap<>();
    // Two writers must meet in one table, which is then the one that is read.
    List<Table> tables =
        step.routine().role() == Routine.Role.SERIALIZABLE
            ? List.of(contents.table(step.table().name()))
            : contents.tables();
    for (String slot : Sequences.filter(TwoWriters.WRITES, step::uses)) {
      write(tables, form -> !form.is(WriteForm.Flag.COMMITS), contents)
          .ifPresent(write -> writes.put(slot, write));
    }
    return step.with(step.table(), step.fragments(), writes);
  }

  Optional<Write> write(
      Predicate<WriteForm> allowed, Optional<RoutineStep> open, Contents contents) {
    return write(
        contents.tables(),
        allowed.and(form -> !form.is(WriteForm.Flag.COMMITS) || !History.inTransaction(open)),
        contents);
  }

  private Optional<Write> write(
      List<Table> tables, Predicate<WriteForm> allowed, Contents contents) {
    Contents aimed = new Contents(contents.first(), contents.aimed(), contents.hasLongTexts());
    for (int tries = 0; tries < TRIES; tries++) {
      Table table = aimed.table(dice.pick(tables).name());
      Writability takes = ObjectLayout.writability(sides, table.name());
      Optional<Write> write =
          dice.weighted(
                  Sequences.filter(
                      dialect.writes().forms(),
                      allowed.and(
                          form -> takes.includes(form.needs()) && WriteProof.suits(form, table))),
                  form -> weight(form.name(), form.weight()) * fitness(form, table.rows().size()))
              .map(form -> new WriteGenerator(dialect, parts, aimed, form, table, dice).write())
              .filter(proof::holds);
      if (write.isPresent()) {
        return write;
      }
    }
    return Optional.empty();
  }

  /** Keeps a table from running empty, and from growing without end. */
  private static double fitness(WriteForm form, int rows) {
    if (form.effect().inserts()) {
      return rows < FEW_ROWS ? 8 : rows > MANY_ROWS ? 0.01 : 1;
    }
    return rows == 0 ? 0.02 : rows > MANY_ROWS && form.effect() == WriteForm.Effect.DELETE ? 6 : 1;
  }

  WriteStep unchecked(Write write) {
    return new WriteStep(
        WriteSyntax.of(dialect),
        write,
        WriteStep.Check.OUTCOME,
        null,
        Operators.TRUE,
        false,
        ObjectLayout.writability(sides, write.table().name()).includes(Writability.ROWS));
  }

  private WriteStep checked(Write write, Optional<RoutineStep> open) {
    WriteStep plain = unchecked(write);
    WriteStep.Check check =
        dice.weighted(
                List.of(WriteStep.Check.values()),
                option ->
                    switch (option) {
                      case OUTCOME, ROWS -> 6;
                      case REPORT -> write.form().returnsRows() ? 12 : 2;
                      case AUDIT_OLD, AUDIT_UPDATED, AUDIT_INSERTED, SNAPSHOT -> 1.5;
                      case REFUSAL -> 0;
                    })
            .orElseThrow();
    Routine around =
        switch (check) {
          case AUDIT_OLD, AUDIT_UPDATED, AUDIT_INSERTED ->
              pick(routine -> routine.role() == Routine.Role.AUDIT).orElse(null);
          case SNAPSHOT -> pick(routine -> routine.role() == Routine.Role.SNAPSHOT).orElse(null);
          default -> null;
        };
    WriteStep step = plain.with(check, around == null ? null : around.settled(dice::pick));
    if (around != null && around.has("{when}")) {
      step =
          step.withCondition(
              new TypedPredicates(dialect)
                  .predicate(write.table(), new Seed(dice.below(Integer.MAX_VALUE)))
                  .map(SqlFragment::tree)
                  .orElse(Operators.TRUE));
    }
    return History.holds(step, open, sides, proof) ? step : plain;
  }
}
