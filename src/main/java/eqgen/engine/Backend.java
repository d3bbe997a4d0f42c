package eqgen.engine;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * A way to reach an engine. It hands out sessions, each on an empty database: its own on an
 * embedded engine, a new namespace on a server. The default methods suit an embedded engine.
 */
public interface Backend extends AutoCloseable {
  /** Starts a backend. It is sent to worker processes, so it holds only data. */
  interface Factory extends Serializable {
    Backend start();
  }

  /**
   * On a server, {@code name} is that of the new namespace.
   *
   * @throws CannotTestException if the engine is out of reach
   */
  Session session(String name);

  default Session session() {
    return session(new RunNames().next());
  }

  /**
   * A session on the database in the file, which is made if need be; empty if this route has no
   * files.
   */
  default Optional<Session> onFile(Path file) {
    return Optional.empty();
  }

  /** One more session in a namespace that is in use; empty if this is no server. */
  default Optional<Session> join(String name) {
    return Optional.empty();
  }

  /** Whether it is a server that has gone away, or been started anew, since it last answered. */
  default boolean hasDied() {
    return false;
  }

  /** The namespaces that it has made and not yet dropped. */
  default Set<String> made() {
    return Set.of();
  }

  /** Stops the running statement. Safe from any thread. */
  void cancel();

  /** Drops every namespace that is left. */
  @Override
  void close();
}
