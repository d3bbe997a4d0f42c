package eqgen.data.aim;

import eqgen.sql.Bracketed;
import java.util.List;

/** An expression as it was written, and where. */
record Operand(List<Bracketed> items, Scope scope) {
  boolean isGroup() {
    return items.size() == 1 && items.get(0).isGroup();
  }

  /** The comma-separated expressions between this one's parentheses. */
  List<Operand> elements() {
    return Bracketed.split(items.get(0).inside(), item -> item.is(",")).stream()
        .filter(element -> !element.isEmpty())
        .map(element -> new Operand(element, scope))
        .toList();
  }

  Operand slice(int from, int to) {
    return new Operand(items.subList(from, to), scope);
  }
}
