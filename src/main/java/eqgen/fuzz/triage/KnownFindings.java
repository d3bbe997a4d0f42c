package eqgen.fuzz.triage;

import com.google.common.collect.Iterables;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Versions;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import eqgen.fuzz.oracle.Oracles;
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
 * @param open those that still fail, by file; only they excuse a repeat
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
      WorkerClient worker,
      Predicate<FindingFile> refused) {
    KnownFindings known =
        new KnownFindings(
            new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    String version = worker.version().get(0);
    files.forEach(
        (name, file) -> {
          // To try it would end a server that others may use, and that nothing may start again.
          boolean fatal = dialect.connector().server() != null && file.is(Difference.CRASH);
          if (fatal && file.get("version").equals(version)) {
            known.open.put(name, Fingerprint.of(file));
          } else if (fatal || refused.test(file)) {
            known.untried.add(name);
          } else {
            Replay replay = Replay.of(file, dialect, worker);
            switch (replay.status()) {
              case FAILS ->
                  known.open.put(
                      name,
                      Fingerprint.of(
                          withPlan(
                              withBlame(withError(file, replay), replay, dialect, worker),
                              dialect,
                              worker)));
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
   * The blame that a finding here would have. An earlier release blamed any switch that seemed to
   * cure a fault, and a shell has switches that the driver which wrote the file did not.
   */
  private static FindingFile withBlame(
      FindingFile file, Replay replay, Dialect dialect, WorkerClient worker) {
    if (!file.list("blame").isEmpty()
        && !file.holdsHistory()
        && !Oracles.of(file).equals(Oracles.EXECUTION)
        && Blame.outlivesTheOptimiser(
            dialect, worker, file.experiment(), replay.base(), replay.equivalent())) {
      return file.with("blame", Blame.header(List.of()));
    } else if (!file.list("blame").isEmpty()
        || !Sequences.any(dialect.switches(), option -> option.off().startsWith("."))) {
      return file;
    }
    Experiment experiment = file.experiment();
    return file.with(
        "blame",
        Blame.header(
            Blame.of(
                dialect,
                worker,
                Observation.of(
                    experiment,
                    new Verdict.Differ(Difference.ERROR, replay.base(), replay.equivalent())))));
  }

  /** Plans are those of this build, as they are for the findings that it will be held against. */
  private static FindingFile withPlan(FindingFile file, Dialect dialect, WorkerClient worker) {
    return Cause.of(file).isWeak()
        ? file.with(PlanDifference.HEADER, PlanDifference.of(file, dialect, worker))
        : file;
  }

  boolean excuses(Fingerprint hit) {
    return open.values().stream().anyMatch(known -> known.excuses(hit));
  }

  /**
   * Whether a difference that is not reduced yet has all the features of a known one that has
   * enough of them.
   */
  boolean mayExcuse(Cause widest) {
    return open.values().stream()
        .map(Fingerprint::cause)
        .anyMatch(cause -> !cause.isWeak() && widest.includes(cause));
  }

  /** The name of a file with the same cause. */
  Optional<String> resembling(Fingerprint hit) {
    return open.entrySet().stream()
        .filter(known -> known.getValue().cause().equals(hit.cause()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /**
   * A file that was typed by hand may not quote its error, and how a crash is told hangs on the
   * build.
   */
  private static FindingFile withError(FindingFile file, Replay replay) {
    return new Verdict.Differ(Difference.ERROR, replay.base(), replay.equivalent())
        .failure()
        .filter(failure -> file.get("error").isEmpty() || failure.is(ErrorClass.CRASH))
        .map(failure -> file.with("error", failure.firstLine()))
        .orElse(file);
  }
}
