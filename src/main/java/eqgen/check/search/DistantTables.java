package eqgen.check.search;

import com.google.common.collect.Lists;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.data.Dataset;
import eqgen.data.RowGenerator;
import eqgen.data.RowHints;
import eqgen.data.RowStyle;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.ForeignKey;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tables that need rows only because a parent of a queried table has a foreign key to them,
 * directly or not. In a large schema they would take most of each case's time, so they are filled
 * only once.
 */
final class DistantTables {
  /** Up to this many are simply filled with each case. */
  private static final int FEW = 3;

  private static final int ROWS = 3;

  private DistantTables() {}

  /** Loads them for good, and returns their rows. */
  static Dataset fill(DeclaredSchema read, CheckDatabase database, RowHints hints) {
    DeclaredSchema schema = database.schema;
    Set<String> near = new HashSet<>();
    for (DeclaredTable table : read.relations()) {
      near.add(table.name());
      table.foreignKeys().forEach(key -> near.add(key.parent()));
    }
    // A table whose own key comes from a parent can have no more rows than that parent.
    for (DeclaredTable table : Lists.reverse(schema.tables())) {
      for (ForeignKey key : table.foreignKeys()) {
        if (near.contains(table.name())
            && Sequences.any(table.keys(), own -> !Collections.disjoint(own, key.columns()))) {
          near.add(key.parent());
        }
      }
    }
    Map<String, DeclaredTable> far = new LinkedHashMap<>();
    for (DeclaredTable table : schema.tables()) {
      if (!near.contains(table.name())
          && table.foreignKeys().stream()
              .allMatch(
                  key -> far.containsKey(key.parent()) || schema.find(key.parent()).isEmpty())) {
        far.put(table.name(), table);
      }
    }
    if (far.size() <= FEW) {
      return Dataset.EMPTY;
    }
    DeclaredSchema distant = new DeclaredSchema(List.copyOf(far.values()));
    RowGenerator generator = new RowGenerator(distant, database.dialect.schema(), hints);
    Dataset rows =
        database.loader.load(
            generator.rows(new Seed(0).dice(), RowStyle.COVERING, table -> ROWS, 0));
    database.loader.keep(rows.tables().keySet());
    return rows;
  }
}
