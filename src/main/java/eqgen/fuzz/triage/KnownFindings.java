package eqgen.fuzz.triage;

import com.google.common.collect.Iterables;
import eqgen.core.TextFiles;
import eqgen.dialect.Dialect;
import eqgen.experiment.Difference;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Earlier findings, tried on this build of the engine.
 *
 * @param open the causes of those that still fail; only they excuse a repeat
 * @param fixed the files that now pass
 * @param untried the files that this build cannot run, and the crashes of other builds of a server
 */
public record KnownFindings(Set<Cause> open, List<String> fixed, List<String> untried) {

  /**
   * The dialect's findings in these folders, by file name. A run folder stands for its findings.
   */
  public static Map<String, FindingFile> read(List<Path> folders, Dialect dialect) {
    Map<String, FindingFile> files = new LinkedHashMap<>();
    for (Path folder : folders) {
      for (Path path :
          Iterables.concat(
              TextFiles.sqlFiles(folder), TextFiles.sqlFiles(folder.resolve(Findings.FOLDER)))) {
        FindingFile file = FindingFile.read(path);
        if (file.get("engine").isEmpty() || file.get("engine").equalsIgnoreCase(dialect.name())) {
          files.put(path.toString(), file);
        }
      }
    }
    return files;
  }

  public static KnownFindings replay(
      Map<String, FindingFile> files, Dialect dialect, WorkerClient worker) {
    KnownFindings known = new KnownFindings(new HashSet<>(), new ArrayList<>(), new ArrayList<>());
    files.forEach(
        (name, file) -> {
          if (dialect.connector().server() != null && file.is(Difference.CRASH)) {
            // To try it would end a server that others may use, and that nothing may start again.
            if (file.get("version").equals(worker.version().get(0))) {
              known.open.add(Cause.of(file));
            } else {
              known.untried.add(name);
            }
            return;
          }
          Replay replay = Replay.of(file, dialect, worker);
          switch (replay.status()) {
            case FAILS -> known.open.add(Cause.of(withError(file, replay)));
            case PASSES -> known.fixed.add(name);
            case CANNOT_RUN -> known.untried.add(name);
          }
        });
    return known;
  }

  /** A file that was typed by hand may not quote its error. */
  private static FindingFile withError(FindingFile file, Replay replay) {
    return new Verdict.Differ(Difference.ERROR, replay.base(), replay.equivalent())
        .failure()
        .filter(failure -> file.get("error").isEmpty())
        .map(failure -> file.with("error", failure.firstLine()))
        .orElse(file);
  }
}
