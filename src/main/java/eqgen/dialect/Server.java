package eqgen.dialect;

import eqgen.core.Sequences;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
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
 * @param unsafeFunctions a query for the names of the functions that may change something
 */
public record Server(
    @Setting(required = true) List<String> create,
    List<String> use,
    @Setting(required = true) List<String> drop,
    List<String> reset,
    @Setting(required = true) String list,
    @Nullable String uptime,
    Shutdown shutdown,
    @Setting(key = "restart-seconds", otherwise = "60", max = 3600) Duration restart,
    @Setting(key = "container") @Nullable Image image,
    @Nullable Presence presence,
    @Nullable Sandbox sandbox,
    @Nullable String unsafeFunctions)
    implements Serializable {
  /**
   * How a shutdown by the server's administrator is told from a crash.
   *
   * @param errors patterns for what the server tells its clients as it shuts down
   * @param wasClean a query whose last column is 1 if the server last started without recovery
   */
  public record Shutdown(List<Pattern> errors, @Nullable String wasClean) implements Serializable {}

  /**
   * The container that is started when no URL is given.
   *
   * @param env its environment, in which {password} is made up for the run
   * @param run a shell command that is the server, and is run again whenever it ends; may be empty
   * @param command in the place of {@code run}, the arguments of the image's own entry point
   * @param afterDrop what follows each drop of a namespace, and is only safe on a server of our own
   * @param url a template over {host} and {port}
   */
  public record Image(
      @Setting(key = "image", required = true) String name,
      @Setting(required = true, min = 1, max = 65_535) int port,
      Map<String, String> env,
      String run,
      List<String> command,
      List<String> afterDrop,
      @Setting(required = true) String url,
      @Setting(required = true) String user)
      implements Serializable {}

  /**
   * How other machines can tell that the run {run} is alive.
   *
   * @param show a statement that the run repeats on a connection of its own
   * @param seen a query whose last column is above 0 if some connection does so
   */
  public record Presence(
      @Setting(required = true) String show, @Setting(required = true) String seen)
      implements Serializable {}

  /**
   * A login and a database, both called {name}, in which a user's SQL can reach nothing else.
   *
   * @param create also lets the login make namespaces that start with {run}; a query among these
   *     gives statements to run
   * @param list a query for names among which are those of all sandboxes
   * @param login a query for the name of the session's login
   * @param rights what our own login needs for all this, in words
   * @param properties for the driver, when it logs in there
   */
  public record Sandbox(
      List<String> create,
      List<String> drop,
      @Setting(required = true) String list,
      @Setting(required = true) String login,
      @Setting(required = true) String rights,
      Map<String, String> properties)
      implements Serializable {}

  /** This server, when it is our own container. */
  public Server owned() {
    List<String> purge = image == null ? List.of() : image.afterDrop();
    return new Server(
        create,
        use,
        Sequences.concat(drop, purge),
        reset,
        list,
        uptime,
        shutdown,
        restart,
        image,
        presence,
        sandbox,
        unsafeFunctions);
  }
}
