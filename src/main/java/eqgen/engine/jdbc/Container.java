package eqgen.engine.jdbc;

import static java.util.Objects.requireNonNull;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.CannotTestException;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Server;
import eqgen.engine.Backend;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.utility.DockerImageName;

/** A dialect's server in Docker, for one run. Testcontainers removes it even after a kill. */
public final class Container implements AutoCloseable {
  private static final Duration STARTUP = Duration.ofMinutes(3);

  private final GenericContainer<?> container;
  private final Address address;

  public static boolean dockerIsThere() {
    return CompletableFuture.supplyAsync(() -> DockerClientFactory.instance().isDockerAvailable())
        .exceptionally(failure -> false)
        .completeOnTimeout(false, 5, TimeUnit.SECONDS)
        .join();
  }

  /** Starts the image, and waits until it answers a query. */
  public Container(Server.Image image, Connector connector, List<Path> driverJars) {
    boolean hasPassword =
        image.env().values().stream().anyMatch(value -> value.contains("{password}"));
    String password = Backend.newName();
    container = new GenericContainer<>(DockerImageName.parse(image.name()));
    image
        .env()
        .forEach((name, value) -> container.addEnv(name, value.replace("{password}", password)));
    if (!image.command().isEmpty()) {
      container.setCommand(image.command().toArray(String[]::new));
    }
    container.addExposedPort(image.port());
    container.withStartupTimeout(STARTUP);
    try {
      if (DockerClientFactory.instance().dockerHostIpAddress().equals("localhost")) {
        // Some images have no password, so their port is not opened to the network.
        container.withCreateContainerCmdModifier(
            create ->
                requireNonNull(create.getHostConfig())
                    .withPortBindings(
                        new PortBinding(
                            Ports.Binding.bindIp("127.0.0.1"), ExposedPort.tcp(image.port()))));
      }
      container.start();
    } catch (RuntimeException e) {
      throw new CannotTestException(
          "cannot start " + image.name() + ": " + Throwables.getRootCause(e).getMessage());
    }
    address =
        new Address(
            image
                .url()
                .replace("{host}", container.getHost())
                .replace("{port}", container.getMappedPort(image.port()).toString()),
            hasPassword
                ? Map.of("user", image.user(), "password", password)
                : Map.of("user", image.user()));
    await(connector.at(address), driverJars);
  }

  /** An open port is not enough: images restart their server once they have set it up. */
  private void await(Connector connector, List<Path> driverJars) {
    long deadline = System.nanoTime() + STARTUP.toNanos();
    try (JdbcBackend engine = new JdbcBackend(connector, driverJars)) {
      while (true) {
        try {
          engine.namespaces();
          return;
        } catch (CannotTestException e) {
          if (System.nanoTime() - deadline > 0) {
            close();
            throw e;
          }
          Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
        }
      }
    }
  }

  public Address address() {
    return address;
  }

  @Override
  public void close() {
    container.stop();
  }
}
