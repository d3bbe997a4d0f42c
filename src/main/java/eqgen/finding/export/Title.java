package eqgen.finding.export;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.experiment.Difference;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.finding.Cause;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Says in a line what is wrong: "A query with a left join and a partial index loses rows". */
public final class Title {
  private static final int LONGEST_ERROR = 110;
  private static final int MOST_FEATURES = 3;
  private static final Pattern WRITE =
      Pattern.compile("(?i)^(INSERT|UPDATE|DELETE|MERGE|REPLACE|TRUNCATE|ALTER TABLE|VACUUM)\\b");

  /** A part that takes an article: no keyword, setting or plural. */
  private static final Pattern THING =
      Pattern.compile("(?!three |pragma |set (?!operation))[a-z ]+");

  private Title() {}

  public static String of(FindingFile file, WrongSide side) {
    String statement = statement(file);
    List<String> features = features(file, statement);
    String subject = statement + (features.isEmpty() ? "" : " with " + listed(features));
    String blame = file.firstBlame().map(Blame::name).orElse("");
    return Printable.line(
        subject
            + " "
            + effect(file, side)
            + (blame.isEmpty() ? "" : ", unless " + blame + " is off"));
  }

  /** A write is named by its verb. */
  private static String statement(FindingFile file) {
    Oracle oracle = Oracles.of(file);
    return Lists.reverse(
            oracle.suspects() == Oracle.Suspects.ALL_STATEMENTS
                ? file.section(file.wrongOrEquivalent()).all()
                : List.<String>of())
        .stream()
        .flatMap(sql -> WRITE.matcher(sql).results())
        .map(verb -> verb.group().toUpperCase(Locale.ROOT))
        .findFirst()
        .orElse(oracle.subject());
  }

  /** The rarest parts, without those that another implies, or that only check the stored data. */
  private static List<String> features(FindingFile file, String statement) {
    Set<String> parts = Cause.essential(Cause.of(file).parts());
    return parts.stream()
        .filter(
            part ->
                !part.equals(statement)
                    && !part.endsWith("_check")
                    && parts.stream().noneMatch(other -> other.endsWith(" " + part)))
        .sorted(Comparator.comparingInt(part -> -Cause.weight(Set.of(part))))
        .limit(MOST_FEATURES)
        .map(
            part ->
                !THING.matcher(part).matches()
                    ? part
                    : (part.matches("[aeio].*") ? "an " : "a ") + part)
        .toList();
  }

  private static String listed(List<String> words) {
    return words.size() == 1
        ? words.get(0)
        : String.join(", ", words.subList(0, words.size() - 1)) + " and " + Sequences.last(words);
  }

  private static String effect(FindingFile file, WrongSide side) {
    String error = Ascii.truncate(file.get("error"), LONGEST_ERROR, "...");
    if (file.is(Difference.HANG)) {
      return "does not end";
    } else if (Cause.showsDamage(file.get(Headers.ERROR))) {
      return "corrupts stored data: " + error;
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
