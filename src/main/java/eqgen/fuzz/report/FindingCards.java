package eqgen.fuzz.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import eqgen.core.BadInputException;
import eqgen.core.Bundle;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.experiment.Directive;
import eqgen.experiment.SideName;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.finding.FindingGroup;
import eqgen.finding.export.Bug;
import eqgen.finding.export.Format;
import eqgen.finding.export.Title;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the report's page shows of each finding. */
final class FindingCards {
  private static final List<String> FACTS =
      List.of(
          "version",
          "against",
          "oracle",
          "rewrite",
          "error",
          "builders",
          "blame",
          "intermittent",
          "resembles",
          "first wrong layer");

  private FindingCards() {}

  static List<Map<String, Object>> of(List<FindingGroup> groups) {
    Multiset<String> titles = HashMultiset.create();
    List<Map<String, Object>> cards = new ArrayList<>();
    for (FindingGroup group : groups) {
      String title = Title.of(group.file(), group.file().wrongSide());
      int earlier = titles.add(title, 1);
      cards.add(
          card(
              group, earlier == 0 ? title : title + " (case " + (earlier + 1) + ")", cards.size()));
    }
    return cards;
  }

  private static Map<String, Object> card(FindingGroup group, String title, int rank) {
    FindingFile file = group.file();
    Map<String, Object> card = new HashMap<>();
    card.put("id", group.id());
    card.put("rank", rank);
    card.put("path", group.path());
    card.put("known", group.known());
    card.put("title", title);
    card.put("kind", Printable.line(file.get("kind")));
    card.put("hits", group.hits());
    card.put("size", file.script().length());
    card.put(
        "measures",
        Words.count(group.hits(), "hit") + ", " + Words.count(file.script().length(), "character"));
    card.put("intermittent", file.has(Headers.INTERMITTENT));
    card.put("setting", file.needsASetting());
    card.put("what", Printable.line(file.get("what")));
    card.put(
        "seen",
        String.format(
            Locale.ROOT, "first in round %d after %.1f s", group.round(), group.seconds()));
    card.put("wrong", Words.of(file.wrongSide()));
    card.put("evidence", Sequences.map(file.block(Headers.WRONG_SIDE), Printable::line));
    card.put(
        "facts",
        FACTS.stream()
            .filter(key -> !file.get(key).isEmpty())
            .map(key -> Map.of("key", key, "value", Printable.line(file.get(key))))
            .toList());
    card.put("query", statements(file));
    card.put(
        "answers",
        List.of(
            answer(file.comparesBuilds() ? "Other build" : "Base side", file.answer(SideName.BASE)),
            answer(
                file.comparesBuilds() ? "This build" : "Equivalent side",
                file.answer(SideName.EQUIVALENT))));
    card.put("tree", tree(file.block("object")));
    card.put("texts", texts(group));
    return card;
  }

  /** Those that go wrong. */
  private static String statements(FindingFile file) {
    SideName side = file.wrongOrEquivalent();
    FindingFile.Section section = file.section(side);
    return (file.answer(side).isFailure() ? section.withoutFiller() : section)
        .queries().stream()
            .filter(sql -> Directive.of(sql).isEmpty())
            .map(Printable::line)
            .collect(joining(";\n"));
  }

  /** What can be unfolded and copied. */
  private static List<Map<String, String>> texts(FindingGroup group) {
    FindingFile file = group.file();
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("Finding file", file.print());
    // A merge may have given the file another name.
    texts.put(
        "Replay the file, from the run's folder or with the path of your copy",
        launched(
            file.get(Headers.THIS_FILE)
                .replaceFirst("('[^']*'(\\\\''[^']*')*|\\S+)$", group.path())));
    Bug bug = Bug.of(file, file.wrongSide());
    for (Format format :
        Iterables.concat(
            List.of(Format.SQL, Format.MARKDOWN),
            Words.parse(Format.class, file.get(Headers.TEST_FORMAT)).stream().toList())) {
      try {
        texts.put("Export: " + Words.of(format), format.text(bug));
      } catch (BadInputException e) {
        texts.put("No export: " + Words.of(format), String.valueOf(e.getMessage()));
      }
    }
    texts.put("Plans", String.join("\n", file.block("plan")));
    texts.put("Run its round again", launched(file.get("replay")));
    return texts.entrySet().stream()
        .filter(text -> !text.getValue().isEmpty())
        .map(
            text ->
                Map.of(
                    "label",
                    text.getKey(),
                    "text",
                    text.getValue().lines().map(Printable::line).collect(joining("\n"))))
        .toList();
  }

  /** The command, starting eqgen in the way that this process was started. */
  private static String launched(String command) {
    return command.replace("java -jar eqgen.jar", Bundle.launcher());
  }

  private static Map<String, Object> answer(String side, Answer answer) {
    return Map.of("side", side, "summary", answer.summary(), "rows", answer.rows());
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
}
