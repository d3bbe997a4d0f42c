package eqgen.probe.init;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import com.google.common.collect.TreeMultiset;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Words;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Workload;
import eqgen.engine.Outcome;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.worker.WorkerPool;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.QuerySource;
import eqgen.generate.query.TypedPredicates;
import eqgen.generate.query.TypedQueries;
import eqgen.generate.query.UnsupportedShapes;
import eqgen.generate.query.UsedFeatures;
import eqgen.probe.CapabilityProbe;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs our own queries on plain tables, and turns off the features that most queries fail with. An
 * engine may take a feature alone, as the probe tries it, and refuse it in most real places.
 */
record QueryTrial(WorkerPool pool, Draft draft, Consumer<String> notes) {
  private static final int LAPS = 5;
  private static final int ROUNDS = 30;
  private static final int QUERIES = 50;

  /** A feature goes if at least this share of at least {@link #EVIDENCE} queries with it fail. */
  private static final double MOSTLY = 0.5;

  private static final double SOMETIMES = 0.1;
  private static final int EVIDENCE = 4;
  private static final String GAP = "gap ";

  /** Without these, there would be no query left to speak of. */
  private static final Set<String> ESSENTIAL =
      Set.of(
          "clause where",
          "clause join",
          "clause inner-join",
          "clause plain-grouping",
          "function equal");

  /** {@code error} is empty if the query ran, or failed on a value. */
  private record Sample(String sql, Set<String> features, String error) {}

  void run() {
    for (int lap = 1; lap <= LAPS; lap++) {
      Dialect dialect = draft.save();
      List<Sample> samples = samples(dialect, new Seed(lap), false);
      double refused =
          samples.stream().filter(sample -> !sample.error().isEmpty()).count()
              / (double) samples.size();
      List<String> blamed = blame(samples, MOSTLY, (key, reason) -> turnOff(key, reason, dialect));
      notes.accept(
          String.format(
              "queries: %.1f%% refused%s",
              100 * refused, blamed.isEmpty() ? "" : "; turned off " + String.join(", ", blamed)));
      if (blamed.isEmpty()) {
        break;
      }
    }
    markWhatFails();
  }

  private void turnOff(String key, String reason, Dialect dialect) {
    String name = CapabilityProbe.feature(key);
    if (key.startsWith(GAP)) {
      draft.lacks(Words.parse(Workload.Gap.class, name).orElseThrow(), reason);
    } else {
      draft.turnOff(FeatureFitting.section(key, dialect), name, reason);
    }
  }

  /** A builder's predicate must never fail, but on Derby even {@code substr('a', 2, 2)} does. */
  private void markWhatFails() {
    Dialect dialect = draft.save();
    List<String> blamed =
        blame(samples(dialect, new Seed(0), true), SOMETIMES, (key, reason) -> mark(key, dialect));
    if (!blamed.isEmpty()) {
      notes.accept("kept out of objects, since they may fail: " + String.join(", ", blamed));
    }
  }

  private void mark(String key, Dialect dialect) {
    for (Form form : dialect.workload().forms()) {
      if (UsedFeatures.of(form).equals(key)) {
        List<String> flags =
            Stream.concat(form.flags().stream(), Stream.of(Form.Flag.FAILS))
                .map(Words::of)
                .toList();
        draft.set(flags, form.role().section(), form.name(), "flags");
      }
    }
  }

