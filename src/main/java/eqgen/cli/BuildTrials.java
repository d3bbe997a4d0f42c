package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Passwords;
import eqgen.engine.Outcome;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import eqgen.experiment.worker.WorkerClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replays findings on builds that the user names, one build at a time. */
final class BuildTrials {
  private final EngineOptions engine;
  private volatile @Nullable WorkerClient running;

  /** What a file showed on one build; {@code detail} says why it could not run. */
  record Trial(String build, String version, Replay.Status status, String detail) {}

  BuildTrials(EngineOptions engine) {
    if (!engine.build().isJdbc()) {
      throw new BadInputException("name the builds themselves, not --shell or --bridge");
    }
    this.engine = engine;
  }

  /**
   * A trial for each file, in order; the paths are for messages. A build that will not start is
   * passed over, as git's bisect skips one.
   */
  List<Trial> on(String name, List<Path> paths, List<FindingFile> files) {
    Build build = engine.build().other(name);
    String shown = Passwords.removed(name);

    try (Target target = Target.of(engine.load(files.get(0), paths.get(0), build), build, true);
        WorkerClient worker = new WorkerClient(target.workers(false))) {
      running = worker;
      List<Trial> trials = new ArrayList<>();
      for (int i = 0; i < files.size(); i++) {
        target.requireConfined(paths.get(i), files.get(i));
        String version = worker.version().get(0);
        Replay replay = Replay.of(files.get(i), target.dialect(), worker);
        trials.add(new Trial(shown, version, replay.status(), obstacle(replay)));
      }
      return trials;
    } catch (CannotTestException e) {
      return Collections.nCopies(
          files.size(),
          new Trial(shown, "", Replay.Status.CANNOT_RUN, String.valueOf(e.getMessage())));
    }
  }

  private static String obstacle(Replay replay) {
    return Stream.of(replay.equivalent(), replay.base())
        .filter(
            outcome ->
                replay.status() == Replay.Status.CANNOT_RUN && outcome instanceof Outcome.Failure)
        .map(failure -> ((Outcome.Failure) failure).firstLine())
        .findFirst()
        .orElse("");
  }

  /** Of one file's trials, oldest first. */
  static Optional<Trial> firstBad(List<Trial> trials) {
    return trials.stream().filter(trial -> trial.status() == Replay.Status.FAILS).findFirst();
  }

  /** The first that passes after one has failed. */
  static Optional<Trial> firstFixed(List<Trial> trials) {
    return trials.stream()
        .dropWhile(trial -> trial.status() != Replay.Status.FAILS)
        .filter(trial -> trial.status() == Replay.Status.PASSES)
        .findFirst();
  }

  /** Safe from any thread. */
  void abort() {
    Optional.ofNullable(running).ifPresent(WorkerClient::abort);
  }
}
