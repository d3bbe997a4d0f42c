package eqgen.fuzz;

import com.google.common.collect.Iterators;
import eqgen.core.CannotTestException;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.data.random.Catalog;
import eqgen.data.random.Recipes;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.ExecutionRules;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.answer.SingleAnswerProof;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import eqgen.fuzz.focus.Focus;
import eqgen.fuzz.focus.Leads;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.QuerySource;
import eqgen.generate.query.QueryVariations;
import eqgen.generate.query.SqlFragment;
import eqgen.generate.weights.Bias;
import eqgen.generate.weights.BigTableWeights;
import eqgen.generate.weights.Theme;
import eqgen.input.fuzz.Corpus;
import eqgen.input.fuzz.RoundTables;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import eqgen.sql.Template;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes any round of a seed from its number alone. */
public final class RoundGenerator {
  private static final int WHOLE_CORPUS = 1000;
  private static final double MEAN_DEPTH = 2;

  /** The share of variations among the queries of a round that follows a lead. */
  private static final double VARIED = 0.8;

  /**
   * With {@code --mutate}, this share of the rounds have so many mutants each, which takes about
   * half of the time.
   */
  private static final double MUTATED = 0.55;

  private static final int MUTANTS = 120;

  private final Dialect dialect;
  private final FuzzOptions.Generation options;
  private final Oracles oracles;
  private final Sources sources;
  private final @Nullable Focus focus;

  public RoundGenerator(Dialect dialect, FuzzOptions.Generation options, Sources sources) {
    String name = options.focus();
    if (name != null
        && !Sequences.any(dialect.switches(), option -> Focus.isCalled(option, name))) {
      throw new CannotTestException("this build refuses the switch " + name);
    }
    this.dialect = name == null ? dialect : dialect.withoutFiles();
    this.options = options;
    this.sources = sources;
    this.focus = name == null ? null : new Focus(this.dialect, Focus.switchNamed(name, dialect));
    this.oracles = new Oracles(options.oracles());
  }

  @Nullable Focus focus() {
    return focus;
  }

  /** How many queries a round gets, before any schedule. */
  int queries() {
    Integer asked = options.budget().queries();
    if (asked != null) {
      return asked;
    }
    return sources
        .corpus()
        .filter(corpus -> corpus.size() <= WHOLE_CORPUS)
        .map(corpus -> (int) corpus.size())
        .orElse(dialect.limits().queries());
  }

  /** Empty if the round is a generated one. */
  Optional<MutationRound> mutation(long number) {
    Seed own = new Seed(options.seed()).split(number);
    return sources
        .tests()
        .filter(any -> own.split("mutated").dice().chance(MUTATED))
        .flatMap(tests -> tests.pick(own.split("test")))
        .map(
            script ->
                new MutationRound(
                    number,
                    own,
                    script,
                    Objects.requireNonNullElse(options.budget().queries(), MUTANTS)));
  }

  /** For the header of a finding. */
  String source(long number) {
    return mutation(number)
        .map(round -> "mutated " + round.script().name())
        .orElse(options.outside().corpus() == null ? "" : "corpus");
  }

  /** The worker is used only to sample rows for a user's schema. */
  public Round round(long number, WorkerClient worker) {
    Seed own = new Seed(options.seed()).split(number);
    Optional<Leads.Lead> lead =
        focus == null || options.outside().any() ? Optional.empty() : focus.lead(own.split("lead"));
    Bias bias = bias(lead, own.split("bias"));
    Seed seed = new Seed(options.seed()).split(Objects.requireNonNullElse(bias.stage(), number));
    Dialect weighted =
        dialect.with(
            focus == null
                ? Theme.of(dialect.weights(), seed.split("theme").dice())
                : bias.applyTo(dialect.weights()));
    Sources.Material material =
        sources.material(weighted, number, queries(), seed.split("tables"), worker);
    RoundTables data = material.tables();
    List<Table> tables = grown(data.tables(), seed.split("big").dice());
    boolean big = tables.get(0).isComputed();
    weighted =
        big
            ? weighted.with(BigTableWeights.of(weighted.weights(), tables.get(0).size()))
            : weighted;
    List<String> settings = settings(seed.split("settings").dice());
    Oracle.Context context = context(weighted);
    Oracles.Stacked stacked =
        oracles.stack(
            ObjectLayout.plain(
                dialect,
                tables,
                Sequences.concat(
                    settings, big ? List.of(Directive.DIGEST.line()) : data.definitions())),
            context,
            seed);

    Iterator<Statement> queries =
        stacked.oracle().name().equals(FindingFile.WRITE)
            ? Collections.emptyIterator()
            : material
                .queries()
                .queries(
                    new QuerySource.Setup(number, tables, aims(stacked.experiment())),
                    own.split("queries"),
                    queries());
    if (lead.isPresent()) {
      queries =
          varied(
              queries,
              lead.get(),
              new QueryVariations(weighted, tables, own.split("variations")),
              own.split("mix").dice());
    }

    if (options.outside().hasOutsideQueries()) {
      TableTypes types = new TableTypes(tables);
      queries =
          Iterators.transform(queries, query -> SingleAnswerProof.withOrder(query, types, dialect));
    }
    return budgeted(
        new Round(
            number,
            own,
            data,
            stacked.experiment(),
            stacked.oracle().name(),
            queries,
            stacked.oracle().steps(stacked.experiment(), context, own.split("parameters")),
            0,
            Duration.ZERO,
            bias));
  }

