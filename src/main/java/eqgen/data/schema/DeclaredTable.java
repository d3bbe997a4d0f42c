package eqgen.data.schema;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.dialect.SchemaRules;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A user's table or view, as the engine's catalog describes it.
 *
 * @param sql its name as a statement should spell it
 * @param view whether its rows come from other tables, so that none are inserted
 * @param primaryKey empty if it has none
 * @param uniqueKeys its other keys and unique indexes, but for partial ones and those on
 *     expressions
 * @param definitions the engine's text of a view's query, or of CHECKs and generated columns
 */
public record DeclaredTable(
    String name,
    String sql,
    boolean view,
    List<DeclaredColumn> columns,
    List<String> primaryKey,
    List<List<String>> uniqueKeys,
    List<ForeignKey> foreignKeys,
    List<String> definitions)
    implements Serializable {
  /** A table with no key, which only we know of. */
  public static DeclaredTable keyless(
      String name, String sql, List<DeclaredColumn> columns, List<String> definitions) {
    return new DeclaredTable(
        name, sql, false, columns, List.of(), List.of(), List.of(), definitions);
  }

  /** Every set of columns in which no two rows agree. */
  public List<List<String>> keys() {
    return Stream.concat(Stream.of(primaryKey), uniqueKeys.stream())
        .filter(key -> !key.isEmpty())
        .toList();
  }

  /** The column's place, or -1. */
  public int indexOf(String column) {
    return indexOfName(Lists.transform(columns, DeclaredColumn::name), column);
  }

  /** Finds a name as engines do: in its own letter case first, then in any. */
  static int indexOfName(List<String> names, String name) {
    int exact = names.indexOf(name);
    return exact >= 0 ? exact : Iterables.indexOf(names, name::equalsIgnoreCase);
  }

  public Optional<DeclaredColumn> column(String column) {
    int index = indexOf(column);
    return index < 0 ? Optional.empty() : Optional.of(columns.get(index));
  }

  public List<Integer> indexesOf(List<String> names) {
    return names.stream().map(this::indexOf).toList();
  }

  /** Some engines give the whole CREATE statement back, and some only its parts. */
  public List<List<Token>> definitionTokens(SchemaRules rules) {
    return definitions.stream()
        .flatMap(text -> StatementTokens.of(text, Lexer.Rules.STANDARD, rules).stream())
        .toList();
  }

  /** The query of a view. There is none for a table, or if the catalog does not give it. */
  public List<Query> queries(SchemaRules rules) {
    return !view
        ? List.of()
        : Sequences.map(
            definitionTokens(rules),
            tokens -> {
              Query query = tokens.get(0).is("create") ? Parser.command(tokens).query() : null;
              return query == null ? Parser.query(tokens) : query;
            });
  }

  boolean isOptional(ForeignKey key) {
    return indexesOf(key.columns()).stream().anyMatch(i -> !columns.get(i).notNull());
  }
}
