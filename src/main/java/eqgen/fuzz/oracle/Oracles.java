package eqgen.fuzz.oracle;

import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.experiment.Experiment;
import eqgen.experiment.file.FindingFile;
import eqgen.fuzz.object.ObjectGenerator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The oracles of a run. The first is in every round, and each of the others is stacked on some. */
public final class Oracles {
  public static final String EXECUTION = ExecutionOracle.NAME;

  private static final List<String> ON_ONE_BUILD = List.of(ObjectOracle.NAME, EXECUTION);
  private static final List<String> ON_TWO_BUILDS = List.of(ObjectOracle.NAME, FindingFile.VERSION);

  private final List<Oracle> chosen;

  /**
   * A round's experiment, and the last oracle that had a part in it, to which its queries count.
   */
  public record Stacked(Experiment experiment, String oracle) {}

  /** {@code names} are as {@link #named} gives them. */
  public Oracles(
      List<String> names,
      Dialect dialect,
      ObjectGenerator objects,
      Dialect.@Nullable Switch focus) {
    chosen =
        Sequences.filter(
            List.of(
                new ObjectOracle(objects),
                new ExecutionOracle(dialect, focus),
                new VersionOracle()),
            oracle -> names.contains(oracle.name()));
  }

  /** The user's choice, in our order and spelling; no choice means all. */
  public static List<String> named(List<String> given, boolean twoBuilds) {
    List<String> usual = twoBuilds ? ON_TWO_BUILDS : ON_ONE_BUILD;
    List<String> names = Sequences.map(given, name -> name.strip().toLowerCase(Locale.ROOT));
    for (String name : names) {
      if (!usual.contains(name)) {
        throw new BadInputException(
            name.equals(FindingFile.VERSION)
                ? "the oracle version needs --against"
                : (ON_ONE_BUILD.contains(name)
                        ? "with --against, "
                        : "unknown oracle '" + name + "': ")
                    + "--oracles takes "
                    + String.join(", ", usual));
      }
    }
    return names.isEmpty()
        ? usual
        : Sequences.filter(usual, name -> names.contains(name) || name.equals(FindingFile.VERSION));
  }

  /** Whether no {@code --oracles} is needed to choose these. */
  public static boolean areUsual(List<String> names) {
    return names.equals(ON_ONE_BUILD) || names.equals(ON_TWO_BUILDS);
  }

  public boolean buildsObjects() {
    return chosen.get(0) instanceof ObjectOracle;
  }

  public Stacked stack(Experiment plain, Seed seed) {
    Stacked stacked = new Stacked(plain, "");
    for (Oracle oracle : chosen) {
      Seed own = seed.split(oracle.name());
      if (stacked.oracle().isEmpty() || own.split("chance").dice().chance(oracle.chance())) {
        stacked = new Stacked(oracle.apply(stacked.experiment(), own), oracle.name());
      }
    }
    return stacked;
  }

  /**
   * The last oracle that an experiment needs. A crash may need none, and then goes to the first.
   */
  public String neededBy(Experiment experiment) {
    return Lists.reverse(chosen).stream()
        .filter(oracle -> oracle.isNeededBy(experiment))
        .findFirst()
        .orElse(chosen.get(0))
        .name();
  }

  /**
   * A file of format 1 names no oracle. In it, a switch was the last thing that one side alone set.
   */
  public static String of(FindingFile file) {
    String last =
        file.equivalent().setup().isEmpty() ? "" : Sequences.last(file.equivalent().setup());
    boolean switched = last.matches("(?is)(set|pragma) .*") && !file.base().setup().contains(last);
    return !file.get("oracle").isEmpty()
        ? file.get("oracle").toLowerCase(Locale.ROOT)
        : switched ? ExecutionOracle.NAME : ObjectOracle.NAME;
  }
}
