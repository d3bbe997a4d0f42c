package eqgen.cli;

import static java.util.Objects.requireNonNull;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.dialect.FileGuard;
import eqgen.dialect.Guard;
import eqgen.dialect.Server;
import eqgen.engine.Backend;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.Container;
import eqgen.engine.jdbc.ServerClaim;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import eqgen.experiment.worker.WorkerBackend;
import eqgen.experiment.worker.WorkerConfig;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The engine that a command runs on. Closing it drops what the command made on a server, and stops
 * the container if one had to be started.
 *
 * @param other the build that the base side runs on, if that is another
 */
record Target(
    Dialect dialect,
    Build build,
    RunNames names,
    @Nullable ServerClaim claim,
    @Nullable Container container,
    @Nullable Target other)
    implements AutoCloseable {
  /** {@code usersSql} if any SQL will not be our own. */
  static Target of(Dialect dialect, Build build, boolean usersSql) {
    build.requireSuits(dialect);
    Connector connector = dialect.connector();
    Server server = connector.server();
    Address address = build.address(dialect);
    RunNames names = new RunNames();
    if (server == null) {
      FileGuard.Reach reach =
          !usersSql
              ? FileGuard.Reach.ANY_FILE
              : build.bridge() == null ? FileGuard.Reach.SCRATCH_FOLDER : FileGuard.Reach.NO_FILE;
      return new Target(dialect.with(connector.limitedTo(reach)), build, names, null, null, null);
    } else if (address == null) {
      Container container = start(dialect, server, build.drivers());
      try {
        Connector own = connector.at(container.address()).with(connector.guard(), server.owned());
        return new Target(
            dialect.with(own),
            build,
            names,
            new ServerClaim(own, build.drivers(), names),
            container,
            null);
      } catch (RuntimeException e) {
        container.close();
        throw e;
      }
    }
    ServerClaim claim = new ServerClaim(connector.at(address), build.drivers(), names);
    try {
      return new Target(
          dialect.with(usersSql ? claim.forUsersSql(dialect) : connector.at(address)),
          build,
          names,
          claim,
          null,
          null);
    } catch (RuntimeException e) {
      claim.close();
      throw e;
    }
  }

  /** Both get the same statements, so an allow-list on either server holds for both. */
  Target against(Target base) {
    Connector connector = dialect.connector();
    Guard guard = base.dialect.connector().guard();
    return new Target(
        guard.allowList() == null
            ? dialect
            : dialect.with(connector.with(guard, requireNonNull(connector.server()))),
        build,
        names,
        claim,
        container,
        base);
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
    return Sequences.concat(
        claim == null ? List.of() : claim.namespaces(),
        other == null ? List.of() : other.namespaces());
  }

  /** Refuses a file that could reach the user's own tables or files. */
  void requireConfined(Path path, FindingFile file) {
    Optional<String> reason = Replay.refusal(file, dialect, namespaces());
    if (reason.isPresent()) {
      throw new BadInputException(path + ": not run, since this could reach " + reason.get());
    }
  }

  WorkerConfig workers(boolean readOnly) {
    WorkerConfig own =
        new WorkerConfig(dialect.connector(), build.backend(dialect), readOnly, names);
    if (other == null) {
      return own;
    }
    Backend.Factory base = other.build.backend(other.dialect);
    boolean inProcess = other.build.isJdbc() && other.claim == null;
    return own.against(
        new WorkerConfig.OtherBuild(
            inProcess ? WorkerBackend.apart(other.dialect.connector(), base) : base,
            other.names,
            build.isJdbc() == other.build.isJdbc()));
  }

  /** From now on, files in the run's folder name what is on the servers. */
  void recordIn(Path folder) {
    names.recordIn(folder.resolve("left-on-server.txt"));
    if (other != null) {
      other.recordAsOtherIn(folder);
    }
  }

  void recordAsOtherIn(Path folder) {
    names.recordIn(folder.resolve("left-on-other-server.txt"));
  }

  @Override
  public void close() {
    if (claim != null) {
      claim.close();
    }
    if (container != null) {
      container.close();
    }
    if (other != null) {
      other.close();
    }
  }
}
