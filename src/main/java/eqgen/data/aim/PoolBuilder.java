package eqgen.data.aim;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints;
import eqgen.data.RowHints.Pool;
import eqgen.data.RowHints.Slot;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.ForeignKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds the pool of values that each column draws from. */
final class PoolBuilder {
  private PoolBuilder() {}

  /**
   * Wanted values spread along joins and foreign keys: with {@code a.id = b.a_id AND b.a_id > 100},
   * a.id needs values above 100 too.
   */
  static Map<Slot, Pool> of(
      Map<Slot, ValueClassifier> classifiers,
      boolean usual,
      List<RowHints.Link> links,
      DeclaredSchema schema,
      BoundarySolver solver) {
    Map<Slot, Pool> pools =
        new HashMap<>(Maps.transformValues(classifiers, classifier -> classifier.pool(usual)));
    List<List<Slot>> flows = new ArrayList<>();
    for (RowHints.Link link : links) {
      if (link.equal()) {
        flows.add(List.of(link.first(), link.second()));
        flows.add(List.of(link.second(), link.first()));
      }
    }
    for (DeclaredTable table : Lists.reverse(schema.tables())) {
      for (ForeignKey key : table.foreignKeys()) {
        for (int i = 0; i < Math.min(key.columns().size(), key.parentColumns().size()); i++) {
          Optional<Slot> child = slot(table, key.columns().get(i));
          String column = key.parentColumns().get(i);
          schema
              .find(key.parent())
              .flatMap(parent -> slot(parent, column))
              .ifPresent(parent -> child.ifPresent(from -> flows.add(List.of(from, parent))));
        }
      }
    }
    for (List<Slot> flow : Iterables.concat(flows, flows)) {
      Pool from = pools.get(flow.get(0));
      if (from != null
          && !from.aimed().isEmpty()
          && (solver.domain(flow.get(0)).kind() != Kind.LIST
              || solver.domain(flow.get(1)).kind() == Kind.LIST)) {
        ColumnDomain domain = solver.domain(flow.get(1));
        Pool to = pools.getOrDefault(flow.get(1), new Pool(List.of(domain.plain()), List.of()));
        pools.put(
            flow.get(1),
            new Pool(
                merged(to.groups(), from.groups(), domain),
                to.aimed().isEmpty() ? merged(List.of(), from.aimed(), domain) : to.aimed()));
      }
    }
    return pools;
  }

  private static Optional<Slot> slot(DeclaredTable table, String name) {
    return table.column(name).map(column -> new Slot(table.name(), column.name()));
  }

  private static List<List<Value>> merged(
      List<List<Value>> own, List<List<Value>> others, ColumnDomain domain) {
    Stream<List<Value>> fitted =
        others.stream()
            .map(
                group ->
                    group.stream()
                        .filter(value -> !(value instanceof Value.Null))
                        .map(domain::fit)
                        .flatMap(Optional::stream)
                        .toList());
    return Stream.concat(own.stream(), fitted)
        .filter(group -> !group.isEmpty())
        .distinct()
        .toList();
  }
}
