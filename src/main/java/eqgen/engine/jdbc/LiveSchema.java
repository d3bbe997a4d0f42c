package eqgen.engine.jdbc;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.dialect.SchemaRules;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the schema of a user's database as statements, on a connection that changes nothing. */
public final class LiveSchema {
  private LiveSchema() {}

  public static String of(Dialect dialect, Address address, List<Path> driverJars) {
    SchemaRules.Reading rules = dialect.schema().read();
    if (rules.dump().isEmpty()) {
      throw new BadInputException(
          "--schema-url does not work on "
              + dialect.name()
              + ": its dialect has no schema.read.dump");
    }
    Map<String, String> properties = new HashMap<>(address.credentials());
    properties.putAll(rules.readOnly());
    Connector connector = dialect.connector().at(new Address(address.url(), properties));
    Connections source = new Connections(connector, driverJars);
    try (Connection connection = source.open()) {
      Connections.execute(connection, connector.guard().readOnly());
      StringBuilder script = new StringBuilder();
      for (String query : rules.dump()) {
        for (String statement : column(connection, query, 1)) {
          script
              .append(
                  statement.startsWith("SHOW ")
                      ? column(connection, statement, 2).get(0)
                      : statement)
              .append("\n;\n");
        }
      }
      return script.toString();
    } catch (SQLException e) {
      throw new CannotTestException("--schema-url: " + source.explain(e));
    }
  }

  private static List<String> column(Connection connection, String query, int number)
      throws SQLException {
    try (java.sql.Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      List<String> texts = new ArrayList<>();
      while (rows.next()) {
        Optional.ofNullable(rows.getString(number)).ifPresent(texts::add);
      }
      return texts;
    }
  }
}
