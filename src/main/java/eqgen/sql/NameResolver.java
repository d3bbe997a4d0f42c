package eqgen.sql;

import com.google.common.primitives.Ints;
import eqgen.core.Sequences;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a parsed query the shape of a generated one. No alias is used twice, every column names its
 * relation, and stars, positions, aliases of outputs and named windows are written out: {@code
 * SELECT a + 1 AS b FROM t GROUP BY b} becomes {@code SELECT t.a + 1 FROM t GROUP BY (t.a + 1)}. A
 * name that stands for no known column, such as {@code current_date}, becomes opaque.
 */
public final class NameResolver {
  private final List<Relation> tables;
  private final Predicate<String> isAggregate;
  private final Set<String> aliases = new HashSet<>();
  private final Set<String> relationNames = new HashSet<>();
  private final Deque<NameScope.Source> commonTables = new ArrayDeque<>();

  /** A table and its columns, each spelled as a statement should spell it. */
  public record Relation(String name, List<String> columns) {}

  private NameResolver(List<Relation> tables, Predicate<String> isAggregate) {
    this.tables = tables;
    this.isAggregate = isAggregate;
    tables.forEach(table -> relationNames.add(Token.wordOf(table.name())));
  }

  /** {@code isAggregate} knows the dialect's aggregates by their lower-case names. */
  public static Query resolve(Query query, List<Relation> tables, Predicate<String> isAggregate) {
    return new NameResolver(tables, isAggregate).query(query, new NameScope(null));
  }

  /** The name itself if it is still free, and else one that is made from the stem. */
  private static String unique(String name, String stem, Set<String> taken) {
    String free = name;
    for (int number = taken.size() + 1;
        free.isEmpty() || !taken.add(Token.wordOf(free));
        number++) {
      free = stem + number;
    }
    return free;
  }

  private Query query(Query query, NameScope outer) {
    if (query instanceof Query.With with) {
      return with(with, outer);
    } else if (query instanceof Query.Select select) {
      return select(select, outer);
    }
    Query body;
    if (query instanceof Query.Compound compound) {
      body =
          new Query.Compound(
              query(compound.left(), outer),
              compound.operator(),
              query(compound.right(), outer),
              query.ordering());
    } else if (query instanceof Query.Nested nested) {
      body = new Query.Nested(query(nested.inner(), outer), query.ordering());
    } else {
      body = new Query.Rows(expr(((Query.Rows) query).source(), outer, Map.of()), query.ordering());
    }
    NameScope scope = new NameScope(null);
    body.outputs().forEach(scope::add);
    List<Expr> written = query.outputExprs();
    return ordered(
        body,
        scope,
        key ->
            written.size() == body.outputs().size() && written.contains(key)
                ? body.outputExprs().get(written.indexOf(key))
                : new Expr.Opaque(Printer.print(key)));
  }

  private Query with(Query.With with, NameScope outer) {
    String name = unique(with.name(), "w", relationNames);
    // Not every engine asks for RECURSIVE, so a name that means nothing else means itself too.
    boolean seesItself = with.recursive() || name.equals(with.name());
    if (seesItself) {
      commonTables.push(
          new NameScope.Source(
              with.name(), name, renamed(columns(with.definition()), with.columns())));
    }
    Query definition = query(with.definition(), outer);
    if (seesItself) {
      commonTables.pop();
    }
    commonTables.push(
        new NameScope.Source(with.name(), name, renamed(columns(definition), with.columns())));
    Query body = query(with.body(), outer);
    commonTables.pop();
    return new Query.With(name, with.hint(), definition, body, with.columns(), with.recursive());
  }

  private static @Nullable List<String> columns(Query query) {
    List<String> names = Sequences.map(query.outputs(), Query.Output::name);
    return names.isEmpty() || names.contains("") ? null : names;
  }

  /** As in {@code AS a (x, y)}, which may name only the first columns. */
  private static @Nullable List<String> renamed(
      @Nullable List<String> columns, List<String> names) {
    return names.isEmpty()
        ? columns
        : columns == null || columns.size() < names.size()
            ? names
            : Sequences.spliced(columns, 0, names.size(), names);
  }

