package eqgen.fuzz.report;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.google.common.primitives.Longs;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.finding.FindingGroup;
import eqgen.fuzz.Summary;
import eqgen.oracle.Oracles;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A run as one page that loads nothing. The template escapes all that is put into it. */
final class HtmlReport {
  private static final Mustache PAGE =
      new DefaultMustacheFactory("eqgen/report").compile("report.html");
  private static final int CHART_WIDTH = 600;
  private static final int CHART_HEIGHT = 120;

  private static final Map<String, String> SKIPS =
      Map.ofEntries(
          Map.entry("error", "both sides raised an error that the dialect does not know"),
          Map.entry("value", "an error that depends on a value, such as an overflow"),
          Map.entry("limit", "the query was past a limit of the engine"),
          Map.entry("unsupported", "the engine does not support the query"),
          Map.entry("physical", "the query depends on how the rows are stored"),
          Map.entry(
              "outside-only",
              "an error that a user's query or a built-in function may rightly raise"),
          Map.entry("timeout", "the query was too slow"),
          Map.entry("too-many-rows", "the result was too large to compare"),
          Map.entry("driver", "the driver could not hand over a value"),
          Map.entry("rounding", "floats differed only in their last digits"),
          Map.entry("refused", "both sides refused the write"),
          Map.entry("repeat", "the query would probably only repeat a crash or a hang"),
          Map.entry("unconfirmed", "a difference that could not be confirmed"),
          Map.entry("both-builds", "both builds crashed or had an internal error"));

  private HtmlReport() {}

  static String of(Summary summary, List<FindingGroup> groups) {
    List<FindingGroup> ranked = groups.stream().sorted(FindingGroup.MOST_SERIOUS_FIRST).toList();
    Map<String, Object> page = new HashMap<>();
    page.put("title", Printable.line(summary.dialect() + " " + summary.engine()));
    page.put(
        "command", Printable.line(String.valueOf(summary.options().getOrDefault("command", ""))));
    page.put("runs", commandsOfRuns(summary));
    page.put("notice", notice(summary).stream().toList());
    page.put(
        "lacking",
        summary.options().containsKey("runs") ? "at least one of the builds" : "this build");
    page.put("version", summary.eqgen());
    page.put(
        "focus",
        summary.focus() == null ? List.of() : List.of(Printable.line(summary.focus().describe())));
    page.put(
        "figures",
        List.of(
            figure(summary.newFindings(), "new findings"),
            figure(groups.size() - summary.newFindings(), "known"),
            figure(summary.queries(), "queries"),
            figure(summary.skipped(), "skipped"),
            figure(summary.rounds(), "rounds"),
            figure(Math.round(summary.seconds()), "seconds")));
    page.put("findings", FindingCards.of(ranked));
    page.put("anyFindings", !groups.isEmpty());
    page.put("fixed", Sequences.map(summary.fixed(), Printable::line));
    page.put("anyFixed", !summary.fixed().isEmpty());
    page.put(
        "skips",
        Sequences.map(
            summary.skipDetails(),
            skip ->
                Map.of(
                    "count",
                    skip.count(),
                    "reason",
                    Printable.line(skip.reason()),
                    "message",
                    Printable.line(skip.message()),
                    "example",
                    skip.script().isEmpty()
                        ? Printable.line(skip.example())
                        : skip.script().lines().map(Printable::line).collect(joining("\n")))));
    page.put("anySkips", !summary.skipDetails().isEmpty());
    page.put("chart", groups.isEmpty() ? List.of() : List.of(chart(summary, groups)));
    page.put(
        "tables",
        Stream.of(
                bars("Comparisons by oracle", summary.oracles(), Oracles.meanings()),
                bars("Skips by reason", summary.skips(), SKIPS),
                bars("Not confirmed", summary.unconfirmed(), Map.of()),
                bars("Rounds that would not build", summary.discarded(), Map.of()),
                bars("Use of each builder", summary.builders(), Map.of()))
            .flatMap(Optional::stream)
            .toList());
    page.put("uninformative", Sequences.map(summary.uninformative(), Printable::line));
    page.put("anyUninformative", !summary.uninformative().isEmpty());
    page.put("omitted", omitted(summary));
    page.put("anyOmitted", !summary.omitted().isEmpty());
    return PAGE.execute(new StringWriter(), page).toString();
  }

