package eqgen.data.aim;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import eqgen.core.Sequences;
import eqgen.data.RowHints.Slot;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.NameResolver;
import eqgen.sql.Query;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One query with its names resolved, and where each column that it reads comes from. */
final class ColumnOrigins {
  final Query query;

  /** The columns of the schema's tables and views, under the aliases that the query gives them. */
  final Map<Expr.Ref, Slot> declared = new LinkedHashMap<>();

  /** The columns of subqueries in FROM and of CTEs, with one expression for each arm of a UNION. */
  final SetMultimap<Expr.Ref, Expr> derived = LinkedHashMultimap.create();

  /** An expression, and the query that it is part of. */
  record Operand(Expr expr, ColumnOrigins origins) {}

  ColumnOrigins(Query parsed, DeclaredSchema schema) {
    query =
        NameResolver.resolve(
            parsed, Sequences.map(schema.relations(), ColumnOrigins::relation), function -> false);
    Map<String, Query.With> ctes = new HashMap<>();
    for (Query part : Trees.queries(query)) {
      if (part instanceof Query.With with) {
        ctes.put(with.name(), with);
      }
    }
    for (From from : Trees.froms(query)) {
      if (from instanceof From.Derived subquery) {
        derive(from, subquery.query(), List.of());
      } else if (from instanceof From.Named named) {
        Query.With cte = ctes.get(named.name());
        if (cte == null) {
          declare(from, named.name(), schema);
        } else {
          derive(from, cte.definition(), cte.columns());
        }
      } else if (from instanceof From.Computed computed && computed.source().isCall("unnest")) {
        List<Expr> lists = computed.source().children();
        IntStream.range(0, lists.size())
            .forEach(i -> derived.put(ref(from, i, from.alias()), lists.get(i)));
      } else if (from instanceof From.Computed computed
          && computed.source() instanceof Expr.Literal name) {
        // SQLite takes a string for a table's name.
        declare(from, name.sql(), schema);
      }
    }
  }

  private static NameResolver.Relation relation(DeclaredTable table) {
    return new NameResolver.Relation(
        table.sql(), Sequences.map(table.columns(), DeclaredColumn::sql));
  }

  private void declare(From from, String name, DeclaredSchema schema) {
    schema.relations().stream()
        .filter(table -> table.sql().equals(name))
        .findFirst()
        .or(() -> schema.find(lastWord(name)))
        .ifPresent(
            table -> {
              for (int i = 0; i < table.columns().size(); i++) {
                DeclaredColumn column = table.columns().get(i);
                declared.put(ref(from, i, column.sql()), new Slot(table.name(), column.name()));
              }
            });
  }

  private void derive(From from, Query definition, List<String> names) {
    List<Query.Output> outputs = definition.outputs();
    for (List<Expr> arm : arms(definition)) {
      for (int i = 0; i < arm.size(); i++) {
        String name =
            i < names.size() ? names.get(i) : i < outputs.size() ? outputs.get(i).name() : "";
        derived.put(ref(from, i, name), arm.get(i));
      }
    }
  }

  /** A list after the alias, as in {@code AS a (x, y)}, renames the columns. */
  private static Expr.Ref ref(From from, int position, String name) {
    List<String> renamed = from.label().columns();
    return new Expr.Ref(from.alias(), position < renamed.size() ? renamed.get(position) : name);
  }

  Stream<Expr.Ref> columns() {
    return Stream.concat(declared.keySet().stream(), derived.keySet().stream());
  }

  /** Every column with this name: a guess for a name that could not be resolved. */
  List<Expr.Ref> named(String name) {
    String word = lastWord(name);
    return columns()
        .filter(ref -> !word.isEmpty() && Token.wordOf(ref.column()).equals(word))
        .toList();
  }

  private static String lastWord(String name) {
    return Token.wordOf(name.replaceFirst("^(\\w+|\"[^\"]*\"|`[^`]*`)\\.", ""));
  }

  /** The select list of each arm of a UNION, or each row of a VALUES. */
  static List<List<Expr>> arms(Query query) {
    if (query instanceof Query.Compound compound) {
      return Sequences.concat(arms(compound.left()), arms(compound.right()));
    } else if (query instanceof Query.With with) {
      return arms(with.body());
    } else if (query instanceof Query.Nested nested) {
      return arms(nested.inner());
    }
    return query instanceof Query.Rows rows && rows.source().isCall("values")
        ? Sequences.map(rows.source().children(), ColumnOrigins::fields)
        : List.of(query.outputExprs());
  }

  /**
   * The fields of {@code (a, b)} or {@code (SELECT a, b ..)}; any other expression is one field.
   */
  static List<Expr> fields(Expr row) {
    return row instanceof Expr.Subquery subquery
            && subquery.form().name().equals(Form.PARENTHESES)
            && subquery.query().outputs().size() > 1
        ? subquery.query().outputExprs()
        : row.isCall("row") ? row.children() : List.of(row);
  }
}