  private Query select(Query.Select select, NameScope outer) {
    NameScope scope = new NameScope(outer);
    From from = from(select.from(), scope, outer);
    Query.Extras extras = select.extras();
    UnaryOperator<Expr> resolve = expr -> expr(expr, scope, extras.windows());
    List<Query.Output> outputs = outputs(select, scope, resolve);
    List<Expr> keys = new ArrayList<>();
    for (Expr key : select.grouping().keys()) {
      List<Expr> meant =
          Sequences.filter(
              atPositions(key, outputs),
              output ->
                  !output.has(node -> node instanceof Expr.Aggregate)
                      && !(output instanceof Expr.Literal));
      keys.addAll(meant.isEmpty() ? List.of(resolve.apply(key)) : meant);
    }
    Query.Select resolved =
        new Query.Select(
            select.distinct(),
            outputs,
            from,
            clause(select.where(), resolve),
            new Query.Grouping(keys, select.grouping().style()),
            clause(select.having(), resolve),
            clause(select.qualify(), resolve),
            select.ordering(),
            new Query.Extras(
                extras.modifiers(),
                Sequences.map(extras.distinctOn(), resolve),
                Map.of(),
                false,
                List.of()));
    return ordered(resolved, scope, resolve);
  }

  private static @Nullable Expr clause(@Nullable Expr expr, UnaryOperator<Expr> resolve) {
    return expr == null ? null : resolve.apply(expr);
  }

