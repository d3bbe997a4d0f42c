package eqgen.dialect;

import com.google.common.collect.Maps;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The other ways in which an engine can run a query: the {@code execution} section, which
 * docs/execution.md explains.
 */
public record ExecutionRules(BigTables big, List<Mode> modes, Parameters parameters) {
  /**
   * Tables whose rows the engine computes.
   *
   * @param share how many of a default run's rounds have one
   * @param queries the queries of such a round
   * @param sizes row counts at which the engine does something new; none if the dialect has no big
   *     tables
   * @param periods lengths of runs, cycles and blocks at which it does
   * @param lengths likewise, of strings
   * @param computed by the name of a type, expressions that make a value of the number {0}
   * @param checksum a query that sums up the columns {C} of the table {t}; may be empty
   */
  public record BigTables(
      double share,
      int queries,
      List<Integer> sizes,
      List<Integer> periods,
      List<Integer> lengths,
      Map<String, List<String>> computed,
      String checksum) {
    private static final double FULL_ROUND_ROWS = 10_000;

    /**
     * Most faults of size need only a few thousand rows, so the largest tables get fewer queries.
     */
    public int queriesOn(int rows) {
      return (int) Math.ceil(queries * Math.min(1, Math.sqrt(FULL_ROUND_ROWS / rows)));
    }
  }

  /**
   * A way to store the rows or to run the queries that may change no answer.
   *
   * @param before what the equivalent side runs before it stores the rows
   * @param after and after
   * @param bigWeight its weight in a round with a big table
   */
  public record Mode(
      String name, double weight, double bigWeight, List<String> before, List<String> after) {}

  /**
   * How a query is run with its constants bound.
   *
   * @param share of the queries of a round that binds any
   * @param markers the ways to write the parameter {n}
   * @param casts for each kind that is bound, what gives a constant and a parameter the same type
   * @param sql what prepares and runs the query; none if the dialect binds nothing
   */
  public record Parameters(
      double share, List<String> markers, Map<Kind, String> casts, List<String> sql) {}

  public static final ExecutionRules NONE = read(YamlNode.of("nothing", Map.of()));

  public ExecutionRules withModes(List<Mode> some) {
    return new ExecutionRules(big, some, parameters);
  }

  public ExecutionRules withoutParameters() {
    return new ExecutionRules(big, modes, NONE.parameters);
  }

  /** With tables of at most this many rows. */
  public ExecutionRules upTo(int rows) {
    return new ExecutionRules(
        new BigTables(
            big.share,
            big.queries,
            Sequences.filter(big.sizes, size -> size < rows),
            big.periods,
            big.lengths,
            big.computed,
            big.checksum),
        modes,
        parameters);
  }

  static ExecutionRules read(YamlNode section) {
    section.only("big-tables", "modes", "parameters");
    YamlNode big =
        section
            .get("big-tables")
            .only("share", "queries", "sizes", "periods", "lengths", "computed", "checksum");
    YamlNode parameters = section.get("parameters").only("share", "markers", "casts", "sql");
    Map<Kind, String> casts = new EnumMap<>(Kind.class);
    parameters
        .get("casts")
        .entries()
        .forEach((kind, cast) -> casts.put(cast.word(Kind.class, kind), cast.text()));
    return new ExecutionRules(
        new BigTables(
            big.isPresent() ? big.get("share").number(0, 1) : 0,
            big.isPresent() ? (int) big.get("queries").number(1, 1_000_000) : 0,
            counts(big, "sizes"),
            counts(big, "periods"),
            counts(big, "lengths"),
            Map.copyOf(Maps.transformValues(big.get("computed").entries(), YamlNode::texts)),
            big.get("checksum").text("")),
        Sequences.filter(
            DialectReader.each(section.get("modes"), ExecutionRules::mode),
            mode -> mode.weight() + mode.bigWeight() > 0),
        new Parameters(
            parameters.isPresent() ? parameters.get("share").number(0, 1) : 0,
            parameters.get("markers").isPresent()
                ? parameters.get("markers").texts()
                : List.of("?"),
            casts,
            parameters.get("sql").texts()));
  }

  private static List<Integer> counts(YamlNode big, String key) {
    if (big.isPresent() && big.get(key).items().isEmpty()) {
      throw big.get(key).problem("missing");
    }
    return Sequences.map(big.get(key).items(), item -> (int) item.number(1, 10_000_000));
  }

  private static Mode mode(String name, YamlNode entry) {
    entry.only("weight", "reason", "big-weight", "before", "sql");
    double weight = entry.weight();
    return new Mode(
        name,
        weight,
        weight > 0 && entry.get("big-weight").isPresent()
            ? entry.get("big-weight").number(0, 1_000_000)
            : weight,
        entry.get("before").texts(),
        entry.get("sql").texts());
  }
}
