package eqgen.fuzz;

import eqgen.core.Seed;
import eqgen.finding.Group;
import java.util.List;

/** Hears what a run does. Calls come one at a time. */
public interface RunListener {
  /** A fact about the run, such as its engine or its seed. */
  void note(String label, String text);

  void roundEnded(long round, Seed seed, Tally tally);

  /** The first finding of a cause. */
  void found(Group group);

  /** The run so far: about once a second, on each new finding, and a last time at its end. */
  void progress(Summary summary, List<Group> groups, boolean last);
}
