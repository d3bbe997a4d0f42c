package eqgen.fuzz;

import eqgen.core.Seed;
import eqgen.finding.FindingGroup;
import java.util.List;

/** Hears what a run does. Calls come one at a time. */
public interface RunListener {
  /** A fact about the run, such as its engine or its seed. */
  void note(String label, String text);

  void roundEnded(long round, Seed seed, RunCounts counts);

  /** The first finding of a cause. */
  void found(FindingGroup group);

  /** The run so far: about once a second, on each new finding, and a last time at its end. */
  void progress(Summary summary, List<FindingGroup> groups, boolean last);
}
