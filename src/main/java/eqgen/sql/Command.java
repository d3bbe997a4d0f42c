package eqgen.sql;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A statement that is not a query, as far as we need to know it. Keywords are in lower case. {@code
 * CREATE UNIQUE INDEX i ON t (a + 1) WHERE b} has the verb "create", the modifier "unique", the
 * object "index", the name i, the table t, one element and a condition.
 *
 * @param object empty unless the verb is "create", "alter" or "drop"
 * @param name its qualifiers, then the name itself; empty if there is none
 * @param table likewise, for what an index is on
 * @param options the tokens that have no other place, such as WITHOUT ROWID
 * @param query what follows the AS of a view, a macro or a table
 */
public record Command(
    String verb,
    Set<String> modifiers,
    String object,
    List<Token> name,
    List<Token> table,
    List<Element> elements,
    List<Token> options,
    @Nullable Query query,
    @Nullable Expr where) {
  /**
   * A column or a constraint of a table, one action of an ALTER, or a key of an index.
   *
   * @param value the expression of a generated column or of an index's key
   */
  public record Element(List<Token> tokens, List<Expr> checks, @Nullable Expr value) {}

  public boolean creates(String... objects) {
    return verb.equals("create") && Arrays.asList(objects).contains(object);
  }
}