  private Oracle.Context context(Dialect weighted) {
    return new Oracle.Context(
        weighted,
        sources.predicates(weighted),
        focus == null ? null : focus.target(),
        !options.outside().any());
  }

  private Bias bias(Optional<Leads.Lead> lead, Seed seed) {
    return focus == null
        ? Bias.NONE
        : sources
            .corpus()
            .flatMap(Corpus::bias)
            .or(() -> lead.map(Leads.Lead::bias))
            .orElseGet(() -> focus.bias(seed));
  }

  /** Most of the queries are replaced by variations of those whose plans have changed before. */
  private static Iterator<Statement> varied(
      Iterator<Statement> queries, Leads.Lead lead, QueryVariations variations, Dice dice) {
    return Iterators.transform(
        queries,
        fresh -> dice.chance(VARIED) ? variations.of(lead.queries()).orElse(fresh) : fresh);
  }

  private List<String> settings(Dice dice) {
    return dialect.settings().stream()
        .filter(setting -> dice.chance(setting.chance()))
        .map(setting -> Template.choose(setting.sql(), dice::pick))
        .toList();
  }

  private static Map<String, List<SqlFragment>> aims(Experiment experiment) {
    Map<String, List<SqlFragment>> aims = new HashMap<>();
    ObjectLayout.objects(experiment)
        .forEach(object -> aims.put(object.table().name(), object.aims()));
    return aims;
  }

  private boolean runsOwnWays() {
    return options.oracles().contains(FindingFile.EXECUTION)
        && focus == null
        && !options.outside().any();
  }

  /**
   * In a share of the rounds, or if the user asks for that many rows, the first table is a big one.
   */
  private List<Table> grown(List<Table> tables, Dice dice) {
    ExecutionRules.BigTables big = dialect.execution().big();
    Integer asked = options.shape().rows();
    boolean wanted =
        asked == null
            ? runsOwnWays() && !big.sizes().isEmpty() && dice.chance(big.share())
            : asked > TableGenerator.MOST_ROWS;
    if (!wanted) {
      return tables;
    }
    Recipes recipes = new Recipes(dialect, dice);
    boolean keyed = options.shape().catalog() == Catalog.RANDOM && dice.chance(0.6);
    return Sequences.with(
        tables, 0, recipes.big(tables.get(0), asked == null ? recipes.size() : asked, keyed));
  }

  private Round budgeted(Round round) {
    FuzzOptions.Budget budget = options.budget();
    double share =
        budget.schedule()
            ? ObjectLayout.layers(round.experiment()).stream()
                    .mapToInt(layer -> Math.max(1, layer.depth()))
                    .max()
                    .orElse(1)
                / MEAN_DEPTH
            : 1;
    Double seconds = budget.seconds();
    int limit =
        seconds != null && budget.queries() == null
            ? Integer.MAX_VALUE
            : (int)
                Math.ceil(
                    (budget.queries() != null
                            ? queries()
                            : round.isHistory()
                                ? dialect.writes().steps()
                                : round.experiment().data().isBig()
                                    ? dialect
                                        .execution()
                                        .big()
                                        .queriesOn(
                                            round.experiment().data().asTables().get(0).size())
                                    : queries())
                        * share);
    Duration time =
        seconds == null
            ? Duration.ofDays(365)
            : Duration.ofMillis((long) Math.ceil(seconds * share * 1000));
    return new Round(
        round.number(),
        round.seed(),
        round.data(),
        round.experiment(),
        round.oracle(),
        round.queries(),
        round.steps(),
        limit,
        time,
        round.bias());
  }

  public Oracles oracles() {
    return oracles;
  }
}
