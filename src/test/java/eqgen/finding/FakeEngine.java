package eqgen.finding;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.engine.Outcome;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Comparison;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Experiment;
import eqgen.experiment.Question;
import eqgen.experiment.Runner;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** An engine that answers 1 to every statement, except where a planted fault applies. */
final class FakeEngine implements DatabasePair {
  static final Outcome RIGHT = new Outcome.Rows(List.of(List.of(Value.of(1))));
  static final Outcome WRONG = new Outcome.Rows(List.of(List.of(Value.of(2))));

  private final Map<SideName, List<String>> sent = new EnumMap<>(SideName.class);
  private final Map<Predicate<Call>, Outcome> faults = new LinkedHashMap<>();
  private final List<String> sinceForgotten = new ArrayList<>();
  private int calls;
  private int restarts;

  /** A statement, and all that its database has run before. */
  record Call(List<String> before, String sql) {
    boolean ran(String text) {
      return Sequences.any(before, line -> line.contains(text));
    }

    /** By DuckDB's way of turning switches off, where the last statement counts. */
    boolean isOn(String name) {
      return !ran("PRAGMA disable_optimizer")
          && Lists.reverse(before).stream()
              .filter(line -> line.startsWith("SET disabled_optimizers"))
              .findFirst()
              .filter(line -> line.matches(".*\\b" + name + "\\b.*"))
              .isEmpty();
    }
  }

  @CanIgnoreReturnValue
  FakeEngine plant(Outcome outcome, Predicate<Call> when) {
    faults.put(when, outcome);
    return this;
  }

  void clear() {
    faults.clear();
  }

  /** Whether a query with this text has run since it was last told to make new databases. */
  boolean remembers(String text) {
    return Sequences.any(sinceForgotten, sql -> sql.contains(text));
  }

  /** How many statements it has answered. */
  int calls() {
    return calls;
  }

  @Override
  public Optional<BuildFailure> prepare(Experiment experiment, SideName side) {
    sent.put(side, new ArrayList<>(experiment.script(side)));
    return Optional.empty();
  }

  @Override
  public Outcome ask(Step step, SideName side, Duration timeout) {
    return run(side, step.asked(side));
  }

  @Override
  public Outcome ask(SideName side, String sql, Duration timeout) {
    return run(side, List.of(sql));
  }

  private Outcome run(SideName side, List<String> lines) {
    sent.get(side).addAll(lines.subList(0, lines.size() - 1));
    Call call = new Call(List.copyOf(sent.get(side)), Sequences.last(lines));
    sent.get(side).add(call.sql());
    sinceForgotten.add(call.sql());
    calls++;
    return faults.entrySet().stream()
        .filter(fault -> !call.sql().startsWith("EXPLAIN") && fault.getKey().test(call))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(RIGHT);
  }

  @Override
  public List<Verdict> compare(List<Question> questions, Duration timeout, Duration budget) {
    return Sequences.map(
        questions, question -> Runner.step(question, side -> run(side, question.lines(side))));
  }

  @Override
  public void forget() {
    sinceForgotten.clear();
  }

  @Override
  public void restart() {
    restarts++;
    forget();
  }

  int restarts() {
    return restarts;
  }

  @Override
  public Comparison.Policy policy() {
    return Comparison.Policy.EXACT;
  }

  @Override
  public List<String> version() {
    return List.of("2.0");
  }

  @Override
  public int lastOutage() {
    return 0;
  }

  @Override
  public <T> T alone(Supplier<T> work) {
    return work.get();
  }

  @Override
  public void checkNotAborted() {
    // It is never aborted.
  }
}
