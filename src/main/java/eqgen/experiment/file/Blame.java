package eqgen.experiment.file;

import com.google.common.base.Splitter;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.experiment.WrongSide;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An optimiser switch that makes a difference disappear, and the side whose answer it changes. */
public record Blame(String name, WrongSide changes) {
  private static final String NONE = "none";
  private static final Pattern ITEM = Pattern.compile("(\\S+)(.*)");

  private String print() {
    return changes == WrongSide.UNKNOWN ? name : name + " (changes " + whose(changes) + " answer)";
  }

  private static String whose(WrongSide side) {
    return side == WrongSide.BOTH ? "the base and the equivalent" : "the " + Words.of(side);
  }

  /** The value of the header "blame". */
  static String print(List<Blame> blamed) {
    return blamed.isEmpty() ? NONE : String.join(", ", Sequences.map(blamed, Blame::print));
  }

  static List<Blame> parse(String header) {
    return Splitter.on(',')
        .trimResults()
        .splitToStream(header)
        .map(ITEM::matcher)
        .filter(item -> item.matches() && !item.group(1).equalsIgnoreCase(NONE))
        .map(item -> new Blame(item.group(1), sideIn(item.group(2).toLowerCase(Locale.ROOT))))
        .toList();
  }

  private static WrongSide sideIn(String remark) {
    return Stream.of(WrongSide.BOTH, WrongSide.BASE, WrongSide.EQUIVALENT)
        .filter(side -> remark.contains(whose(side) + " answer"))
        .findFirst()
        .orElse(WrongSide.UNKNOWN);
  }
}
