package eqgen.edit;

import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Naming;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a named part of a query into the places that read it. */
final class Inlining {
  private Inlining() {}

  /** The body, with the definition as a derived table wherever it is read. */
  static Query ofCommonTable(Query.With with) {
    Set<String> taken = new HashSet<>(Sequences.map(Trees.froms(with), From::alias));
    Set<Query> placed = new HashSet<>();
    return Trees.rewriteFroms(
        with.body(),
        from ->
            from instanceof From.Named named && named.name().equals(with.name())
                ? new From.Derived(
                    placed.add(with.definition())
                        ? with.definition()
                        : withOwnAliases(with.definition(), taken),
                    named.alias(),
                    false)
                : from);
  }

  /**
   * The proof and the edits know a relation by its alias, so a second copy may not share any with
   * the first.
   */
  private static Query withOwnAliases(Query query, Set<String> taken) {
    Map<String, String> aliases = new HashMap<>();
    for (From from : Sequences.filter(Trees.froms(query), own -> !own.alias().isEmpty())) {
      aliases.put(
          from.alias(),
          IntStream.iterate(0, n -> n + 1)
              .mapToObj(n -> "a" + n)
              .filter(taken::add)
              .findFirst()
              .orElseThrow());
    }
    return Trees.rewrite(
        Trees.rewriteFroms(query, from -> renamed(from, aliases.getOrDefault(from.alias(), ""))),
        node ->
            node instanceof Expr.Ref ref
                ? new Expr.Ref(aliases.getOrDefault(ref.relation(), ref.relation()), ref.column())
                : node);
  }

  private static From renamed(From from, String alias) {
    From.Label label = new From.Label(Naming.AS, from.label().columns(), from.label().suffix());
    if (from instanceof From.Named named) {
      return new From.Named(named.name(), alias, label);
    } else if (from instanceof From.Derived derived) {
      return new From.Derived(derived.query(), alias, derived.lateral(), label);
    }
    return from instanceof From.Computed computed
        ? new From.Computed(computed.source(), alias, computed.lateral(), label)
        : from;
  }

  /**
   * The query with the names of a column list, as in {@code AS a (x, y)}, on its own outputs. While
   * the list is there, no output can be removed.
   */
  static Query ofColumnList(Query query, List<String> names) {
    List<Query.Output> outputs = new ArrayList<>(query.outputs());
    for (int i = 0; i < Math.min(names.size(), outputs.size()); i++) {
      outputs.set(i, new Query.Output(outputs.get(i).expr(), names.get(i)));
    }
    return Trees.withOutputs(query, outputs);
  }

  /** The select, reading the derived table's own relations under its condition. */
  static Optional<Query.Select> ofDerivedTable(Query.Select select, From.Derived derived) {
    // A select without FROM has nothing that could take its place in a join.
    if (!(derived.query() instanceof Query.Select inner)
        || (inner.from() instanceof From.None && !derived.equals(select.from()))) {
      return Optional.empty();
    }
    Map<Expr, Expr> meanings = new HashMap<>();
    inner
        .outputs()
        .forEach(
            output -> meanings.put(new Expr.Ref(derived.alias(), output.name()), output.expr()));
    Query.Select flat =
        (Query.Select)
            Trees.rewriteFroms(select, from -> from.equals(derived) ? inner.from() : from);
    return Optional.of(
        Trees.rewrite(filtered(flat, inner.where()), node -> meanings.getOrDefault(node, node)));
  }

  /** With the condition, if there is one, before the select's own. */
  static Query.Select filtered(Query.Select select, @Nullable Expr condition) {
    return condition == null
        ? select
        : select.withWhere(
            select.where() == null ? condition : Operators.and(condition, select.where()));
  }
}