  /** Each names its build and its seed. None unless the summary is a merge. */
  private static List<String> commandsOfRuns(Summary summary) {
    return summary.options().get("runs") instanceof List<?> runs
        ? runs.stream()
            .flatMap(
                run ->
                    run instanceof Map<?, ?> options
                        ? Stream.ofNullable(options.get("command"))
                        : Stream.empty())
            .map(command -> Printable.line(command.toString()))
            .toList()
        : List.of();
  }

  /** Why a page without findings does not show that the build is clean. */
  private static Optional<String> notice(Summary summary) {
    Map<String, Object> options = summary.options();
    long rounds =
        summary.rounds() + summary.discarded().values().stream().mapToLong(Long::longValue).sum();
    long shards =
        options.get("shard") instanceof String shard
            ? Objects.requireNonNullElse(Longs.tryParse(shard.replaceFirst(".*/", "")), 1L)
            : 1;
    boolean ended =
        (options.get("rounds") instanceof Number asked
                && rounds >= asked.longValue() / Math.max(1, shards))
            || (options.get("duration") instanceof Number time
                && summary.seconds() >= time.doubleValue())
            || !(options.containsKey("rounds") || options.containsKey("duration"));
    if (summary.queries() == summary.skipped()) {
      return Optional.of("This run compared no query, so it says nothing about the build.");
    }
    return ended
        ? Optional.empty()
        : Optional.of(
            "This run has not reached the end that it was given. It was stopped, or is still"
                + " going.");
  }

  private static Map<String, Object> figure(long number, String label) {
    return Map.of("number", String.format(Locale.ROOT, "%,d", number), "label", label);
  }

  private static Map<String, Object> chart(Summary summary, List<FindingGroup> groups) {
    double[] times = groups.stream().mapToDouble(FindingGroup::seconds).sorted().toArray();
    double end = Math.max(Math.max(summary.seconds(), times[times.length - 1]), 1);
    StringBuilder path = new StringBuilder("M0 " + CHART_HEIGHT);
    for (int i = 0; i < times.length; i++) {
      path.append(" H").append(Math.round(times[i] / end * CHART_WIDTH));
      path.append(" V").append(CHART_HEIGHT - CHART_HEIGHT * (i + 1) / times.length);
    }
    return Map.of("path", path + " H" + CHART_WIDTH, "most", times.length, "end", Math.round(end));
  }

  private static Optional<Map<String, Object>> bars(
      String heading, Map<String, Long> counts, Map<String, String> meanings) {
    long most = Math.max(1, counts.values().stream().mapToLong(Long::longValue).max().orElse(1));
    List<Map<String, Object>> rows =
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .map(
                entry ->
                    Map.<String, Object>of(
                        "name",
                        Printable.line(entry.getKey()),
                        "meaning",
                        meanings.getOrDefault(entry.getKey(), ""),
                        "count",
                        entry.getValue(),
                        "percent",
                        100 * entry.getValue() / most))
            .toList();
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(Map.of("heading", heading, "rows", rows));
  }

  private static List<String> omitted(Summary summary) {
    Map<String, String> evidence = new HashMap<>();
    summary
        .omittedDetails()
        .forEach(
            omitted ->
                evidence.put(
                    omitted.feature(), ": " + omitted.statement() + " => " + omitted.error()));
    return Sequences.map(
        summary.omitted(), feature -> Printable.line(feature + evidence.getOrDefault(feature, "")));
  }
}
