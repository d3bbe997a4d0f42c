package eqgen.engine.jdbc;

import static java.util.Objects.requireNonNull;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import com.google.common.base.Throwables;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Queues;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Server;
import eqgen.engine.RunNames;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.AbstractWaitStrategy;
import org.testcontainers.utility.DockerImageName;

/** A dialect's server in Docker, for one run. Testcontainers removes it even after a kill. */
public final class Container implements AutoCloseable {
  private static final Duration STARTUP = Duration.ofMinutes(3);
  private static final int LOG_LINES = 8;

  private final Server.Image image;
  private final String password = RunNames.secret();
  private final Queue<String> log = Queues.synchronizedQueue(EvictingQueue.create(LOG_LINES));
  private final GenericContainer<?> container;
  private final Address address;

  /**
   * It only finds the daemon. Asking for a client would also pull and start Testcontainers' helper
   * image.
   */
  public static boolean dockerIsThere() {
    try {
      return DockerClientFactory.instance().getTransportConfig() != null;
    } catch (IllegalStateException none) {
      return false;
    }
  }

  /** Starts the image, and waits until it answers a query. */
  public Container(Server.Image image, Connector connector, List<Path> driverJars) {
    this.image = image;
    container = new GenericContainer<>(DockerImageName.parse(image.name()));
    try {
      configure();
      container.start();
      boolean hasPassword =
          image.env().values().stream().anyMatch(value -> value.contains("{password}"));
      address =
          new Address(
              image
                  .url()
                  .replace("{host}", container.getHost())
                  .replace("{port}", container.getMappedPort(image.port()).toString()),
              hasPassword
                  ? Map.of("user", image.user(), "password", password)
                  : Map.of("user", image.user()));
      await(new ServerAdmin(connector.at(address), driverJars));
    } catch (RuntimeException e) {
      Throwables.throwIfInstanceOf(e, BadInputException.class);
      String said = lastWords();
      close();
      throw new CannotTestException(
          ("cannot start " + image.name() + ": " + Throwables.getRootCause(e).getMessage() + said)
              .replace(password, "***"));
    }
  }

  private void configure() {
    image
        .env()
        .forEach((name, value) -> container.addEnv(name, value.replace("{password}", password)));
    container.addExposedPort(image.port());
    container.withLogConsumer(
        frame -> frame.getUtf8String().lines().filter(line -> !line.isBlank()).forEach(log::add));
    // An open port is not enough, since images restart their server once they have set it up. So we
    // do the waiting.
    container.waitingFor(
        new AbstractWaitStrategy() {
          @Override
          protected void waitUntilReady() {}
        });
    if (!image.command().isEmpty()) {
      container.setCommand(image.command().toArray(String[]::new));
    } else if (!image.run().isEmpty()) {
      // Restarting the container itself would give it another port.
      container.withCreateContainerCmdModifier(
          create ->
              create.withEntrypoint("sh", "-c", "while :; do " + image.run() + "; sleep 1; done"));
    }
    if (Set.of("localhost", "127.0.0.1")
        .contains(DockerClientFactory.instance().dockerHostIpAddress())) {
      // Some images have no password, so their port is not opened to the network.
      container.withCreateContainerCmdModifier(
          create ->
              requireNonNull(create.getHostConfig())
                  .withPortBindings(
                      new PortBinding(
                          Ports.Binding.bindIp("127.0.0.1"), ExposedPort.tcp(image.port()))));
    }
  }

  private void await(ServerAdmin server) {
    long deadline = System.nanoTime() + STARTUP.toNanos();
    while (true) {
      try {
        server.namespaces();
        return;
      } catch (CannotTestException e) {
        if (System.nanoTime() - deadline > 0 || !container.isRunning()) {
          throw e;
        }
        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
      }
    }
  }

  private String lastWords() {
    // The log comes on a stream of its own, a moment behind the failure.
    Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(500));
    List<String> lines = List.copyOf(log);
    return lines.isEmpty() ? "" : "; its log ends: " + String.join(" | ", lines);
  }

  public Address address() {
    return address;
  }

  @Override
  public void close() {
    container.stop();
  }
}
