package eqgen.fuzz.focus;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import eqgen.core.BadInputException;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.worker.WorkerClient;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.UsedFeatures;
import eqgen.generate.weights.Bias;
import eqgen.sql.From;
import eqgen.sql.Lexer;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * A run's aim at one optimiser switch: whose plans it changes, and what to generate next. Safe for
 * any thread.
 */
public final class Focus {
  private final Dialect dialect;
  private final Dialect.Switch target;
  private final UsedFeatures used;
  private final Steering steering;
  private final Leads leads = new Leads();
  private final AtomicLong queries = new AtomicLong();
  private final AtomicLong changed = new AtomicLong();

  public Focus(Dialect dialect, Dialect.Switch target) {
    this.dialect = dialect;
    this.target = target;
    this.used = new UsedFeatures(dialect.workload());
    this.steering = new Steering(Bias.features(dialect));
  }

  /** By our name or by the engine's, such as enable_hashjoin for hashjoin. */
  public static boolean isCalled(Dialect.Switch option, String name) {
    return option.name().equalsIgnoreCase(name.strip())
        || (name.toLowerCase(Locale.ROOT).contains(option.name().toLowerCase(Locale.ROOT))
            && Sequences.any(Lexer.code(option.off()), token -> token.is(name.strip())));
  }

  /** The dialect's switch of this name, in any letter case. */
  public static Dialect.Switch switchNamed(String name, Dialect dialect) {
    List<Dialect.Switch> usable = Sequences.filter(dialect.switches(), Dialect.Switch::fuzz);
    return usable.stream()
        .filter(option -> isCalled(option, name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "--focus "
                        + name
                        + ": "
                        + dialect.name()
                        + " has no such switch here; --config can add one to these: "
                        + String.join(", ", Sequences.map(usable, Dialect.Switch::name))));
  }

  public Dialect.Switch target() {
    return target;
  }

  /** How many queries had a plan on both sides. */
  public long queries() {
    return queries.get();
  }

  public long plansChanged() {
    return changed.get();
  }

  public Bias bias(Seed seed) {
    return steering.bias(seed);
  }

  /** A round to go back to, if this one should. */
  public Optional<Leads.Lead> lead(Seed seed) {
    return leads.pick(seed.dice());
  }

  /**
   * Compares the plans of a round's queries on its two sides, which are built and differ only in
   * the switch.
   */
  public void measure(
      long round,
      Bias bias,
      Experiment experiment,
      List<Statement> statements,
      WorkerClient worker) {
    List<Statement> hits = new ArrayList<>();
    List<Steering.Sample> samples = new ArrayList<>();
    for (Statement query : statements) {
      Optional<String> on = plan(SideName.BASE, query, worker);
      Optional<String> off = on.flatMap(found -> plan(SideName.EQUIVALENT, query, worker));
      if (off.isPresent()) {
        samples.add(new Steering.Sample(features(query, experiment), !on.equals(off)));
        hits.addAll(on.equals(off) ? List.of() : List.of(query));
      }
    }
    queries.addAndGet(samples.size());
    changed.addAndGet(hits.size());
    leads.learn(round, bias, hits, samples.size());
    // Variations have all the features of their model, needed or not.
    if (bias.stage() == null) {
      steering.learn(samples);
    }
  }

  private Optional<String> plan(SideName side, Statement query, WorkerClient worker) {
    if (!(worker.ask(
            side, dialect.plans().detail().replace("{0}", query.text()), dialect.limits().timeout())
        instanceof Outcome.Rows rows)) {
      return Optional.empty();
    }
    // On a server, each side has a namespace of its own.
    String plan =
        RunNames.anonymous(
            rows.rows().stream().flatMap(List::stream).map(Value::bare).collect(joining(" ")));
    for (Pattern noise : dialect.plans().noise()) {
      plan = noise.matcher(plan).replaceAll("");
    }
    return Optional.of(CharMatcher.whitespace().removeFrom(plan));
  }

  /** Those of the query, and the builders of the objects that it reads. */
  private Set<String> features(Statement query, Experiment experiment) {
    Set<String> features = used.in(query.tree());
    Set<String> read =
        Trees.froms(query.tree()).stream()
            .map(from -> from instanceof From.Named named ? named.name() : "")
            .collect(toSet());
    ObjectLayout.objects(experiment).stream()
        .filter(object -> read.contains(object.table().name()))
        .flatMap(object -> object.layer().all())
        .forEach(layer -> features.add(Bias.ofBuilder(layer.builder())));
    return features;
  }
}
