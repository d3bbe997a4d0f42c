package eqgen.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import eqgen.compare.Verdict;
import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.equivalence.Equivalent;
import eqgen.equivalence.ObjectCheck;
import eqgen.finding.Writeup;
import eqgen.generator.TableRecord;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** A round as a script: its queries, and everything else as comments. It holds no clock times. */
final class RoundLog implements AutoCloseable {
  private final Path file;
  private final Writer out;

  RoundLog(Path file) {
    this.file = file;
    try {
      out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8));
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  void begin(Rounds.Plan plan, Writeup writeup) {
    comment("eqgen round log, format 1");
    comment("engine: " + writeup.dialect().name());
    comment("version: " + writeup.version());
    comment("replay: " + writeup.command() + " --round " + plan.number());
    TableRecord.print(plan.data()).forEach(this::comment);
    comment("==== base DDL ====");
    plan.sides().baseScript(writeup.dialect().literals()).forEach(this::statement);
    for (Equivalent object : plan.sides().objects()) {
      Multiset<String> used = LinkedHashMultiset.create();
      object.drawing().forEach(line -> used.add(line.strip().replaceAll(" .*", "")));
      String counts =
          used.entrySet().stream()
              .map(entry -> entry.getElement() + " " + entry.getCount())
              .collect(joining(", "));
      comment(
          String.format(
              "==== equivalence: %s, depth %d, %s [%s] ====",
              object.layer().builder(),
              object.layer().depth(),
              Words.count(used.size(), "node"),
              counts));
      object.drawing().forEach(this::comment);
    }
    comment("==== equivalence DDL ====");
    plan.sides().equivalentScript().forEach(this::statement);
  }

  private void statement(String sql) {
    write("-- " + Printable.line(sql) + ";\n");
  }

  void checked(ObjectCheck.Result result) {
    comment("=> equivalence check: " + result.describe());
  }

  void query(String sql, Verdict verdict) {
    write(sql + ";\n");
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

  private void write(String text) {
    try {
      out.write(text);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private BadInputException unwritable(IOException failure) {
    return new BadInputException("cannot write " + file + ": " + TextFiles.reason(failure));
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException e) {
      throw unwritable(e);
    }
  }
}
