package eqgen.fuzz.report;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.finding.FindingGroup;
import eqgen.fuzz.Summary;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A run as one page that loads nothing. The template escapes all that is put into it. */
final class HtmlReport {
  private static final Mustache PAGE =
      new DefaultMustacheFactory("eqgen/report").compile("report.html");
  private static final int CHART_WIDTH = 600;
  private static final int CHART_HEIGHT = 120;

  private HtmlReport() {}

  static String of(Summary summary, List<FindingGroup> groups) {
    List<FindingGroup> ranked = groups.stream().sorted(FindingGroup.MOST_SERIOUS_FIRST).toList();
    Map<String, Object> page = new HashMap<>();
    page.put("title", Printable.line(summary.dialect() + " " + summary.engine()));
    page.put(
        "command", Printable.line(String.valueOf(summary.options().getOrDefault("command", ""))));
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
                bars("Comparisons by oracle", summary.oracles()),
                bars("Skips by reason", summary.skips()),
                bars("Not confirmed", summary.unconfirmed()),
                bars("Rounds that would not build", summary.discarded()),
                bars("Use of each builder", summary.builders()))
            .flatMap(Optional::stream)
            .toList());
    page.put("uninformative", Sequences.map(summary.uninformative(), Printable::line));
    page.put("anyUninformative", !summary.uninformative().isEmpty());
    page.put("omitted", omitted(summary));
    page.put("anyOmitted", !summary.omitted().isEmpty());
    return PAGE.execute(new StringWriter(), page).toString();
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

  private static Optional<Map<String, Object>> bars(String heading, Map<String, Long> counts) {
    long most = Math.max(1, counts.values().stream().mapToLong(Long::longValue).max().orElse(1));
    List<Map<String, Object>> rows =
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .map(
                entry ->
                    Map.<String, Object>of(
                        "name",
                        Printable.line(entry.getKey()),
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
