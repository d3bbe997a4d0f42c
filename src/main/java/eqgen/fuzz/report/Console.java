package eqgen.fuzz.report;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.finding.FindingGroup;
import eqgen.finding.Findings;
import eqgen.fuzz.FuzzOptions;
import eqgen.fuzz.RunCounts;
import eqgen.fuzz.RunListener;
import eqgen.fuzz.Summary;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Plain lines. A long run's rounds give way to a status line: a live one on a terminal, else one
 * every few seconds.
 */
public final class Console implements RunListener {
  private static final String CLEAR_LINE = "\r\033[K";
  private static final int ROUNDS_ALWAYS_LISTED = 20;

  private static final int NAMED_QUERIES = 25;
  private static final int NAMED_ERRORS = 5;
  private static final int LINE = 116;
  private static final int SECONDS_BETWEEN_LINES = 10;

  private final PrintWriter out;
  private final Path folder;
  private final FuzzOptions.Extent extent;
  private final boolean terminal;

  /** The findings that have had a line, and whose files are still where it said. */
  private final List<FindingGroup> announced = new ArrayList<>();

  private int listed;
  private long progressLines;
  private String status = "";

  public Console(PrintWriter out, Path folder, FuzzOptions.Extent extent, boolean terminal) {
    this.out = out;
    this.folder = folder;
    this.extent = extent;
    this.terminal = terminal;
  }

  @Override
  public void note(String label, String text) {
    line(Strings.padEnd(label, 9, ' ') + ": " + text);
  }

  @Override
  public void roundEnded(long round, Seed seed, RunCounts counts) {
    if (out.checkError()) {
      throw new CannotTestException("cannot write to standard output");
    } else if (terminal ? listed++ < ROUNDS_ALWAYS_LISTED : isCounted()) {
      String result =
          counts.discarded().isEmpty()
              ? String.format(
                  "%d queries -> %d pass, %d finding(s), %d skipped",
                  counts.queries(), counts.pass(), counts.findings(), counts.skipped())
              : "discarded (" + counts.lastError() + ")";
      line("round " + round + " (seed " + (seed.value() >>> 33) + "): " + result);
    }
  }

  @Override
  public void found(FindingGroup group) {
    announced.add(group);
    line(describe(group, folder));
  }

  /** A finding that turns out to be the same bug as another becomes one of that one's variants. */
  private void followMoves(List<FindingGroup> groups) {
    Set<String> ids = Set.copyOf(Sequences.map(groups, FindingGroup::id));
    for (FindingGroup gone : Sequences.filter(announced, group -> !ids.contains(group.id()))) {
      for (FindingGroup kept : groups) {
        Path variant = folder.resolve(kept.variantPath(gone.file()));
        if (Files.exists(variant) && announced.remove(gone)) {
          line(
              String.format(
                  "moved %s to %s: it is the same bug as %s",
                  folder.resolve(gone.path()), variant, folder.resolve(kept.path())));
        }
      }
    }
  }

  private static String describe(FindingGroup group, Path folder) {
    return (group.known() ? "known " : "NEW   ")
        + folder.resolve(group.path())
        + ": "
        + group.file().get("what")
        + (group.file().get("resembles").isEmpty()
            ? ""
            : "; it resembles " + group.file().get("resembles"));
  }

  @Override
  public void progress(Summary summary, List<FindingGroup> groups, boolean last) {
    followMoves(groups);
    if (last) {
      show("");
      totals(summary, groups, folder).forEach(this::line);
    } else if (terminal) {
      show(status(summary, groups));
    } else if (!isCounted() && summary.seconds() >= (progressLines + 1) * SECONDS_BETWEEN_LINES) {
      progressLines = (long) summary.seconds() / SECONDS_BETWEEN_LINES;
      line(status(summary, groups));
    }
  }

  /** Whether the user has said how many rounds there are, and so can expect a line for each. */
  private boolean isCounted() {
    return extent.rounds() != null || extent.only() != null;
  }

  private String status(Summary summary, List<FindingGroup> groups) {
    return String.format(
        "%s | %d queries | %.0f queries/s | %d new, %d known%s",
        clock(summary.seconds()),
        summary.queries(),
        summary.queries() / summary.seconds(),
        summary.newFindings(),
        groups.size() - summary.newFindings(),
        timeLeft(summary));
  }

