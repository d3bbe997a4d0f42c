package eqgen.engine;

import java.io.Serializable;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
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

  /** A name for a namespace that no other worker or run has, on any machine. */
  static String newName() {
    return "eqgen_" + HexFormat.of().toHexDigits(new SecureRandom().nextLong());
  }

  /**
   * On a server, {@code name} is that of the new namespace.
   *
   * @throws CannotTestException if the engine is out of reach
   */
  Session session(String name);

  default Session session() {
    return session(newName());
  }

  /** Whether it is a server that has gone away, or been started anew, since it last answered. */
  default boolean hasDied() {
    return false;
  }

  /** The names of all namespaces on the server. */
  default List<String> namespaces() {
    return List.of();
  }

  /** The namespaces that it has made and not yet dropped. */
  default Set<String> made() {
    return Set.of();
  }

  /** Takes over the namespaces of a worker that is gone, to drop them on closing. */
  default void inherit(Set<String> names) {}

  /** Stops the running statement. Safe from any thread. */
  void cancel();

  /** Drops every namespace that is left. */
  @Override
  void close();
}
