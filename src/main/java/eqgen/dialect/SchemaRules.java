package eqgen.dialect;

import eqgen.core.Kind;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a user's schema is read back from one engine, filled with rows, and queried.
 *
 * @param kinds in order, a pattern for the declared types of each kind
 */
public record SchemaRules(
    Reading read,
    Map<Kind, Pattern> kinds,
    Values values,
    Loading load,
    Querying query,
    Statements statements)
    implements Serializable {
  /**
   * Patterns that sort the statements of a schema.
   *
   * @param defines patterns for the statements that a schema may hold
   * @param ignored patterns for those that tools write into one, and that define nothing we need
   * @param leftOut patterns for definitions that we do not run, and say so
   * @param triggers patterns for definitions that are run only when writes are compared
   * @param refused what neither a schema nor a query may hold, beyond what the guard forbids
   * @param onlyInSandbox definitions that hold code, and so are run only under a login of our own
   * @param syntaxErrors patterns for the errors by which the engine says that it cannot read a
   *     statement
   */
  public record Statements(
      List<Pattern> defines,
      List<Pattern> ignored,
      List<Pattern> leftOut,
      List<Pattern> triggers,
      List<Pattern> refused,
      @Setting(key = "behind-a-wall") List<Pattern> onlyInSandbox,
      List<Pattern> syntaxErrors)
      implements Serializable {}

  /**
   * Queries on the catalog; {name} is a table's name as a string. An empty one has no rows.
   *
   * @param tables each name, and "table" or "view"
   * @param columns name, type, collation, not null, and "given", "identity" or "generated"
   * @param collation that of the text column {c} of {t}, where the catalog does not hold it
   * @param keys the key's name, a column, and whether the key is the primary one
   * @param foreignKeys the key's name, a column, the parent, and its column
   * @param definitions texts that hold a view's query, or a table's CHECKs and generated columns
   * @param unvalidated the name of each constraint that existing rows may break, and what drops it
   * @param keywords words that a bare name must not be; without them, every name is quoted
   * @param brackets whether [a name] may be quoted so
   * @param dump queries for the statements that would make a live database's schema; a SHOW among
   *     those is run for its second column
   * @param readOnly properties of a connection that can change nothing
   */
  public record Reading(
      String tables,
      String columns,
      String collation,
      String keys,
      String foreignKeys,
      String definitions,
      String unvalidated,
      String keywords,
      String quote,
      boolean brackets,
      List<String> dump,
      Map<String, String> readOnly)
      implements Serializable {}

  /**
   * How a value stands in for a column.
   *
   * @param flexible whether a column takes values of any type and length
   * @param cast a template that gives the literal {0} the {type}
   * @param rows a template for a query that gives the rows {0}
   * @param betweenRows what stands between two of those rows
   * @param list how a string spells a list of the items {0}
   */
  public record Values(
      boolean flexible,
      String cast,
      String rows,
      String betweenRows,
      @Setting(otherwise = "[{0}]") String list,
      @Setting(otherwise = "true") boolean booleansAreNumbers)
      implements Serializable {}

  /**
   * Statements around INSERTs. One that holds {t} runs for each table.
   *
   * @param beforeSchema what runs before the schema
   * @param afterSchema what runs after it, if we are to fill the tables
   * @param publish what makes inserted rows visible
   * @param overriding the words that let an INSERT set an identity column
   * @param defer what puts foreign keys off until the commit
   */
  public record Loading(
      List<String> beforeSchema,
      List<String> afterSchema,
      List<String> begin,
      List<String> rollback,
      List<String> commit,
      List<String> publish,
      String overriding,
      Cycles cycles,
      List<String> defer)
      implements Serializable {}

  /** How rows that point at each other in a circle get in. */
  public enum Cycles {
    NONE,
    /** As INSERTs in the WITH clause of another. */
    ONE_STATEMENT,
    /** After {@code defer}, unless they are in one INSERT. */
    DEFERRED,
    /** Always after {@code defer}, since the engine checks each row as it comes. */
    UNCHECKED
  }

  /**
   * How a user's query is run.
   *
   * @param defaults what undoes the settings that only the fuzzer needs
   * @param parameter "?" to bind a value, or a template over its literal {0} and {type}
   * @param emptyList what stands between the parentheses of an empty IN, given a typed NULL {0}
   * @param compile a template that checks the query {0} without running it
   * @param reverse ways to have the tables read in another order, until a rollback and {@code
   *     forward}
   * @param strictQuote where "a name" may be read as a string, a quote that always means a name
   * @param collations stand-ins for collations that the engine lacks
   * @param functions stand-ins for the names of functions that would reach other sessions
   * @param inProcess whether the bundled build is trusted not to crash our own process
   * @param parameterTypes statements that end in a row for the type of each parameter $n of the
   *     query {0}
   * @param surroundings by what it changes, a setting under which a verdict may come out otherwise
   * @param resetCounters what makes sequences start at {0} for both sides' writes
   * @param seed what makes random numbers start alike
   * @param nextId what gives the next INSERT ids from {0} on, where counters cannot be reset
   * @param steady for a pattern that finds the clock or a random id, what takes its place when
   *     writes are compared; {now} is the time of the check
   * @param migrates whether a rollback undoes DDL
   */
  public record Querying(
      List<String> defaults,
      String parameter,
      String emptyList,
      String compile,
      List<String> reverse,
      List<String> forward,
      String strictQuote,
      Map<String, String> collations,
      Map<String, String> functions,
      boolean inProcess,
      List<String> parameterTypes,
      Map<String, String> surroundings,
      List<String> resetCounters,
      List<String> seed,
      String nextId,
      Map<String, String> steady,
      boolean migrates)
      implements Serializable {
    public Querying {
      Map<String, String> byLowerCase = new HashMap<>();
      collations.forEach(
          (name, standIn) -> byLowerCase.put(name.toLowerCase(Locale.ROOT), standIn));
      collations = Map.copyOf(byLowerCase);
    }
  }

  /** The kind of a declared type, or null if it is one that we do not know. */
  public @Nullable Kind kindOf(String type) {
    String lowerCase = type.toLowerCase(Locale.ROOT);
    for (Map.Entry<Kind, Pattern> entry : kinds.entrySet()) {
      if (entry.getValue().matcher(lowerCase).find()) {
        return entry.getKey();
      }
    }
    return null;
  }

  static SchemaRules read(YamlNode section) {
    if (section.get("read").get("tables").isPresent()) {
      section.get("read").get("columns").require();
    }
    return YamlBinder.bind(section, SchemaRules.class);
  }
}
