package eqgen.fuzz.report;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.experiment.SideName;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.FindingFile;
import eqgen.fuzz.Summary;
import eqgen.fuzz.triage.FindingGroup;
import java.io.StringWriter;
import java.util.Comparator;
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
    List<FindingGroup> ranked =
        groups.stream()
            .sorted(Comparator.comparing(FindingGroup::known).thenComparing(FindingGroup::seconds))
            .toList();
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
    page.put("findings", ranked.stream().map(HtmlReport::finding).toList());
    page.put("chart", groups.isEmpty() ? List.of() : List.of(chart(summary, groups)));
    page.put(
        "tables",
        Stream.of(
                bars("Comparisons by oracle", summary.oracles()),
                bars("Skips by reason", summary.skips()),
                bars("Turned down by confirmation", summary.unconfirmed()),
                bars("Rounds that would not build", summary.discarded()),
                bars("Use of each builder", summary.builders()))
            .flatMap(Optional::stream)
            .toList());
    page.put("uninformative", Sequences.map(summary.uninformative(), Printable::line));
    page.put("anyUninformative", !summary.uninformative().isEmpty());
    Map<String, String> evidence = new HashMap<>();
    summary
        .omittedDetails()
        .forEach(
            omitted ->
                evidence.put(
                    omitted.feature(), ": " + omitted.statement() + " => " + omitted.error()));
    page.put(
        "omitted",
        Sequences.map(
            summary.omitted(),
            feature -> Printable.line(feature + evidence.getOrDefault(feature, ""))));
    page.put("anyOmitted", !summary.omitted().isEmpty());
    return PAGE.execute(new StringWriter(), page).toString();
  }

  private static Map<String, Object> figure(long number, String label) {
    return Map.of("number", String.format(Locale.ROOT, "%,d", number), "label", label);
  }

  private static Map<String, Object> finding(FindingGroup group) {
    FindingFile file = group.file();
    List<Map<String, String>> facts =
        Stream.of(
                "version",
                "against",
                "oracle",
                "error",
                "builders",
                "blame",
                "plan",
                "resembles",
                "first wrong layer",
                "replay")
            .filter(key -> !file.get(key).isEmpty())
            .map(key -> Map.of("key", key, "value", Printable.line(file.get(key))))
            .toList();
    return Map.of(
        "id", group.id(),
        "path", group.path(),
        "known", group.known(),
        "what", Printable.line(file.get("what")),
        "seen",
            String.format(
                Locale.ROOT,
                "%s, first in round %d after %.1f s",
                Words.count(group.hits(), "hit"),
                group.round(),
                group.seconds()),
        "facts", facts,
        "query", Printable.line(file.query()),
        "answers",
            List.of(
                answer(
                    file.comparesBuilds() ? "Other build" : "Plain tables",
                    file.answer(SideName.BASE)),
                answer(
                    file.comparesBuilds() ? "This build" : "Equivalent side",
                    file.answer(SideName.EQUIVALENT))),
        "tree", tree(file.block("object")),
        "script", file.script().lines().map(Printable::line).collect(joining("\n")));
  }

  private static Map<String, Object> answer(String side, Answer answer) {
    return Map.of(
        "side", side,
        "summary", answer.summary(),
        "rows",
            answer.rows().stream()
                .map(row -> Map.of("differs", row.differs(), "cells", row.cells()))
                .toList());
  }

  /** Draws branches into an indented list. */
  private static String tree(List<String> lines) {
    List<Integer> depths =
        lines.stream().map(line -> (line.length() - line.stripLeading().length()) / 2).toList();
    StringBuilder drawing = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      for (int level = 1; level <= depths.get(i); level++) {
        int wanted = level;
        boolean continues =
            depths.stream()
                .skip(i + 1L)
                .takeWhile(depth -> depth >= wanted)
                .anyMatch(depth -> depth == wanted);
        drawing.append(
            level < depths.get(i) ? (continues ? "│  " : "   ") : (continues ? "├─ " : "└─ "));
      }
      drawing.append(Printable.line(lines.get(i).strip())).append('\n');
    }
    return drawing.toString();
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
}
