package eqgen.data;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import eqgen.core.Value;
import eqgen.data.Dataset.Row;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.ForeignKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The foreign keys of a schema, applied to rows. */
public final class References {
  private final List<DeclaredTable> tables;
  private final Map<String, List<Reference>> byChild = new HashMap<>();
  private final boolean cyclic;

  /**
   * A foreign key by the indexes of its columns.
   *
   * @param parentColumns empty if the parent is not among the tables
   * @param backward whether the parent is this table or a later one
   */
  record Reference(
      DeclaredTable child,
      List<Integer> columns,
      String parent,
      List<Integer> parentColumns,
      boolean backward) {
    /** The key that the row points at; empty if it points nowhere. */
    List<Value> target(List<Value> row) {
      List<Value> key = project(row, columns);
      return key.contains(Value.NULL) ? List.of() : key;
    }

    List<Value> pointing(List<Value> row, List<Value> parentRow) {
      List<Value> changed = new ArrayList<>(row);
      for (int i = 0; i < columns.size(); i++) {
        changed.set(columns.get(i), parentRow.get(parentColumns.get(i)));
      }
      return changed;
    }

    List<Value> key(List<Value> parentRow) {
      return project(parentRow, parentColumns);
    }
  }

  public References(DeclaredSchema schema) {
    tables = schema.tables();
    Map<String, DeclaredTable> all = Maps.uniqueIndex(tables, DeclaredTable::name);
    Set<String> earlier = new HashSet<>();
    for (DeclaredTable table : tables) {
      List<Reference> references = new ArrayList<>();
      for (ForeignKey key : table.foreignKeys()) {
        DeclaredTable parent = all.get(key.parent());
        List<Integer> places = parent == null ? List.of() : parent.indexesOf(key.parentColumns());
        boolean usable = places.size() == key.columns().size() && !places.contains(-1);
        references.add(
            new Reference(
                table,
                table.indexesOf(key.columns()),
                key.parent(),
                usable ? places : List.of(),
                usable && !earlier.contains(key.parent())));
      }
      byChild.put(table.name(), references);
      earlier.add(table.name());
    }
    cyclic = byChild.values().stream().flatMap(List::stream).anyMatch(Reference::backward);
  }

  static List<Value> project(List<Value> row, List<Integer> columns) {
    List<Value> values = new ArrayList<>(columns.size());
    for (int column : columns) {
      values.add(row.get(column));
    }
    return values;
  }

  List<Reference> of(String child) {
    return byChild.getOrDefault(child, List.of());
  }

  /** The tables, their parents, the parents of those and so on. */
  Set<String> ancestors(List<String> children) {
    return Sets.newHashSet(
        Traverser.<String>forGraph(child -> Lists.transform(of(child), Reference::parent))
            .breadthFirst(children));
  }

  boolean cyclic() {
    return cyclic;
  }

  /** The rows without those whose parent row is missing, as ON DELETE CASCADE would leave them. */
  public Dataset withoutOrphans(Dataset data) {
    return mend(data, (reference, row) -> null);
  }

  /** As {@link #withoutOrphans}, but an orphan stays if its key can be set to NULL. */
  public Dataset withOrphansDetached(Dataset data) {
    return mend(
        data,
        (reference, row) -> {
          List<Value> detached = new ArrayList<>(row);
          reference.columns().stream()
              .filter(column -> !reference.child().columns().get(column).notNull())
              .forEach(column -> detached.set(column, Value.NULL));
          return detached.equals(row) ? null : detached;
        });
  }

  /** The rows without those of the {@code spare} tables that no other row needs. */
  public Dataset withoutUnneeded(Dataset data, Set<String> spare) {
    List<Row> rows = data.rows();
    List<List<Integer>> parents = parents(rows);
    List<Integer> needed =
        IntStream.range(0, rows.size())
            .filter(i -> !spare.contains(rows.get(i).table()))
            .boxed()
            .toList();
    return Dataset.of(
        Streams.stream(Traverser.<Integer>forGraph(parents::get).breadthFirst(needed))
            .sorted()
            .map(rows::get)
            .toList());
  }