  private static List<Query.Output> outputs(
      Query.Select select, NameScope scope, UnaryOperator<Expr> resolve) {
    List<Query.Output> outputs = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Query.Output output :
        select.outputs().isEmpty()
            ? List.of(new Query.Output(new Expr.Ref("", "*"), ""))
            : select.outputs()) {
      Optional<List<Expr.Ref>> columns =
          output.expr() instanceof Expr.Ref ref && ref.isStar() && showsEveryColumn(select.from())
              ? scope.expand(ref)
              : Optional.empty();
      if (columns.isPresent()) {
        columns
            .get()
            .forEach(
                column ->
                    outputs.add(new Query.Output(column, unique(column.column(), "c", names))));
        continue;
      }
      Expr expr = resolve.apply(output.expr());
      // A star that could not be expanded may be any number of columns, and takes no name.
      boolean several = output.name().isEmpty() && expr instanceof Expr.Opaque;
      outputs.add(new Query.Output(expr, several ? "" : unique(output.name(), "c", names)));
      scope.add(output.on(expr));
    }
    return outputs;
  }

  /** Whether no join merges columns or hides those of its right side. */
  private static boolean showsEveryColumn(From from) {
    return from instanceof From.Nested nested
        ? showsEveryColumn(nested.inner())
        : !(from instanceof From.Join join)
            || (join.using().isEmpty()
                && Stream.of("NATURAL", "SEMI", "ANTI").noneMatch(join.operator()::contains)
                && showsEveryColumn(join.left())
                && showsEveryColumn(join.right()));
  }

  /** The outputs that a key such as {@code 2} or {@code ALL} stands for. */
  private static List<Expr> atPositions(Expr key, List<Query.Output> outputs) {
    List<Expr> known =
        outputs.stream()
            .takeWhile(output -> !output.name().isEmpty())
            .map(Query.Output::expr)
            .toList();
    Integer position = key instanceof Expr.Literal literal ? Ints.tryParse(literal.sql()) : null;
    List<Expr> meant =
        position != null && position > 0 && position <= known.size()
            ? List.of(known.get(position - 1))
            : key instanceof Expr.Ref ref
                    && ref.column().equalsIgnoreCase("all")
                    && known.size() == outputs.size()
                ? known
                : List.of();
    return Sequences.all(meant, NameScope::mayInline) ? meant : List.of();
  }

  /** In an ORDER BY, a bare name means an output before it means a column. */
  private static Query ordered(Query query, NameScope scope, UnaryOperator<Expr> resolve) {
    List<SortKey> keys = new ArrayList<>();
    for (SortKey key : query.ordering().keys()) {
      List<Expr> meant = atPositions(key.expr(), query.outputs());
      Optional<Expr> named =
          key.expr() instanceof Expr.Ref ref && ref.relation().isEmpty()
              ? scope.output(ref.column())
              : Optional.empty();
      (meant.isEmpty() ? List.of(named.orElseGet(() -> resolve.apply(key.expr()))) : meant)
          .forEach(expr -> keys.add(new SortKey(expr, key.direction())));
    }
    return query.withOrdering(query.ordering().withKeys(keys));
  }

  private From from(From from, NameScope scope, NameScope outer) {
    if (from instanceof From.Join join) {
      return new From.Join(
          from(join.left(), scope, outer),
          join.operator(),
          from(join.right(), scope, outer),
          clause(join.on(), on -> expr(on, scope, Map.of())),
          join.using());
    } else if (from instanceof From.Nested nested) {
      return from(nested.inner(), scope, outer);
    } else if (from instanceof From.None) {
      return from;
    }
    String own =
        from instanceof From.Named table && table.label().naming() == Naming.NONE
            ? NameScope.find(tables, table.name(), Relation::name)
                .map(Relation::name)
                .orElse(table.alias())
            : from.alias();
    String alias = unique(own, "a", aliases);
    From.Label label =
        new From.Label(
            from.label().columns().isEmpty() ? Naming.WHERE_NEEDED : Naming.AS,
            from.label().columns(),
            from.label().suffix());
    List<String> columns = null;
    From resolved;
    if (from instanceof From.Named named) {
      Optional<NameScope.Source> source =
          NameScope.find(List.copyOf(commonTables), named.name(), NameScope.Source::written)
              .or(
                  () ->
                      NameScope.find(tables, named.name(), Relation::name)
                          .map(
                              table ->
                                  new NameScope.Source(
                                      table.name(), table.name(), table.columns())));
      resolved =
          new From.Named(source.map(NameScope.Source::alias).orElse(named.name()), alias, label);
      columns = source.map(NameScope.Source::columns).orElse(null);
    } else if (from instanceof From.Derived derived) {
      Query query = query(derived.query(), derived.lateral() ? scope : outer);
      resolved = new From.Derived(query, alias, derived.lateral(), label);
      columns = columns(query);
    } else {
      From.Computed computed = (From.Computed) from;
      resolved =
          new From.Computed(
              expr(computed.source(), scope, Map.of()), alias, computed.lateral(), label);
    }
    scope.add(new NameScope.Source(from.alias(), alias, renamed(columns, label.columns())));
    return resolved;
  }

  private Expr expr(Expr expr, NameScope scope, Map<String, WindowSpec> windows) {
    return expr.rewrite(
        node -> {
          if (node instanceof Expr.Ref ref) {
            return scope.resolve(ref);
          } else if (node instanceof Expr.Subquery subquery) {
            return new Expr.Subquery(
                subquery.form(), subquery.args(), query(subquery.query(), scope));
          } else if (node instanceof Expr.Window window) {
            return new Expr.Window(window.function(), inherited(window.spec(), scope, windows));
          }
          // The parser has told count, min and max from scalar functions already.
          return node instanceof Expr.Call call
                  && call.form().is(Form.Flag.FUNCTION)
                  && !call.form().is(Form.Flag.PICKS)
                  && isAggregate.test(call.form().name())
              ? new Expr.Aggregate(call.form(), call.args(), null)
              : node;
        });
  }

  /** The window with what it takes from the named window that it builds on. */
  private WindowSpec inherited(WindowSpec spec, NameScope scope, Map<String, WindowSpec> windows) {
    return NameScope.find(List.copyOf(windows.entrySet()), spec.base(), Map.Entry::getKey)
        .map(Map.Entry::getValue)
        .map(
            named -> {
              WindowSpec base =
                  named.with(Sequences.map(named.keys(), key -> expr(key, scope, Map.of())));
              return new WindowSpec(
                  base.base(),
                  true,
                  base.partition(),
                  spec.order().isEmpty() ? base.order() : spec.order(),
                  spec.frame().isEmpty() ? base.frame() : spec.frame());
            })
        .orElse(spec);
  }
}
