package eqgen.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.finding.Answer;
import eqgen.finding.FindingFile;
import eqgen.finding.Replay;
import eqgen.lab.Bench;
import eqgen.lab.Lab;
import eqgen.lab.Side;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs finding files again. */
@Command(
    name = "replay",
    mixinStandardHelpOptions = true,
    versionProvider = FuzzCommand.Version.class,
    description =
        "Run finding files on empty databases and show both answers. Exits 1 if one still fails.")
final class ReplayCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Mixin EngineOptions engine = new EngineOptions();

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Finding or case files.")
  List<Path> files = new ArrayList<>();

  private final Map<String, Target> targets = new HashMap<>();
  private final Map<String, Lab> labs = new ConcurrentHashMap<>();

  @Override
  public Integer call() {
    try {
      return Signals.guard(
          () -> labs.values().forEach(Lab::abort),
          () -> files.stream().mapToInt(this::replay).reduce(Main.NOTHING_NEW, Main::worst));
    } finally {
      labs.values().forEach(Lab::close);
      targets.values().forEach(Target::close);
    }
  }

  /** One bad file does not stop the others. */
  private int replay(Path path) {
    CommandLine commandLine = requireNonNull(spec).commandLine();
    try {
      return replay(path, FindingFile.read(path), commandLine.getOut());
    } catch (BadInputException | CannotTestException e) {
      return Main.explain(commandLine.getErr(), e);
    }
  }

  private int replay(Path path, FindingFile file, PrintWriter out) {
    String name = engine.dialectOr(file.get("engine"));
    if (name.isEmpty()) {
      throw new BadInputException(path + ": it has no \"-- engine:\" line; give --dialect");
    }
    Dialect dialect =
        targets.computeIfAbsent(name, key -> engine.reach(engine.load(key))).dialect();
    if (dialect.connector().server() != null) {
      requireConfined(path, file, dialect);
    }
    Lab lab =
        labs.computeIfAbsent(
            name, key -> new Lab(new Bench(dialect.connector(), engine.drivers, false)));
    int deaths = lab.deaths();
    Replay replay = Replay.of(file, dialect, lab);
    String verdict = replay.status().name().replace('_', ' ');
    out.println(
        Printable.line(
            path + ": " + verdict + " on " + dialect.name() + " " + lab.version().get(0)));
    show("base", Answer.of(replay.base(), replay.equivalent(), replay.ordered()), out);
    show("equivalent", Answer.of(replay.equivalent(), replay.base(), replay.ordered()), out);
    if (lab.deaths() > deaths && dialect.connector().server() != null) {
      awaitServer(lab);
    }
    return switch (replay.status()) {
      case FAILS -> Main.FOUND;
      case PASSES -> Main.NOTHING_NEW;
      case CANNOT_RUN -> Main.CANNOT_TEST;
    };
  }

  /** The next file needs it, and so does dropping our namespaces. */
  private void awaitServer(Lab lab) {
    try {
      lab.build(Side.BASE, List.of());
    } catch (CannotTestException e) {
      Main.explain(requireNonNull(spec).commandLine().getErr(), e);
    }
  }

  /** A file may come from anywhere, and the server may hold real tables. */
  private void requireConfined(Path path, FindingFile file, Dialect dialect) {
    Confinement confinement =
        new Confinement(dialect.connector().guard(), engine.namespaces(dialect));
    for (String sql : Iterables.concat(file.base(), file.equivalent(), List.of(file.query()))) {
      List<Token> tokens = Lexer.code(sql);
      if (confinement.forbidden(tokens).isPresent() || confinement.writesElsewhere(tokens)) {
        throw new BadInputException(
            path
                + ": not run, since this could reach outside our own namespace: "
                + Ascii.truncate(sql, 200, "..."));
      }
    }
  }

  private static void show(String side, Answer answer, PrintWriter out) {
    out.println("  " + side + " answer: " + answer.summary());
    answer.table().forEach(row -> out.println("    " + row));
  }
}
