package eqgen.finding;

import com.google.common.collect.Iterables;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Versions;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.experiment.file.Replay;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Earlier findings, tried on this build of the engine.
 *
 * @param open those that still fail, by file; only they suppress a repeat
 * @param fixed the files that pass on this build, which is newer than theirs
 * @param passing those that pass on one that is not
 * @param untried the files that this build cannot run, and the crashes of other builds of a server
 */
public record KnownFindings(
    Map<String, Fingerprint> open, List<String> fixed, List<String> passing, List<String> untried) {
  public static final KnownFindings NONE =
      new KnownFindings(Map.of(), List.of(), List.of(), List.of());

  /**
   * The dialect's findings in these folders, by file name. A run folder stands for its findings.
   */
  public static Map<String, FindingFile> read(List<Path> folders, Dialect dialect) {
    Map<String, FindingFile> files = new LinkedHashMap<>();
    for (Path folder : folders) {
      for (Path path :
          Iterables.concat(
              TextFiles.sqlFiles(folder),
              TextFiles.sqlFiles(folder.resolve(Findings.FOLDER)),
              variants(folder))) {
        FindingFile file = FindingFile.read(path);
        if (file.get("engine").isEmpty() || file.get("engine").equalsIgnoreCase(dialect.name())) {
          files.put(path.toString(), file);
        }
      }
    }
    return files;
  }

  private static List<Path> variants(Path folder) {
    Path all = folder.resolve(Findings.VARIANTS);
    try (Stream<Path> causes = Files.isDirectory(all) ? Files.list(all) : Stream.empty()) {
      return causes.sorted().flatMap(cause -> TextFiles.sqlFiles(cause).stream()).toList();
    } catch (IOException e) {
      throw new BadInputException("cannot read the folder " + all + ": " + TextFiles.reason(e));
    }
  }

  /** {@code refused} tells which files must not be sent to the server. */
  public static KnownFindings replay(
      Map<String, FindingFile> files,
      Dialect dialect,
      DatabasePair databases,
      Predicate<FindingFile> refused) {
    KnownFindings known =
        new KnownFindings(
            new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    String version = databases.version().get(0);
    files.forEach(
        (name, file) -> {
          // To try it would end a server that others may use, and that nothing may start again.
          boolean fatal = dialect.connector().server() != null && file.is(Difference.CRASH);
          if (fatal && file.get("version").equals(version)) {
            known.open.put(name, Fingerprint.of(file));
          } else if (fatal || refused.test(file)) {
            known.untried.add(name);
          } else {
            Replay replay = Replay.of(file, dialect, databases);
            switch (replay.status()) {
              case FAILS ->
                  known.open.put(
                      name,
                      Fingerprint.of(
                          withPlan(
                              withBlame(withError(file, replay), replay, dialect, databases),
                              dialect,
                              databases)));
              case PASSES ->
                  (Versions.isNewer(version, file.get("version")) ? known.fixed : known.passing)
                      .add(name);
              case CANNOT_RUN -> known.untried.add(name);
            }
          }
        });
    return known;
  }

  /**
   * The file with the blame that it would get on this build. A fault that needs no optimisation is
   * blamed on no switch, and a shell has switches that the driver which wrote the file did not.
   */
  private static FindingFile withBlame(
      FindingFile file, Replay replay, Dialect dialect, DatabasePair databases) {
    BlameFinder finder =
        new BlameFinder(
            new Interventions(
                dialect, databases, Observation.of(file.experiment(), replay.difference())));
    if (file.blame().isEmpty()) {
      return Sequences.any(dialect.switches(), option -> option.off().startsWith("."))
          ? file.withBlame(finder.find())
          : file;
    }
    // Only the last statement can be run with the optimiser off, and the file itself may turn the
    // blamed switch off.
    boolean comparable =
        Oracles.of(file).suspects() != Oracle.Suspects.ALL_STATEMENTS
            && !turnsOffASwitch(file, dialect);
    return comparable && finder.failsWithoutOptimiser() ? file.withBlame(List.of()) : file;
  }

  private static boolean turnsOffASwitch(FindingFile file, Dialect dialect) {
    return Sequences.any(
        dialect.switches(), option -> file.equivalent().setup().contains(option.off()));
  }

  /** Plans are those of this build, as they are for the findings that it will be compared with. */
  private static FindingFile withPlan(FindingFile file, Dialect dialect, DatabasePair databases) {
    return Cause.of(file).isWeak()
        ? file.with(Headers.PLAN, PlanDifference.of(file, dialect, databases))
        : file;
  }

  boolean suppresses(Fingerprint hit) {
    return open.values().stream().anyMatch(known -> known.suppresses(hit));
  }

  /**
   * Whether a difference that is not reduced yet has all the features of a known one that has
   * enough of them.
   */
  boolean maySuppress(Cause unreduced) {
    return open.values().stream()
        .map(Fingerprint::cause)
        .anyMatch(cause -> !cause.isWeak() && unreduced.includes(cause));
  }

  /** The name of a file with the same cause. */
  Optional<String> resembling(Fingerprint hit) {
    return open.entrySet().stream()
        .filter(known -> known.getValue().cause().equals(hit.cause()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /**
   * A file that was typed by hand may not quote its error, and how a crash is told depends on the
   * build.
   */
  private static FindingFile withError(FindingFile file, Replay replay) {
    return replay
        .difference()
        .failure()
        .filter(failure -> file.get("error").isEmpty() || failure.is(ErrorClass.CRASH))
        .map(failure -> file.with("error", failure.firstLine()))
        .orElse(file);
  }
}
