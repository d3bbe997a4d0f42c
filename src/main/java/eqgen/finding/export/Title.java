package eqgen.finding.export;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import eqgen.core.Printable;
import eqgen.experiment.Difference;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.Cause;
import eqgen.oracle.Oracles;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Says in a line what is wrong: "A query with a left join and a partial index loses rows". */
public final class Title {
  private static final int LONGEST_ERROR = 110;
  private static final int MOST_FEATURES = 4;

  private Title() {}

  public static String of(FindingFile file, WrongSide side) {
    List<String> features =
        Cause.of(file).features().stream()
            .filter(feature -> !Set.of("setting", "computed").contains(feature))
            .limit(MOST_FEATURES)
            .map(feature -> feature.replace('-', ' '))
            .toList();
    String subject =
        Oracles.of(file).subject()
            + (features.isEmpty() ? "" : " with " + String.join(", ", features));
    String blame = Cause.of(file).blame();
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
    long more =
        (rows(file.answer(SideName.EQUIVALENT)) - rows(file.answer(SideName.BASE)))
            * (side == WrongSide.BASE ? -1 : 1);
    return side == WrongSide.BOTH || more == 0
        ? "gives a wrong value"
        : more > 0 ? "gives rows that it should not" : "loses rows";
  }

  private static long rows(Answer answer) {
    return Objects.requireNonNullElse(Longs.tryParse(answer.summary().split(" ", 2)[0]), 0L);
  }
}
