package eqgen.finding;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.io.MoreFiles;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Versions;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.experiment.file.Replay;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Earlier findings, tried on this build of the engine. Only those that still fail suppress a
 * repeat. Safe for any thread.
 */
public final class KnownFindings {
  public static final KnownFindings NONE = new KnownFindings();

  /** An unreduced case is taken for a known one only if that has parts of at least this weight. */
  private static final int TELLING_WEIGHT = 3;

  private final Map<String, Status> statuses = new LinkedHashMap<>();
  private final Map<String, Cause> causes = new ConcurrentHashMap<>();

  /** Files that still fail, and that may have parts which they do not need. */
  private final Map<String, FindingFile> unreduced = new ConcurrentHashMap<>();

  /** What a file shows on this build. */
  public enum Status {
    FAILS,
    /** It passes, and this build is newer than its own. */
    FIXED,
    PASSES,
    /** This build cannot run it, or it crashed another build of a server. */
    UNTRIED
  }

  private KnownFindings() {}

  /**
   * The dialect's findings in these folders, by file name. A run folder stands for its findings.
   */
  public static Map<String, FindingFile> read(List<Path> folders, Dialect dialect) {
    Map<String, FindingFile> files = new LinkedHashMap<>();
    for (Path folder : folders) {
      List<Path> variants = variants(folder);
      for (Path path :
          Iterables.concat(
              TextFiles.sqlFiles(folder),
              TextFiles.sqlFiles(folder.resolve(Findings.FOLDER)),
              variants)) {
        FindingFile file = FindingFile.read(path);
        // Nobody has checked that such a sample is the bug that it was counted to.
        boolean sample = file.has(Headers.UNREDUCED) && variants.contains(path);
        if (!sample
            && (file.get("engine").isEmpty()
                || file.get("engine").equalsIgnoreCase(dialect.name()))) {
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

  /**
   * Tries each file on the build.
   *
   * @param refused tells which files must not be sent to the server
   * @param ownBuild whether the files were found on this very build, if they name its version
   */
  public static KnownFindings replay(
      Map<String, FindingFile> files,
      Dialect dialect,
      DatabasePair databases,
      Predicate<FindingFile> refused,
      boolean ownBuild) {
    KnownFindings known = new KnownFindings();
    RunningBuild build = new RunningBuild(dialect, databases);
    files.forEach(
        (name, file) ->
            known.statuses.put(
                name,
                refused.test(file) ? Status.UNTRIED : known.tryOut(name, file, build, ownBuild)));
    return known;
  }

  private Status tryOut(String name, FindingFile file, RunningBuild build, boolean ownBuild) {
    String version = build.version();
    boolean costly = file.is(Difference.CRASH) || file.is(Difference.HANG);
    // A crash costs a new process, or ends a server that others may use and that nothing may start
    // again.
    boolean onServer = build.dialect().connector().server() != null;
    if (file.is(Difference.CRASH)
        && (onServer || ownBuild)
        && file.get("version").equals(version)) {
      causes.put(name, Cause.of(file));
      return Status.FAILS;
    } else if (file.is(Difference.CRASH) && onServer) {
      return Status.UNTRIED;
    }
    Replay replay = build.replay(file);
    if (replay.status() == Replay.Status.CANNOT_RUN) {
      return Status.UNTRIED;
    } else if (replay.status() == Replay.Status.PASSES) {
      return Versions.isNewer(version, file.get("version")) ? Status.FIXED : Status.PASSES;
    }
    FindingFile now = withError(file, replay);
    causes.put(name, Cause.of(costly ? now : diagnosed(now, replay, build)));
    // Every file that eqgen writes names its builders.
    if (!costly && (!file.has("builders") || file.has(Headers.UNREDUCED))) {
      unreduced.put(name, now);
    }
    return Status.FAILS;
  }

  /** With the plans of this build, and with a blame if the file has none. */
  private static FindingFile diagnosed(FindingFile file, Replay replay, RunningBuild build) {
    // Only the last statement can be run with a switch off, and the file itself may turn one off.
    boolean blamable =
        Oracles.of(file).suspects() != Oracle.Suspects.ALL_STATEMENTS
            && !Sequences.any(
                build.dialect().switches(),
                option -> file.equivalent().setup().contains(option.off()));
    // A shell has switches that the driver which wrote the file did not.
    boolean hasShellSwitches =
        Sequences.any(build.dialect().switches(), option -> option.off().startsWith("."));
    List<Blame> blamed =
        blamable && (!file.has(Headers.BLAME) || (file.blame().isEmpty() && hasShellSwitches))
            ? new BlameFinder(
                    new Interventions(
                        build, Observation.of(file.experiment(), replay.difference())))
                .find()
            : Sequences.filter(
                file.blame(),
                blame -> !build.dialect().filing().noOpinion().contains(blame.name()));
    return Plans.added(file.withBlame(blamed), build);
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

  public List<String> files(Status status) {
    return List.copyOf(Maps.filterValues(statuses, status::equals).keySet());
  }

  boolean suppresses(Cause hit) {
    return suppress(causes, hit);
  }

  /** {@code causes} are those of the known files that fail, by their paths. */
  static boolean suppress(Map<String, Cause> causes, Cause hit) {
    ListMultimap<String, Cause> bugs = ArrayListMultimap.create();
    Maps.filterValues(causes, hit::failsLike)
        .forEach((name, cause) -> bugs.put(bugOf(name), cause));
    return KnownBug.anyIs(Multimaps.asMap(bugs).values().stream().map(KnownBug::new).toList(), hit);
  }

  /** The name of the finding that a file is, or that it is a variant of. */
  private static String bugOf(String name) {
    Path file = Path.of(name);
    int depth = file.getNameCount();
    return depth > 2 && file.getName(depth - 3).toString().equals(Findings.VARIANTS)
        ? file.getName(depth - 2).toString()
        : MoreFiles.getNameWithoutExtension(file);
  }

  /**
   * Reduces the files that have all the parts of this cause and more, since they may not need the
   * others. Each is reduced once.
   */
  void reduceThoseWith(Cause hit, RunningBuild build) {
    for (String name : List.copyOf(unreduced.keySet())) {
      Cause own = requireNonNull(causes.get(name));
      if (own.failsLike(hit) && own.parts().containsAll(Cause.essential(hit.parts()))) {
        Optional.ofNullable(unreduced.remove(name)).ifPresent(file -> reduce(name, file, build));
      }
    }
  }

  private void reduce(String name, FindingFile file, RunningBuild build) {
    Replay replay = build.replay(file);
    if (replay.status() == Replay.Status.FAILS) {
      ScriptReduction.Result smallest = new ScriptReduction(build, file, replay).reduce();
      causes.put(name, Cause.of(diagnosed(smallest.file(), smallest.replay(), build)));
    }
  }

  /**
   * Whether a difference that is not reduced yet has all the parts of a known one that has enough
   * of them.
   */
  boolean maySuppress(Suspect suspect) {
    Suspect.Sort sort = suspect.sort();
    return causes.values().stream()
        .filter(cause -> cause.kind().equals(sort.kind()) && cause.error().equals(sort.error()))
        .anyMatch(
            cause -> {
              Set<String> needed = Cause.essential(cause.parts());
              Set<String> own = suspect.outline().parts();
              return Cause.locates(sort.error())
                  || cause.crashesAlike(own)
                  || (Cause.weight(needed) >= TELLING_WEIGHT && own.containsAll(needed));
            });
  }

  /** The name of a file whose essential parts this cause has too. */
  Optional<String> resembling(Cause hit) {
    return statuses.keySet().stream()
        .filter(
            name -> {
              Cause own = causes.get(name);
              return own != null
                  && own.failsLike(hit)
                  && Cause.weight(Cause.essential(own.parts()))
                          + (own.error().isEmpty() ? 0 : TELLING_WEIGHT)
                      >= TELLING_WEIGHT
                  && hit.parts().containsAll(Cause.essential(own.parts()));
            })
        .findFirst();
  }
}
