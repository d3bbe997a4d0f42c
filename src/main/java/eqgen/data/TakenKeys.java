package eqgen.data;

import eqgen.core.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The values of a table's keys that some row already has. */
final class TakenKeys {
  private final List<List<Integer>> keys;
  private final List<Set<List<Value>>> taken = new ArrayList<>();

  /** {@code keys} are the indexes of each key's columns. */
  TakenKeys(List<List<Integer>> keys) {
    this.keys = keys;
    keys.forEach(key -> taken.add(new HashSet<>()));
  }

  /** The columns of a key in which another row agrees with this one; empty if there is none. */
  List<Integer> clash(List<Value> row) {
    for (int i = 0; i < keys.size(); i++) {
      if (taken.get(i).contains(References.project(row, keys.get(i)))) {
        return keys.get(i);
      }
    }
    return List.of();
  }

  void claim(List<Value> row) {
    for (int i = 0; i < keys.size(); i++) {
      List<Value> key = References.project(row, keys.get(i));
      if (!key.contains(Value.NULL)) {
        taken.get(i).add(key);
      }
    }
  }

  void release(List<Value> row) {
    for (int i = 0; i < keys.size(); i++) {
      taken.get(i).remove(References.project(row, keys.get(i)));
    }
  }
}
