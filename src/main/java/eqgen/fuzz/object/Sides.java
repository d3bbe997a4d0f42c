package eqgen.fuzz.object;

import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.dialect.Literals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two databases of a round: the plain tables, and an object in the place of each.
 *
 * @param settings statements that both sides run first
 * @param switchedOff a part of the optimiser that the equivalent side runs without
 */
public record Sides(
    List<EquivalentObject> objects, List<String> settings, Dialect.@Nullable Switch switchedOff) {

  public List<Table> tables() {
    return objects.stream().map(EquivalentObject::table).toList();
  }

  /** The builder of every layer, outermost first. */
  public List<String> builders() {
    return objects.stream().flatMap(object -> object.layer().all()).map(Layer::builder).toList();
  }

  public List<String> baseScript(Literals literals) {
    List<String> script = new ArrayList<>(settings);
    objects.forEach(object -> script.addAll(Ddl.table(object.table(), literals)));
    return script;
  }

  public List<String> equivalentScript() {
    List<String> script = new ArrayList<>(settings);
    objects.forEach(
        object -> object.statements().forEach(statement -> script.add(statement.sql())));
    if (switchedOff != null) {
      script.add(switchedOff.off());
    }
    return script;
  }

  /** The builder that wrote a statement of either script. */
  public String builderOf(String sql) {
    return objects.stream()
        .flatMap(object -> object.statements().stream())
        .filter(statement -> statement.sql().equals(sql))
        .map(EquivalentObject.Statement::builder)
        .findFirst()
        .orElse(Layer.NONE.builder());
  }
}
