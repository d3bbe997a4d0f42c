package eqgen.dialect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import eqgen.core.BadInputException;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.sql.Form;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one engine can say and how it spells it.
 *
 * @param catalogs for "simple" and "rich", the columns' types; for "key", that of a row number
 * @param checks statements whose answers must agree on both sides before any query runs
 * @param settings statements that some rounds run first, on both sides
 * @param unstable words that give a query from outside more than one right answer
 * @param plans how the plan of a query is shown
 * @param known the folder of the engine's open findings
 */
public record Dialect(
    String name,
    Connector connector,
    Limits limits,
    Literals literals,
    Weights weights,
    Map<String, List<ColumnType>> catalogs,
    List<ObjectProbe> checks,
    List<RoundSetting> settings,
    List<Switch> switches,
    Unstable unstable,
    SchemaRules schema,
    Baseline baseline,
    Plans plans,
    WriteRules writes,
    ExecutionRules execution,
    RewriteRules rewrites,
    BuiltIns builtIns,
    MutationRules mutation,
    Filing filing,
    Path known) {

  /**
   * The size of a round.
   *
   * @param depths the weight of each object depth, from 1
   * @param manyRows row counts that cross a page, a vector or a planner's threshold
   */
  public record Limits(
      @Setting(min = 1) int queries,
      @Setting(key = "timeout-seconds", min = 0.01, max = 3600) Duration timeout,
      List<Double> depths,
      @Setting(min = 1, max = 100) int nodes,
      @Setting(min = 1, max = 10_000) List<Integer> manyRows,
      @Setting(min = 1, max = 1000) List<Integer> manyColumns) {}

  /**
   * Statements that read one property of the relation {t}. With {@code kinds}, they run for each
   * column {c} of those kinds.
   */
  public record ObjectProbe(String name, List<String> sql, List<Kind> kinds) {}

  /** A statement that a round runs first with the given chance. */
  public record RoundSetting(
      String name,
      @Setting(required = true) String sql,
      @Setting(required = true, max = 1) double chance) {}

  /**
   * Templates over the query {0}.
   *
   * @param outline shows the operators of its plan
   * @param detail shows all that an optimiser switch may change
   * @param noise what may differ in two showings of one plan, such as estimates and addresses
   */
  public record Plans(String outline, String detail, List<Pattern> noise) {}

  /**
   * What makes a finding ready for the engine's maintainers.
   *
   * @param defaults by how one of the connection's first statements begins, one that undoes it
   * @param testFormat that of the engine's own regression tests, or empty
   * @param noOpinion switches that take nothing from the optimiser, and so cannot tell the wrong
   *     side
   * @param allOff what turns the whole optimiser off, where turning off one switch undoes the last
   */
  public record Filing(
      Map<String, String> defaults,
      String testFormat,
      List<String> noOpinion,
      List<String> allOff) {}

  /**
   * A part of the optimiser.
   *
   * @param fuzz whether rounds may run with it off
   * @param adds whether {@code off} in fact turns on an optimisation that is off by default
   */
  public record Switch(String name, String off, String on, boolean fuzz, boolean adds) {}

  /**
   * Lower-case names, by why a query that uses one may have several right answers.
   *
   * @param varying the clock, chance, the catalog, or the storage of a row
   * @param clock what reads the time of day, looked for in a whole statement
   * @param orderSensitive aggregates that depend on the order of their input
   * @param summing aggregates that round at each step when given floats
   * @param aggregates all the other aggregates
   */
  public record Unstable(
      Pattern varying,
      Pattern clock,
      Set<String> orderSensitive,
      Set<String> summing,
      Set<String> aggregates) {
    public boolean isAggregate(String name) {
      return aggregates.contains(name) || summing.contains(name) || orderSensitive.contains(name);
    }
  }

  public List<ColumnType> types() {
    return weights.types();
  }

  public List<BuilderDefinition> builders() {
    return weights.builders();
  }

  public Workload workload() {
    return weights.workload();
  }

  /** The switches that take something from the optimiser. */
  public List<Switch> tellingSwitches() {
    return Sequences.filter(switches, option -> !filing.noOpinion().contains(option.name()));
  }

  /** Those whose answer is the more trustworthy one, since they leave less to the optimiser. */
  public List<Switch> simplifyingSwitches() {
    return Sequences.filter(tellingSwitches(), option -> !option.adds());
  }

  /** The statements that leave the least to the optimiser. */
  public List<String> optimiserOff() {
    return filing.allOff().isEmpty()
        ? Sequences.map(Sequences.filter(simplifyingSwitches(), Switch::fuzz), Switch::off)
        : filing.allOff();
  }

  /** The type of the integer columns that builders add. */
  public ColumnType keyType() {
    return requireNonNull(catalogs.get("key")).get(0);
  }

  public BuilderDefinition builder(String builderName) {
    return builders().stream()
        .filter(definition -> definition.name().equalsIgnoreCase(builderName))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "unknown builder '"
                        + builderName
                        + "': `eqgen builders --dialect "
                        + name
                        + "` lists them"));
  }

  /** This dialect with only the named builders; with no names, as it is. */
  public Dialect onlyBuilders(List<String> names) {
    List<BuilderDefinition> named = names.stream().map(String::strip).map(this::builder).toList();
    for (BuilderDefinition definition : named) {
      if (definition.weight() == 0) {
        throw new BadInputException(
            "builder " + definition.name() + " is off on " + name + ": " + definition.reason());
      }
    }
    return names.isEmpty() ? this : withBuilders(named::contains);
  }

  /** For when both sides would write the same files, or no folder of ours is there for them. */
  public Dialect withoutFiles() {
    return withBuilders(definition -> !definition.writesFiles());
  }

  /** Itself, for a command that takes a user's schema. */
  public Dialect readingSchemas() {
    if (schema.read().tables().isEmpty()) {
      throw new BadInputException(
          "check and --schema do not work on "
              + name
              + ": its dialect has no schema.yaml that says how to read tables back");
    }
    return this;
  }

  /** The statements that we put into a finding's file whatever it is about. */
  public Set<String> ownStatements() {
    SchemaRules.Loading load = schema.load();
    return Stream.of(
            connector.init(),
            schema.query().defaults(),
            load.beforeSchema(),
            load.afterSchema(),
            load.defer(),
            load.commit())
        .flatMap(List::stream)
        .map(sql -> Token.join(Lexer.code(sql)))
        .collect(toSet());
  }

  public Dialect with(Connector other) {
    return copy(other, weights, switches, writes, execution, rewrites);
  }

  public Dialect with(Weights other) {
    return copy(connector, other, switches, writes, execution, rewrites);
  }

  public Dialect withSwitches(List<Switch> others) {
    return copy(connector, weights, others, writes, execution, rewrites);
  }

  public Dialect with(WriteRules other) {
    return copy(connector, weights, switches, other, execution, rewrites);
  }

  public Dialect with(ExecutionRules other) {
    return copy(connector, weights, switches, writes, other, rewrites);
  }

  public Dialect with(RewriteRules other) {
    return copy(connector, weights, switches, writes, execution, other);
  }

  private Dialect copy(
      Connector connector,
      Weights weights,
      List<Switch> switches,
      WriteRules writes,
      ExecutionRules execution,
      RewriteRules rewrites) {
    return new Dialect(
        name, connector, limits, literals, weights, catalogs, checks, settings, switches, unstable,
        schema, baseline, plans, writes, execution, rewrites, builtIns, mutation, filing, known);
  }

  /** The columns of the catalog "simple" or "rich", less those of a type that is not in use. */
  public List<ColumnType> catalog(String catalogName) {
    return Sequences.filter(requireNonNull(catalogs.get(catalogName)), types()::contains);
  }

  /** This dialect with only the builders that pass the test. */
  public Dialect withBuilders(Predicate<BuilderDefinition> test) {
    return with(weights.withBuilders(Sequences.filter(builders(), test)));
  }

  /** This dialect with some of the generator's decisions always "no". */
  public Dialect without(Workload.Chance... off) {
    Map<Workload.Chance, Double> chances = new HashMap<>(workload().chances());
    Arrays.stream(off).forEach(chances::remove);
    return with(weights.with(workload().withChances(chances)));
  }

  /** This dialect with further query features. */
  public Dialect withForms(List<Form> more) {
    return with(weights.with(workload().withForms(Sequences.concat(workload().forms(), more))));
  }
}
