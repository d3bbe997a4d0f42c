package eqgen.finding.export;

import com.google.common.base.Ascii;
import eqgen.core.Printable;
import eqgen.core.Words;
import eqgen.experiment.Difference;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.finding.Cause;
import eqgen.oracle.Oracles;
import java.util.List;

/** Says in a line what is wrong: "A query with a left join and a partial index loses rows". */
public final class Title {
  private static final int LONGEST_ERROR = 110;
  private static final int MOST_FEATURES = 4;

  private Title() {}

  public static String of(FindingFile file, WrongSide side) {
    List<String> features =
        Cause.essential(Cause.of(file).parts()).stream().limit(MOST_FEATURES).toList();
    String subject =
        Oracles.of(file).subject()
            + (features.isEmpty() ? "" : " with " + String.join(", ", features));
    String blame = file.firstBlame().map(Blame::name).orElse("");
    return Printable.line(
        subject
            + " "
            + effect(file, side)
            + (blame.isEmpty() ? "" : ", unless " + blame + " is off"));
  }

  private static String effect(FindingFile file, WrongSide side) {
    String error = Ascii.truncate(file.get("error"), LONGEST_ERROR, "...");
    if (file.is(Difference.HANG)) {
      return "does not end";
    } else if (file.is(Difference.CRASH) || file.is(Difference.ERROR)) {
      return (file.is(Difference.CRASH) ? "crashes" : "fails")
          + (error.isEmpty() ? "" : ": " + error);
    } else if (file.is(Difference.WRONG_ORDER)) {
      return "returns its rows out of order";
    } else if (side == WrongSide.UNKNOWN) {
      return "gives two different answers";
    }
    long more = file.with(Headers.WRONG_SIDE, Words.of(side)).surplusRows();
    return more == 0
        ? "gives a wrong value"
        : more > 0 ? "gives rows that it should not" : "loses rows";
  }
}
