package eqgen.dialect;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How runs share a server. In these statements {ns} is the name of one of our namespaces.
 *
 * @param use makes it the session's own; with none, JDBC's setSchema does
 * @param drop must not fail if it is gone already
 * @param reset makes a used connection as good as new; with none, it is closed instead
 * @param list a query for the names of all namespaces on the server
 * @param uptime a query whose last column is the seconds since the server started or recovered
 * @param restart how long to wait for a server that has died
 */
public record Server(
    List<String> create,
    List<String> use,
    List<String> drop,
    List<String> reset,
    String list,
    @Nullable String uptime,
    Duration restart,
    @Nullable Image image)
    implements Serializable {

  /**
   * The container that is started when no URL is given.
   *
   * @param env its environment, in which {password} is made up for the run
   * @param url a template over {host} and {port}
   */
  public record Image(
      String name, int port, Map<String, String> env, List<String> command, String url, String user)
      implements Serializable {}
}
