package eqgen.generate.object;

import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.generate.query.SqlFragment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object that holds exactly the rows of a table, under the table's name.
 *
 * @param steps its layers, innermost first
 * @param drawing its tree, a line for each layer
 * @param aims the columns, predicates and expressions that it was built on
 */
public record EquivalentObject(
    Table table,
    Layer layer,
    List<Level> steps,
    List<Definition> statements,
    List<String> drawing,
    List<SqlFragment> aims) {

  /** A layer that promises {@code result} the rows of {@code source}; null is the table itself. */
  public record Level(
      String builder, String result, @Nullable String source, List<Column> columns) {}

  /** A statement, and the builder that wrote it. */
  public record Definition(String builder, String sql) {}

  public List<String> script() {
    return Sequences.map(statements, Definition::sql);
  }
}
