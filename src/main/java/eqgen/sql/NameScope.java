package eqgen.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the names in one SELECT can refer to. It grows as the SELECT's relations and outputs are
 * read.
 */
final class NameScope {
  /** An alias for a larger expression is left unresolved: copies of copies would multiply. */
  private static final int LARGEST_INLINED = 500;

  private final @Nullable NameScope outer;
  private final List<Source> sources = new ArrayList<>();
  private final List<Query.Output> outputs = new ArrayList<>();

  /**
   * A relation in FROM.
   *
   * @param written what the query calls it
   * @param alias what the resolved query calls it
   * @param columns null if they are not known
   */
  record Source(String written, String alias, @Nullable List<String> columns) {
    Optional<Expr.Ref> column(String name) {
      return Optional.ofNullable(columns)
          .flatMap(all -> find(all, name, column -> column))
          .map(column -> new Expr.Ref(alias, column));
    }
  }

  NameScope(@Nullable NameScope outer) {
    this.outer = outer;
  }

  /** Finds a name as engines do: as it is written first, then in any letter case and quoting. */
  static <T> Optional<T> find(List<T> items, String name, Function<T, String> nameOf) {
    String word = Token.wordOf(name);
    return items.stream()
        .filter(item -> nameOf.apply(item).equals(name))
        .findFirst()
        .or(
            () ->
                items.stream()
                    .filter(item -> Token.wordOf(nameOf.apply(item)).equals(word))
                    .findFirst());
  }

  void add(Source source) {
    sources.add(source);
  }

  void add(Query.Output output) {
    outputs.add(output);
  }

  /** The expression of the output with this name. */
  Optional<Expr> output(String name) {
    return find(outputs, name, Query.Output::name)
        .map(Query.Output::expr)
        .filter(NameScope::mayInline);
  }

  static boolean mayInline(Expr expr) {
    return Trees.exprs(expr).size() <= LARGEST_INLINED;
  }

  /** The columns that {@code *} or {@code t.*} stands for, if all are known. */
  Optional<List<Expr.Ref>> expand(Expr.Ref star) {
    List<Source> meant =
        star.relation().isEmpty()
            ? sources
            : find(sources, star.relation(), Source::written).stream().toList();
    return meant.isEmpty() || meant.stream().anyMatch(source -> source.columns() == null)
        ? Optional.empty()
        : Optional.of(
            meant.stream()
                .flatMap(
                    source ->
                        requireNonNull(source.columns()).stream()
                            .map(column -> new Expr.Ref(source.alias(), column)))
                .toList());
  }

  /** A column of the nearest SELECT that has it, or else the expression of an output. */
  Expr resolve(Expr.Ref ref) {
    Optional<Expr> found =
        ref.relation().isEmpty()
            ? unqualified(ref.column())
            : find(sources, ref.relation(), Source::written)
                .map(source -> qualified(source, ref.column()));
    return found.orElseGet(
        () -> outer == null ? new Expr.Opaque(Printer.print(ref)) : outer.resolve(ref));
  }

  private static Expr qualified(Source source, String column) {
    return source
        .column(column)
        .map(Expr.class::cast)
        .orElse(new Expr.Opaque(source.alias() + "." + column));
  }

  private Optional<Expr> unqualified(String name) {
    List<Expr.Ref> owners =
        sources.stream().flatMap(source -> source.column(name).stream()).toList();
    if (!owners.isEmpty()) {
      // Several relations have it only if USING or NATURAL has merged their columns.
      return Optional.of(
          owners.size() == 1 ? owners.get(0) : new Expr.Ref("", owners.get(0).column()));
    } else if (sources.stream().anyMatch(source -> source.columns() == null)) {
      return Optional.of(new Expr.Opaque(name));
    }
    return output(name)
        .map(expr -> expr instanceof Expr.Call ? Operators.parenthesized(expr) : expr);
  }
}