  /** The closing lines of a run or a merge. */
  public static List<String> totals(Summary summary, List<FindingGroup> groups, Path folder) {
    List<String> lines = new ArrayList<>();
    List<FindingGroup> ranked = groups.stream().sorted(FindingGroup.MOST_SERIOUS_FIRST).toList();
    Consumer<FindingGroup> list =
        group -> lines.add(describe(group, folder) + " (" + Words.count(group.hits(), "hit") + ")");
    Sequences.filter(ranked, FindingGroup::known).forEach(list);
    summary
        .discarded()
        .forEach(
            (builder, count) ->
                lines.add("discarded: " + Words.count(count, "round") + " lost to " + builder));
    summary
        .unconfirmed()
        .forEach((reason, count) -> lines.add("unconfirmed: " + count + " (" + reason + ")"));
    lines.addAll(unclassifiedErrors(summary));
    if (summary.waiting() > 0) {
      lines.add(
          "waiting: "
              + Words.count(summary.waiting(), "likely repeat")
              + " that there was no time to check; the run's variants/ holds a sample");
    }
    List<String> uninformative = summary.uninformative();
    if (!uninformative.isEmpty()) {
      lines.add(
          "warning: "
              + uninformative.size()
              + " of "
              + summary.corpus().size()
              + " corpus queries never gave another answer than on empty tables, so they tested"
              + " little"
              + (uninformative.size() > NAMED_QUERIES ? "; report.html names them all:" : ":"));
    }
    uninformative.stream()
        .limit(NAMED_QUERIES)
        .forEach(query -> lines.add("  " + Ascii.truncate(query, LINE, "...")));
    if (!summary.writes().isEmpty()) {
      lines.add(
          String.format(
              "writes: %d changed a row, %d changed none, %d refused",
              summary.writes().getOrDefault("changed", 0L),
              summary.writes().getOrDefault("no_change", 0L),
              summary.writes().getOrDefault("refused", 0L)));
    }
    Optional.ofNullable(summary.focus())
        .ifPresent(focus -> lines.add("focus: " + focus.describe()));
    lines.add(
        String.format(
            "rounds %d, queries %d, pass %d, skipped %d",
            summary.rounds(), summary.queries(), summary.pass(), summary.skipped()));
    long known = groups.size() - summary.newFindings();
    lines.add(
        "findings " + summary.newFindings() + (known == 0 ? "" : ", and " + known + " known"));
    Sequences.filter(ranked, group -> !group.known()).forEach(list);
    return lines;
  }

  /**
   * A line for each known finding that was replayed. One that failed in any of the runs is still
   * there.
   */
  public static List<String> knownFiles(Summary summary) {
    return Stream.concat(
            summary.stillFailing().stream().map("still there: "::concat),
            Stream.concat(summary.fixed().stream(), summary.notReproduced().stream())
                .filter(file -> !summary.stillFailing().contains(file))
                .map("fixed: "::concat))
        .filter(line -> !line.replace('\\', '/').contains("/" + Findings.VARIANTS + "/"))
        .toList();
  }

  /** An error on both sides is skipped, but a maintainer may know it for a bug. */
  private static List<String> unclassifiedErrors(Summary summary) {
    List<String> lines =
        summary.skipDetails().stream()
            .filter(Summary.Skipped::matchesNoClass)
            .limit(NAMED_ERRORS)
            .map(
                error ->
                    Ascii.truncate("  " + error.count() + " x " + error.message(), LINE, "..."))
            .toList();
    return lines.isEmpty()
        ? lines
        : Sequences.concat(
            List.of(
                "skipped: the commonest errors that no class matches; summary.json and report.html"
                    + " have a script for each"),
            lines);
  }

  private String timeLeft(Summary summary) {
    double left = Double.POSITIVE_INFINITY;
    if (extent.duration() != null) {
      left = extent.duration().toSeconds() - summary.seconds();
    }
    if (extent.rounds() != null && summary.rounds() > 0) {
      left =
          Math.min(
              left,
              summary.seconds()
                  * (extent.shard().share(extent.rounds()) - summary.rounds())
                  / summary.rounds());
    }
    return Double.isInfinite(left)
        ? (terminal ? " | Ctrl-C to stop" : "")
        : " | " + clock(Math.max(0, left)) + " left";
  }

  private static String clock(double seconds) {
    long whole = Math.round(seconds);
    return String.format("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }

  private void line(String text) {
    out.print(
        (status.isEmpty() ? "" : CLEAR_LINE)
            + Printable.line(text)
            + System.lineSeparator()
            + status);
    out.flush();
  }

  private void show(String newStatus) {
    out.print((status.isEmpty() ? "" : CLEAR_LINE) + newStatus);
    out.flush();
    status = newStatus;
  }
}
