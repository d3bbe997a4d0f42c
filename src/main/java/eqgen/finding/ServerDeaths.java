package eqgen.finding;

import com.google.common.collect.Sets;
import eqgen.experiment.file.FindingFile;
import java.util.HashSet;
import java.util.Set;

/**
 * A server's death is a finding even if no statement repeats it. Every statement that was in flight
 * is tried alone; until one repeats it, the first stands in the findings.
 */
final class ServerDeaths {
  private final Findings findings;
  private final Set<Integer> seen = new HashSet<>();
  private final Set<Integer> examined = new HashSet<>();

  ServerDeaths(Findings findings) {
    this.findings = findings;
  }

  /** Returns whether nobody had reported this death yet. */
  synchronized boolean report(int outage, FindingFile inFlight, long round, double seconds) {
    boolean first = seen.add(outage);
    if (first) {
      findings.put(new FindingGroup(id(outage), inFlight, false, 1, round, seconds));
    }
    return first;
  }

  synchronized void explained(int outage) {
    findings.remove(id(outage));
  }

  /** The server has come back from this death, and said nothing of a shutdown. */
  synchronized void examined(int outage) {
    examined.add(outage);
  }

  /** A worker can take a shutdown for a death while another has been told the truth. */
  synchronized void withdrawUnexamined() {
    Sets.difference(seen, examined).forEach(this::explained);
  }

  private static String id(int outage) {
    return "crash-once-" + outage;
  }
}