  /** Of queries, or of builders' {@code predicates}. */
  private List<Sample> samples(Dialect dialect, Seed seed, boolean predicates) {
    UsedFeatures used = new UsedFeatures(dialect.workload());
    Map<Integer, List<Sample>> byRound = new ConcurrentSkipListMap<>();
    pool.forEach(
        IntStream.range(0, ROUNDS).boxed().toList(),
        (worker, round) -> {
          Seed own = seed.split(round);
          List<Table> tables =
              TableGenerator.tables(
                  dialect, new TableGenerator.Shape(Catalog.RANDOM, 4, null), own.split("tables"));
          CapabilityProbe.require(
              worker, ObjectLayout.plain(dialect, tables, List.of()), SideName.BASE);
          QuerySource.Setup setup = new QuerySource.Setup(round, tables, Map.of());
          Stream<Statement> queries =
              predicates
                  ? filters(dialect, tables.get(0), own)
                  : Streams.stream(new TypedQueries(dialect).queries(setup, own, QUERIES));
          List<Sample> samples = new ArrayList<>();
          for (Statement query : queries.limit(QUERIES).toList()) {
            Outcome outcome = worker.ask(SideName.BASE, query.text(), dialect.limits().timeout());
            samples.add(sample(query, used, outcome, predicates));
          }
          byRound.put(round, samples);
        });
    return byRound.values().stream().flatMap(List::stream).toList();
  }

  private static Stream<Statement> filters(Dialect dialect, Table table, Seed seed) {
    TypedPredicates predicates = new TypedPredicates(dialect);
    return IntStream.range(0, QUERIES)
        .boxed()
        .flatMap(i -> predicates.predicate(table, seed.split(i)).stream())
        .map(
            predicate ->
                Statement.generated(
                    Query.Select.of(
                        List.of(new Query.Output(Operators.number(1), "v0")),
                        new From.Named(table.name(), table.name()),
                        predicate.tree()),
                    false));
  }

  private static Sample sample(
      Statement query, UsedFeatures used, Outcome outcome, boolean predicate) {
    Set<String> features = new TreeSet<>(used.in(query.tree()));
    Arrays.stream(Workload.Gap.values())
        .filter(gap -> UnsupportedShapes.needsAny(query.tree(), Set.of(gap)))
        .forEach(gap -> features.add(GAP + Words.of(gap)));
    features.removeIf(
        key -> ESSENTIAL.contains(key) || (predicate && !key.startsWith("function ")));
    // A crash or an internal error is what a run is to report, so it must not turn its feature off.
    return new Sample(
        query.text(),
        features,
        outcome instanceof Outcome.Failure failure
                && (predicate || failure.is(ErrorClass.ERROR) || failure.is(ErrorClass.UNSUPPORTED))
            ? failure.firstLine()
            : "");
  }

  /**
   * The surest culprit goes first, and its queries no longer count against the other features in
   * them.
   */
  private static List<String> blame(
      List<Sample> all, double share, BiConsumer<String, String> action) {
    List<Sample> samples = new ArrayList<>(all);
    List<String> blamed = new ArrayList<>();
    for (Optional<String> worst = culprit(samples, share);
        worst.isPresent();
        worst = culprit(samples, share)) {
      String key = worst.get();
      String name = CapabilityProbe.feature(key);
      List<Sample> with = Sequences.filter(samples, sample -> sample.features().contains(key));
      List<Sample> failed = Sequences.filter(with, sample -> !sample.error().isEmpty());
      Sample shortest =
          Collections.min(failed, Comparator.comparing(sample -> sample.sql().length()));
      action.accept(
          key,
          String.format(
              "it refused %d of %d queries with this, saying %s to %s",
              failed.size(), with.size(), shortest.error(), shortest.sql()));
      samples.removeIf(sample -> sample.features().contains(key));
      blamed.add(name);
    }
    return blamed;
  }

  private static Optional<String> culprit(List<Sample> samples, double share) {
    Multiset<String> used = TreeMultiset.create();
    Multiset<String> failed = HashMultiset.create();
    for (Sample sample : samples) {
      used.addAll(sample.features());
      failed.addAll(sample.error().isEmpty() ? Set.of() : sample.features());
    }
    ToDoubleFunction<String> certainty = key -> failed.count(key) / (used.count(key) + 2.0);
    return used.elementSet().stream()
        .filter(
            key -> failed.count(key) >= EVIDENCE && failed.count(key) >= share * used.count(key))
        .max(Comparator.comparingDouble(certainty));
  }
}
