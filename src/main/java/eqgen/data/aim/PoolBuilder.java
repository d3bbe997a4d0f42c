package eqgen.data.aim;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints.Link;
import eqgen.data.RowHints.Pool;
import eqgen.data.RowHints.Slot;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Builds the pool of values that each column draws from. */
record PoolBuilder(
    Map<Slot, ValueClassifier> classifiers,
    List<Link> links,
    DeclaredSchema schema,
    BoundarySolver solver) {

  /**
   * Wanted values spread along joins and foreign keys: with {@code a.id = b.a_id AND b.a_id > 100},
   * a.id needs values above 100 too.
   */
  Map<Slot, Pool> build(boolean usual) {
    Map<Slot, Pool> pools =
        new HashMap<>(Maps.transformValues(classifiers, classifier -> classifier.pool(usual)));
    List<Link> flows = new ArrayList<>();
    for (Link link : Sequences.filter(links, Link::equal)) {
      flows.addAll(
          List.of(link, new Link(/* first= */ link.second(), /* second= */ link.first(), true)));
    }
    Lists.reverse(schema.tables()).forEach(table -> flows.addAll(Aim.keyLinks(table, schema)));
    for (Link flow : Iterables.concat(flows, flows)) {
      Pool from = pools.get(flow.first());
      ColumnDomain domain = solver.domain(flow.second());
      if (from != null
          && !from.aimed().isEmpty()
          && (solver.domain(flow.first()).kind() != Kind.LIST || domain.kind() == Kind.LIST)) {
        Pool to = pools.getOrDefault(flow.second(), new Pool(List.of(domain.plain()), List.of()));
        pools.put(
            flow.second(),
            new Pool(
                merged(to.groups(), from.groups(), domain),
                to.aimed().isEmpty() ? merged(List.of(), from.aimed(), domain) : to.aimed()));
      }
    }
    return pools;
  }

  /** For a parameter that counts rows, as in a LIMIT. */
  static Pool ofRowCount(DeclaredColumn parameter) {
    List<Value> few = LongStream.of(1, 2, 3, 0, 4).mapToObj(Value::of).toList();
    return parameter.notNull()
        ? new Pool(List.of(few), List.of())
        : new Pool(List.of(few, List.of(Value.NULL)), List.of(List.of(Value.NULL)));
  }

  private static List<List<Value>> merged(
      List<List<Value>> own, List<List<Value>> others, ColumnDomain domain) {
    Set<List<Value>> groups = new LinkedHashSet<>(own);
    for (List<Value> group : others) {
      Stream<Value> present = group.stream().filter(value -> !(value instanceof Value.Null));
      groups.add(present.map(domain::fit).flatMap(Optional::stream).toList());
    }
    groups.remove(List.<Value>of());
    return List.copyOf(groups);
  }
}
