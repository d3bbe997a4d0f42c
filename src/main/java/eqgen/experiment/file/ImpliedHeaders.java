package eqgen.experiment.file;

import eqgen.core.Sequences;
import eqgen.experiment.Difference;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import java.util.List;

/** Works out the headers that a file of format 1, or one typed by hand, does not have. */
final class ImpliedHeaders {
  private ImpliedHeaders() {}

  /** Format 1 had two oracles. A switch was the last thing that the equivalent side alone set. */
  static String oracle(FindingFile file) {
    List<String> setup = file.equivalent().setup();
    String last = setup.isEmpty() ? "" : Sequences.last(setup);
    return last.matches("(?is)(set|pragma) .*") && !file.base().setup().contains(last)
        ? FindingFile.EXECUTION
        : FindingFile.OBJECT;
  }

  /** The side that fails, or else the one whose answer the first blamed switch changes. */
  static WrongSide wrongSide(FindingFile file) {
    List<SideName> failing =
        Sequences.filter(List.of(SideName.values()), side -> file.answer(side).isFailure());
    if (!failing.isEmpty()) {
      return failing.size() == 2 ? WrongSide.BOTH : WrongSide.of(failing.get(0));
    } else if (file.is(Difference.OBJECT)) {
      return WrongSide.EQUIVALENT;
    }
    return file.firstBlame()
        .map(Blame::changes)
        .filter(side -> side != WrongSide.BOTH)
        .orElse(WrongSide.UNKNOWN);
  }
}
