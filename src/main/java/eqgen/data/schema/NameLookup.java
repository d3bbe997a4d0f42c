package eqgen.data.schema;

import com.google.common.collect.Iterables;
import java.util.List;

/** Finds a name as engines do: in its own letter case first, then in any. */
final class NameLookup {
  private NameLookup() {}

  static int indexOf(List<String> names, String name) {
    int exact = names.indexOf(name);
    return exact >= 0 ? exact : Iterables.indexOf(names, name::equalsIgnoreCase);
  }
}
