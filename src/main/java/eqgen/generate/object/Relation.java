package eqgen.generate.object;

import com.google.common.collect.Sets;
import eqgen.core.Column;
import eqgen.core.Fact;
import eqgen.core.Sequences;
import eqgen.core.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Something that a builder can read.
 *
 * @param facts what is certain about each column, by name
 * @param rows a bound on its rows
 */
record Relation(
    String name,
    Storage storage,
    List<Column> columns,
    Map<String, Set<Fact>> facts,
    int rows,
    boolean temporary) {

  enum Storage {
    /** The round's rows, which are only put in a table if a statement names it. */
    BASE,
    TABLE,
    VIEW
  }

  static Relation base(Table table) {
    Map<String, Set<Fact>> facts = new HashMap<>();
    for (int i = 0; i < table.columns().size(); i++) {
      Column column = table.columns().get(i);
      Set<Fact> known = table.facts(i);
      if (column.has(Column.Sort.PRIMARY_KEY)) {
        known.add(Fact.PRIMARY_KEY);
        known.addAll(table.keys().size() == 1 ? Set.of(Fact.ONLY_KEY) : Set.of());
      }
      facts.put(column.name(), known);
    }
    return new Relation(
        table.stem() + "__base", Storage.BASE, table.columns(), facts, table.size(), false);
  }

  /** Another relation with these columns, and these rows or some of them. */
  Relation as(String otherName, Storage otherStorage, boolean isTemporary) {
    return new Relation(otherName, otherStorage, columns, facts, rows, isTemporary);
  }

  Relation withFirstColumn(Column column, Set<Fact> known) {
    Map<String, Set<Fact>> more = new HashMap<>(facts);
    more.put(column.name(), known);
    return new Relation(
        name, storage, Sequences.concat(List.of(column), columns), more, rows, temporary);
  }

  /** This relation with each row twice. */
  Relation doubled() {
    Map<String, Set<Fact>> fewer = new HashMap<>();
    facts.forEach(
        (column, known) -> fewer.put(column, Sets.difference(known, Set.of(Fact.UNIQUE))));
    return new Relation(name, storage, columns, fewer, 2 * rows, temporary);
  }
}
