package eqgen.data.schema;

import com.google.common.collect.Lists;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** A user's tables and views, each after those that it depends on, as far as cycles allow. */
public record DeclaredSchema(List<DeclaredTable> relations) implements Serializable {
  /** Those that take rows. */
  public List<DeclaredTable> tables() {
    return relations.stream().filter(relation -> !relation.view()).toList();
  }

  public Optional<DeclaredTable> find(String name) {
    int index = DeclaredTable.indexOfName(Lists.transform(relations, DeclaredTable::name), name);
    return index < 0 ? Optional.empty() : Optional.of(relations.get(index));
  }
}
