import eqgen.plugin.DialectAdapter;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.Optional;

/** Classes errors by the driver's exception, which YAML cannot see: {@code adapter: h2-errors}. */
public final class H2Errors extends DialectAdapter {
  @Override
  public String name() {
    return "h2-errors";
  }

  @Override
  public Optional<String> classify(SQLException exception) {
    return exception instanceof SQLDataException ? Optional.of("value") : Optional.empty();
  }
}
