package eqgen.engine.jdbc;

import com.google.common.collect.ListMultimap;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.dialect.Server;
import eqgen.engine.RunNames;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Drops what dead runs left on a server. */
public final class Leftovers {
  /** A run that has just lost its connection gets this long to show itself again. */
  private static final Duration WATCH = Duration.ofSeconds(5);

  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(300);

  private Leftovers() {}

  /** Reports a line for each name, and returns whether all that are dead could be dropped. */
  public static boolean drop(ServerAdmin admin, Consumer<String> report) {
    ListMultimap<String, String> made = admin.madeByRuns();
    if (made.isEmpty()) {
      report.accept("no run has left anything");
      return true;
    }
    Set<String> dead = dead(admin, made.keySet());
    boolean all = true;
    for (Map.Entry<String, String> entry : made.entries()) {
      try {
        if (dead.contains(entry.getKey())) {
          admin.drop(entry.getValue());
          report.accept("dropped " + entry.getValue());
        } else {
          report.accept("kept " + entry.getValue() + ": its run is alive");
        }
      } catch (CannotTestException e) {
        report.accept("could not drop " + entry.getValue() + ": " + e.getMessage());
        all = false;
      }
    }
    return all;
  }

  private static Set<String> dead(ServerAdmin admin, Set<String> runs) {
    Server.Presence presence = admin.server().presence();
    // If we cannot even see ourselves, not seeing a run proves nothing.
    String self = new RunNames().run();
    Set<String> unseen = new HashSet<>(runs);
    unseen.add(self);
    Thread shown = admin.showPresence(self);
    try {
      long deadline = System.nanoTime() + WATCH.toNanos();
      while (presence != null && !unseen.isEmpty() && System.nanoTime() - deadline < 0) {
        unseen.removeIf(
            run ->
                Sequences.any(
                    admin.ask(presence.seen().replace("{run}", run)), count -> !count.equals("0")));
        Uninterruptibles.sleepUninterruptibly(BETWEEN_LOOKS);
      }
    } finally {
      shown.interrupt();
    }
    if (unseen.contains(self)) {
      throw new CannotTestException(
          "cannot tell which runs are alive on this server, so nothing was dropped; a dead run's"
              + " folder lists its names in left-on-server.txt");
    }
    return unseen;
  }
}
