package eqgen.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.Printable;
import eqgen.core.Redaction;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.finding.FindingWriter;
import eqgen.generate.object.EquivalentObject;
import eqgen.generate.object.ObjectCheck;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.weights.Bias;
import eqgen.input.fuzz.LoggedTables;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A round as a script: its queries, and everything else as comments. It holds no clock times. */
final class RoundLog implements AutoCloseable {
  private final Path file;
  private final Writer out;

  RoundLog(Path file) {
    this.file = file;
    try {
      out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8));
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  static String name(long round) {
    return "round" + round + ".log";
  }

  /** All that comes before the engine has said anything. */
  static String heading(Round round, FindingWriter writer, FuzzOptions.Generation options) {
    StringBuilder text = new StringBuilder(heading(round.number(), writer));
    Consumer<String> comment = line -> text.append(Printable.comment(line));
    Consumer<String> statement = sql -> text.append(commented(sql));
    if (!round.bias().equals(Bias.NONE)) {
      comment.accept(round.bias().print());
    }
    if (round.isHistory() || round.experiment().data().isBig()) {
      comment.accept(LoggedRound.of(options, round.number()).print());
    }
    LoggedTables.print(round.data()).forEach(comment);
    comment.accept("==== base DDL ====");
    round.experiment().script(SideName.BASE).forEach(statement);
    for (EquivalentObject object : ObjectLayout.objects(round.experiment())) {
      comment.accept(title(object));
      object.drawing().forEach(comment);
    }
    comment.accept("==== equivalence DDL ====");
    round.experiment().script(SideName.EQUIVALENT).forEach(statement);
    return text.toString();
  }

  static String heading(long round, FindingWriter writer) {
    return Stream.of(
            "eqgen round log, format 1",
            "engine: " + writer.dialect().name(),
            "version: " + writer.version(),
            "replay: " + writer.command().apply(round))
        .map(Printable::comment)
        .collect(joining());
  }

  private static String commented(String sql) {
    return "-- " + Printable.line(sql) + ";\n";
  }

  /** The set-up of one mutated test. */
  void sides(Experiment experiment) {
    for (SideName side : SideName.values()) {
      comment("==== " + Words.of(side) + " set-up ====");
      experiment.script(side).forEach(sql -> write(commented(sql)));
    }
  }

  private static String title(EquivalentObject object) {
    Multiset<String> used = LinkedHashMultiset.create();
    object.drawing().forEach(line -> used.add(line.strip().split(" ", 2)[0]));
    return String.format(
        "==== equivalence: %s, depth %d, %s [%s] ====",
        object.layer().builder(),
        object.layer().depth(),
        Words.count(used.size(), "node"),
        used.entrySet().stream()
            .map(entry -> entry.getElement() + " " + entry.getCount())
            .collect(joining(", ")));
  }

  void checked(ObjectCheck.Result result) {
    comment("=> equivalence check: " + result.describe());
  }

  /** A step of a history, as the equivalent side ran it. */
  void step(Step step, Verdict verdict) {
    step.lines(SideName.EQUIVALENT)
        .forEach(line -> write(line + (Directive.of(line).isPresent() ? "\n" : ";\n")));
    verdict(verdict);
  }

  void query(Step step, Verdict verdict) {
    boolean rewritten = step.contrast().isRewritten();
    write(Sequences.last(step.lines(rewritten ? SideName.EQUIVALENT : SideName.BASE)) + ";\n");
    if (step instanceof Step.Transformed) {
      step.lines(rewritten ? SideName.BASE : SideName.EQUIVALENT)
          .forEach(line -> comment((rewritten ? "rewritten: " : "bound: ") + line));
    }
    verdict(verdict);
  }

  void verdict(Verdict verdict) {
    if (verdict instanceof Verdict.Skip skip) {
      comment("=> SKIP (" + skip.reason() + ") " + skip.detail());
    } else if (verdict instanceof Verdict.Differ differ) {
      comment("=> DIFFER (" + Words.of(differ.kind()) + ")");
    } else {
      write("-- => PASS\n");
    }
  }

  private void comment(String text) {
    write(Printable.comment(text));
  }

  void write(String text) {
    try {
      out.write(Redaction.of(text));
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }
}
