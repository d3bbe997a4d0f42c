package eqgen.sql;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import eqgen.core.Kind;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * One operator, function, aggregate or kind of subquery: a signature and its spelling.
 *
 * @param sql a template with {0}, {1}.. for the arguments and {q} for a subquery
 */
public record Form(
    String name,
    Role role,
    String sql,
    List<Kind> args,
    Kind returns,
    Set<Flag> flags,
    double weight) {

  /** The name of the parsed forms {@code (a)} and {@code (SELECT ..)}. */
  public static final String PARENTHESES = "()";

  private static final CharMatcher LAYOUT = CharMatcher.anyOf(" ()");

  /** Where in a query the form can stand. */
  public enum Role {
    SCALAR("functions"),
    AGGREGATE("aggregates"),
    /** A function that needs an OVER clause. */
    WINDOW("windows"),
    /** A test against a subquery that has one column for each argument. */
    SUBQUERY("subqueries"),
    /** A use of a subquery that has one row at most. */
    SINGLE_ROW("single-rows"),
    /** A function in FROM, whose rows have one column called {@code value}. */
    TABLE("table-functions");

    private final String section;

    Role(String section) {
      this.section = section;
    }

    /** The section of a dialect that holds such forms. */
    public String section() {
      return section;
    }
  }

  /** What the generator must know to keep a query's answer single. */
  public enum Flag {
    /** May raise an error on some values, so never goes into an object. */
    FAILS,
    /** Keeps one of several tied values, so its arguments must be exact. */
    PICKS,
    /** Depends on the order of tied rows. */
    POSITIONAL,
    /** Takes no frame (a window function), or no OVER at all (an aggregate). */
    PLAIN,
    /** Applies a collation that takes different strings as equal. */
    COLLATES,
    /** Takes arguments of any kind, and returns the stated kind all the same. */
    LENIENT,
    /** Compares its arguments, so they are drawn to be near each other. */
    COMPARES,
    /**
     * It comes from the engine's catalog, so we have no list of the errors that it may rightly
     * raise.
     */
    PARTIAL,
    /**
     * Evaluates its arguments inside a subquery, where only an aggregate of some column still
     * belongs to the outer query.
     */
    NESTS,
    /** It was read from text, so nothing is known of its types. */
    PARSED,
    /** A parsed call by name, as against an operator. */
    FUNCTION
  }

  public Form {
    flags = Sets.immutableEnumSet(flags);
  }

  /** A record's own would go through every list and set, for each node of a tree. */
  @Override
  public int hashCode() {
    return is(Flag.PARSED) ? name.hashCode() : sql.hashCode();
  }

  /** Parsed forms are equal however they were cased, spaced and parenthesized. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Form that
        && (sql.equals(that.sql)
            || (is(Flag.PARSED)
                && LAYOUT.removeFrom(sql).equalsIgnoreCase(LAYOUT.removeFrom(that.sql))))
        && name.equals(that.name)
        && role == that.role
        && args.equals(that.args)
        && returns == that.returns
        && flags.equals(that.flags);
  }

  public boolean is(Flag flag) {
    return flags.contains(flag);
  }

  /** This form with the choices in its spelling settled. */
  public Form settled(Function<List<String>, String> chooser) {
    String chosen = Template.choose(sql, chooser);
    return chosen.equals(sql) ? this : spelled(chosen);
  }

  public Form spelled(String template) {
    return new Form(name, role, template, args, returns, flags, weight);
  }

  public Form withWeight(double other) {
    return new Form(name, role, sql, args, returns, flags, other);
  }
}
