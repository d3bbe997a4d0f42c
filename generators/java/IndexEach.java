import eqgen.plugin.Builder;
import eqgen.plugin.Exposed;
import java.util.List;

/** An index on each number or text column. That takes a loop, which a template does not have. */
public final class IndexEach implements Builder {
  @Override
  public String name() {
    return "index-each";
  }

  @Override
  public List<String> sql(String dialect, List<Exposed.Column> columns, long seed) {
    return columns.stream()
        .filter(column -> List.of("int", "float", "text").contains(column.kind()))
        .map(
            column ->
                "CREATE INDEX {ix}_"
                    + columns.indexOf(column)
                    + " ON {own} ("
                    + column.name()
                    + ")")
        .toList();
  }
}
