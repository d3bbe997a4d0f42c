package eqgen.fuzz.oracle;

import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.ExecutionRules;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.file.FindingFile;
import eqgen.fuzz.object.ObjectGenerator;
import eqgen.fuzz.workload.PredicateSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The oracles of a run. A round begins with the first, or for a share of rounds with a history; the
 * others are stacked on some.
 */
public final class Oracles {
  public static final String EXECUTION = ExecutionOracle.NAME;

  private static final List<String> ON_ONE_BUILD =
      List.of(ObjectOracle.NAME, EXECUTION, FindingFile.REWRITE, FindingFile.WRITE);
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
      PredicateSource predicates,
      Dialect.@Nullable Switch focus) {
    chosen =
        Sequences.filter(
            List.of(
                new ObjectOracle(new ObjectGenerator(dialect, predicates)),
                new ExecutionOracle(dialect, focus),
                new RewriteOracle(dialect),
                new VersionOracle(),
                new WriteOracle(dialect, predicates)),
            oracle -> names.contains(oracle.name()));
  }

  /**
   * The user's choice, in our order and spelling; no choice means all that apply.
   *
   * @param barred the oracles that this run cannot have, each with the reason
   */
  public static List<String> named(
      List<String> given, boolean twoBuilds, Map<String, String> barred) {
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
    for (String name : Sequences.filter(names, barred::containsKey)) {
      throw new BadInputException("the oracle " + name + " " + barred.get(name));
    }
    return names.isEmpty()
        ? Sequences.filter(usual, name -> !barred.containsKey(name))
        : Sequences.filter(usual, name -> names.contains(name) || name.equals(FindingFile.VERSION));
  }

  public boolean buildsObjects() {
    return chosen.get(0) instanceof ObjectOracle;
  }

  public Stacked stack(Experiment plain, Seed seed) {
    Stacked stacked = new Stacked(plain, "");
    Oracle last = Sequences.last(chosen);
    boolean big = plain.data().isBig();
    if (last instanceof WriteOracle
        && !big
        && (chosen.size() == 1
            || seed.split(last.name()).split("chance").dice().chance(last.chance()))) {
      Experiment history = last.apply(plain, seed.split(last.name()));
      for (Oracle oracle : Sequences.filter(chosen, ExecutionOracle.class::isInstance)) {
        history =
            seed.split("stacked").dice().chance(oracle.chance())
                ? ((ExecutionOracle) oracle).withSwitchOff(history, seed.split(oracle.name()))
                : history;
      }
      return new Stacked(history, last.name());
    }
    for (Oracle oracle :
        Sequences.filter(
            chosen,
            option ->
                !(option instanceof WriteOracle) && !(big && option instanceof RewriteOracle))) {
      Seed own = seed.split(oracle.name());
      if (stacked.oracle().isEmpty()
          || (big && oracle.chance() > 0)
          || own.split("chance").dice().chance(oracle.chance())) {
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

  /**
   * The lines that open a file, around a side's set-up. A setting such as the encoding must reach
   * the file before anything is written to it.
   */
  static List<String> inFile(List<String> lines, List<String> setup) {
    int opening = !lines.isEmpty() && Directive.FILE.is(lines.get(0)) ? 1 : 0;
    return Sequences.spliced(lines, opening, opening, setup);
  }

  /** An experiment in one of the dialect's modes, to try whether a build has that. */
  public static Experiment inMode(
      ExecutionRules.Mode mode, Experiment experiment, Dialect dialect, Seed seed) {
    return new ExecutionOracle(dialect, null).in(mode, experiment, seed.dice());
  }
}
