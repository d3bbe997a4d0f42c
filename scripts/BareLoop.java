import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialects;
import eqgen.dialect.Server;
import eqgen.engine.RunNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * The yardstick of bench-speed: runs the statements of a run's round logs on both sides through
 * plain JDBC and reads every value. It generates, checks, compares and writes nothing, opens no
 * file and binds no parameter. Arguments: the dialect, the run folder and the number of rounds; a
 * server's URL is in EQGEN_URL.
 */
public final class BareLoop {
  private static final String REWRITTEN = "-- rewritten: ";

  private final Connector connector;
  private final Connection[] sides = new Connection[2];
  private final String[] namespaces = {new RunNames().next(), new RunNames().next()};
  private long queries;
  private boolean big;

  private BareLoop(Connector connector) {
    this.connector = connector;
  }

  public static void main(String[] args) throws IOException, SQLException {
    Connector connector = Dialects.load(args[0], null).connector();
    BareLoop loop =
        new BareLoop(
            connector.server() == null
                ? connector
                : connector.at(new Address(System.getenv("EQGEN_URL"), Map.of())));
    for (int round = 0; round < Integer.parseInt(args[2]); round++) {
      loop.round(Files.readAllLines(Path.of(args[1], "round" + round + ".log")));
    }
    System.out.println(loop.queries);
  }

  private void round(List<String> lines) throws SQLException {
    open(0);
    open(1);
    big = lines.contains("-- -- [digest];");
    Connection building = sides[0];
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.equals("-- ==== equivalence DDL ====")) {
        building = sides[1];
      } else if (line.startsWith("-- ") && line.endsWith(";")) {
        run(building, line.substring("-- ".length()));
      } else if (!line.startsWith("--")) {
        queries++;
        // What eqgen had to cancel might never end here, so it is left out, to this loop's gain.
        int verdict = i + 1;
        while (!lines.get(verdict).startsWith("-- => ")) {
          verdict++;
        }
        if (!lines.get(verdict).matches("-- => (SKIP \\(timeout|DIFFER \\((hang|crash)).*")) {
          List<String> rewritten =
              lines.subList(i + 1, verdict).stream()
                  .filter(note -> note.startsWith(REWRITTEN))
                  .map(note -> note.substring(REWRITTEN.length()))
                  .toList();
          (rewritten.isEmpty() ? List.of(line) : rewritten).forEach(sql -> run(sides[0], sql));
          run(sides[1], line);
        }
      }
    }
    close(0);
    close(1);
    // Some builders write files into the working folder.
    for (File file : new File(".").listFiles()) {
      file.delete();
    }
  }

  private void open(int side) throws SQLException {
    Server server = connector.server();
    if (server == null || sides[side] == null) {
      Properties properties = new Properties();
      properties.putAll(connector.properties());
      sides[side] = DriverManager.getConnection(connector.url(), properties);
    }
    if (server != null) {
      runAll(side, server.create());
      runAll(side, server.use());
    }
    runAll(side, connector.init());
  }

  private void close(int side) throws SQLException {
    Server server = connector.server();
    if (server == null) {
      sides[side].close();
    } else {
      runAll(side, server.drop());
      runAll(side, server.reset());
    }
  }

  private void runAll(int side, List<String> statements) {
    statements.forEach(sql -> run(sides[side], sql.replace("{ns}", namespaces[side])));
  }

  private void run(Connection connection, String sql) {
    try (Statement statement = connection.createStatement()) {
      if (statement.execute(sql)) {
        ResultSet rows = statement.getResultSet();
        int width = rows.getMetaData().getColumnCount();
        for (int row = 0; (big || row <= connector.maxRows()) && rows.next(); row++) {
          for (int column = 1; column <= width; column++) {
            rows.getObject(column);
          }
        }
      }
    } catch (SQLException | RuntimeException e) {
      // A few queries fail, as they did in the run.
    }
  }
}