  /** The rows, with those that pointed at one row of the table pointing at another. */
  public Dataset redirected(Dataset data, String table, List<Value> from, List<Value> to) {
    Dataset result = data;
    for (DeclaredTable child : tables) {
      for (Reference reference : of(child.name())) {
        if (reference.parent().equals(table) && !reference.parentColumns().isEmpty()) {
          List<Value> old = reference.key(from);
          List<List<Value>> rows =
              result.rows(child.name()).stream()
                  .map(row -> reference.target(row).equals(old) ? reference.pointing(row, to) : row)
                  .toList();
          result = rows.isEmpty() ? result : result.with(child.name(), rows);
        }
      }
    }
    return result;
  }

  private interface Mending {
    @Nullable List<Value> apply(Reference reference, List<Value> orphan);
  }

  private Dataset mend(Dataset data, Mending mending) {
    Dataset mended = data;
    Dataset before;
    do {
      before = mended;
      for (DeclaredTable table : tables) {
        for (Reference reference : of(table.name())) {
          mended = mend(mended, reference, mending);
        }
      }
    } while (cyclic && !mended.equals(before));
    return mended;
  }

  private static Dataset mend(Dataset data, Reference reference, Mending mending) {
    Set<List<Value>> keys = new HashSet<>();
    data.rows(reference.parent()).forEach(row -> keys.add(reference.key(row)));
    keys.add(List.of());
    List<List<Value>> rows = new ArrayList<>();
    boolean changed = false;
    for (List<Value> row : data.rows(reference.child().name())) {
      boolean orphan = !keys.contains(reference.target(row));
      List<Value> kept = orphan ? mending.apply(reference, row) : row;
      changed |= orphan;
      if (kept != null) {
        rows.add(kept);
      }
    }
    return changed ? data.with(reference.child().name(), rows) : data;
  }

  /**
   * The rows in steps, each pointing only at rows of earlier steps or of its own. A step has more
   * than one row only where they form a cycle. There must be no orphans.
   */
  List<List<Row>> steps(Dataset data) {
    List<Row> rows = new ArrayList<>();
    tables.forEach(
        table -> data.rows(table.name()).forEach(row -> rows.add(new Row(table.name(), row))));
    if (!cyclic) {
      return Lists.partition(rows, 1);
    }
    List<List<Integer>> parents = parents(rows);
    Set<Integer> done = new HashSet<>();
    Traverser<Integer> waitingFor =
        Traverser.forGraph(
            row -> parents.get(row).stream().filter(parent -> !done.contains(parent)).toList());
    List<List<Row>> steps = new ArrayList<>();
    for (int row :
        ImmutableList.copyOf(
            waitingFor.depthFirstPostOrder(IntStream.range(0, rows.size()).boxed().toList()))) {
      if (!done.contains(row)) {
        List<Integer> circle = Streams.stream(waitingFor.breadthFirst(row)).sorted().toList();
        done.addAll(circle);
        steps.add(circle.stream().map(rows::get).toList());
      }
    }
    return steps;
  }

  private List<List<Integer>> parents(List<Row> rows) {
    List<List<Integer>> parents = new ArrayList<>();
    rows.forEach(row -> parents.add(new ArrayList<>()));
    for (DeclaredTable table : tables) {
      for (Reference reference : of(table.name())) {
        Map<List<Value>, Integer> places = new HashMap<>();
        for (int i = 0; i < rows.size(); i++) {
          if (rows.get(i).table().equals(reference.parent())) {
            places.put(reference.key(rows.get(i).values()), i);
          }
        }
        places.remove(List.<Value>of());
        for (int i = 0; i < rows.size(); i++) {
          Integer parent =
              rows.get(i).table().equals(table.name())
                  ? places.get(reference.target(rows.get(i).values()))
                  : null;
          if (parent != null) {
            parents.get(i).add(parent);
          }
        }
      }
    }
    return parents;
  }
}
