package eqgen.fuzz.report;

import static java.util.stream.Collectors.toSet;

import eqgen.core.Seed;
import eqgen.core.TextFiles;
import eqgen.finding.FindingGroup;
import eqgen.fuzz.RunCounts;
import eqgen.fuzz.RunListener;
import eqgen.fuzz.Summary;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Set;

/** Keeps summary.json, report.html and junit.xml up to date, and passes each event on. */
public final class RunFolder implements RunListener {
  private static final double SECONDS_BETWEEN_WRITES = 5;

  /** The page holds every export of every finding, so it gets only this share of a run's time. */
  private static final double PAGE_SHARE = 0.01;

  private static final double LONGEST_PAGE_DELAY = 60;

  private final Path folder;
  private final RunListener next;
  private double written;
  private double pageDue;
  private Set<String> ids = Set.of();

  public RunFolder(Path folder, RunListener next) {
    this.folder = folder;
    this.next = next;
  }

  /** Makes a folder that no other run has, even one that starts in the same second. */
  public static Path create(Path workdir, String dialect) {
    TextFiles.createFolder(workdir);
    LocalDateTime time = LocalDateTime.now(ZoneId.systemDefault());
    while (true) {
      Path folder =
          workdir.resolve(
              dialect + "_" + DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").format(time));
      try {
        return Files.createDirectory(folder);
      } catch (FileAlreadyExistsException e) {
        time = time.plusSeconds(1);
      } catch (IOException e) {
        throw TextFiles.unwritable(workdir, e);
      }
    }
  }

  static void write(Path folder, Summary summary, List<FindingGroup> groups) {
    writeResults(folder, summary, groups);
    writePage(folder, summary, groups);
  }

  private static void writeResults(Path folder, Summary summary, List<FindingGroup> groups) {
    SummaryJson.write(folder, summary);
    TextFiles.write(folder.resolve("junit.xml"), JunitXml.of(summary, groups));
  }

  private static void writePage(Path folder, Summary summary, List<FindingGroup> groups) {
    TextFiles.write(folder.resolve("report.html"), HtmlReport.of(summary, groups));
  }

  @Override
  public void progress(Summary summary, List<FindingGroup> groups, boolean last) {
    Set<String> current = groups.stream().map(FindingGroup::id).collect(toSet());
    if (last || !current.equals(ids) || summary.seconds() - written >= SECONDS_BETWEEN_WRITES) {
      writeResults(folder, summary, groups);
      written = summary.seconds();
      ids = current;
      if (last || written >= pageDue) {
        long began = System.nanoTime();
        writePage(folder, summary, groups);
        pageDue =
            written + Math.min(LONGEST_PAGE_DELAY, (System.nanoTime() - began) / 1e9 / PAGE_SHARE);
      }
    }
    next.progress(summary, groups, last);
  }

  @Override
  public void note(String label, String text) {
    next.note(label, text);
  }

  @Override
  public void roundEnded(long round, Seed seed, RunCounts counts) {
    next.roundEnded(round, seed, counts);
  }

  @Override
  public void found(FindingGroup group) {
    next.found(group);
  }
}
