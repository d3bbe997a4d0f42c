package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.dialect.Server;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.Container;
import eqgen.engine.jdbc.ServerClaim;
import eqgen.experiment.worker.WorkerConfig;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The engine that a command runs on. Closing it drops what the command made on a server, and stops
 * the container if one had to be started.
 */
record Target(
    Dialect dialect,
    List<Path> drivers,
    RunNames names,
    @Nullable ServerClaim claim,
    @Nullable Container container)
    implements AutoCloseable {
  /**
   * {@code address} is where the user says that the server is, if they do. {@code usersSql} if any
   * SQL will not be our own.
   */
  static Target of(
      Dialect dialect, @Nullable Address address, List<Path> drivers, boolean usersSql) {
    Connector connector = dialect.connector();
    Server server = connector.server();
    RunNames names = new RunNames();
    if (server == null) {
      return new Target(dialect, drivers, names, null, null);
    } else if (address == null) {
      Container container = start(dialect, server, drivers);
      Connector own = connector.at(container.address()).with(connector.guard(), server.owned());
      return new Target(
          dialect.with(own), drivers, names, new ServerClaim(own, drivers, names), container);
    }
    ServerClaim claim = new ServerClaim(connector.at(address), drivers, names);
    try {
      return new Target(
          dialect.with(usersSql ? claim.forUsersSql(dialect) : connector.at(address)),
          drivers,
          names,
          claim,
          null);
    } catch (RuntimeException e) {
      claim.close();
      throw e;
    }
  }

  private static Container start(Dialect dialect, Server server, List<Path> drivers) {
    Server.Image image = server.image();
    if (image == null) {
      throw new BadInputException(dialect.name() + " needs a running server: give --url");
    } else if (!Container.dockerIsThere()) {
      throw new CannotTestException(
          dialect.name()
              + " needs a server, and there is no Docker to start "
              + image.name()
              + " in: give --url for a running one, or see scripts/engine for a scratch one");
    }
    return new Container(image, dialect.connector(), drivers);
  }

  /** Those that the server had when the command began; none if the engine is embedded. */
  List<String> namespaces() {
    return claim == null ? List.of() : claim.namespaces();
  }

  WorkerConfig workers(boolean readOnly) {
    return new WorkerConfig(dialect.connector(), drivers, readOnly, names);
  }

  @Override
  public void close() {
    if (claim != null) {
      claim.close();
    }
    if (container != null) {
      container.close();
    }
  }
}
