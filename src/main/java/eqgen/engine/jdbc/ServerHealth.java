package eqgen.engine.jdbc;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.Sequences;
import eqgen.dialect.Server;
import eqgen.engine.EngineUnusableException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** Tells whether a server has died since it last answered, and whether that was a crash. */
final class ServerHealth {
  /** A server notices that one of its processes has died a moment after the client does. */
  private static final Duration SETTLE = Duration.ofMillis(300);

  private final Server server;
  private final Connections source;
  private volatile long lastAnswer;
  private volatile boolean everAnswered;
  private volatile boolean toldOfShutdown;
  private volatile boolean wasDown;

  ServerHealth(Server server, Connections source) {
    this.server = server;
    this.source = source;
  }

  boolean everAnswered() {
    return everAnswered;
  }

  /** A server that was down can say only now, on a new connection, how it had ended. */
  void answered(Connection connection) {
    if (wasDown && startedCleanly(connection)) {
      throw shutDown();
    }
    lastAnswer = System.nanoTime();
    everAnswered = true;
    toldOfShutdown = false;
    wasDown = false;
  }

  void failed(SQLException failure) {
    String text = source.text(failure);
    if (Sequences.any(server.shutdown().errors(), pattern -> pattern.matcher(text).find())) {
      toldOfShutdown = true;
    }
  }

  /**
   * Whether it is down or has started anew.
   *
   * @throws EngineUnusableException if that was its administrator's doing
   */
  boolean hasCrashed() {
    Uninterruptibles.sleepUninterruptibly(SETTLE);
    double since = (System.nanoTime() - lastAnswer) / 1e9;
    String uptime = server.uptime();
    boolean died;
    try (Connection connection = source.open()) {
      died =
          uptime != null && Double.parseDouble(ServerAdmin.ask(connection, uptime).get(0)) < since;
      if (died && startedCleanly(connection)) {
        throw shutDown();
      }
    } catch (SQLException e) {
      failed(e);
      died = isDown(e);
      wasDown = wasDown || died;
    }
    if (died && toldOfShutdown) {
      throw shutDown();
    }
    return died;
  }

  /** An engine that only speaks the dialect may not take the query, and has then said nothing. */
  private boolean startedCleanly(Connection connection) {
    String query = server.shutdown().wasClean();
    try {
      return query != null && ServerAdmin.ask(connection, query).equals(List.of("1"));
    } catch (SQLException unknown) {
      return false;
    }
  }

  private static EngineUnusableException shutDown() {
    return new EngineUnusableException(
        "the server was shut down during the run, which is no crash");
  }

  /**
   * A server that refuses us, as when all its connections are taken, is up. Class 57 and 08S01 say
   * that it is starting or stopping.
   */
  private static boolean isDown(SQLException refusal) {
    String state = String.valueOf(refusal.getSQLState());
    return state.startsWith("57")
        || state.equals("08S01")
        || Sequences.any(Throwables.getCausalChain(refusal), IOException.class::isInstance);
  }
}
