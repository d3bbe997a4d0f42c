package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.dialect.Address;
import eqgen.dialect.Dialect;
import eqgen.dialect.Server;
import eqgen.engine.jdbc.Container;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engine that a command runs on. Closing it stops the container, if one had to be started. */
record Target(Dialect dialect, @Nullable Container container) implements AutoCloseable {
  /** {@code address} is where the user says that the server is, if they do. */
  static Target of(Dialect dialect, @Nullable Address address, List<Path> drivers) {
    Server server = dialect.connector().server();
    if (server == null) {
      return new Target(dialect, null);
    } else if (address != null) {
      return new Target(dialect.with(dialect.connector().at(address)), null);
    }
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
    Container container = new Container(image, dialect.connector(), drivers);
    return new Target(dialect.with(dialect.connector().at(container.address())), container);
  }

  @Override
  public void close() {
    if (container != null) {
      container.close();
    }
  }
}
