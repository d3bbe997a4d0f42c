package eqgen.fuzz.triage;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.FindingFile;
import eqgen.fuzz.object.Sides;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns a suspect into the file that a maintainer reads.
 *
 * @param version the engine's
 * @param command the call that runs a round again, less the round's number
 */
public record FindingWriter(Dialect dialect, String version, String command) {

  private static final Pattern USER_TYPE =
      Pattern.compile("(?i)CREATE ((?:TYPE|DOMAIN|COLLATION) (?:\"[^\"]*\"|[^ (]+))");

  /** {@code notes} are further headers, to stand after the builders. */
  FindingFile of(Suspect suspect, Verdict.Differ verdict, long round, Map<String, String> notes) {
    Map<String, List<String>> header = new LinkedHashMap<>();
    header.put("engine", List.of(dialect.name()));
    header.put("version", List.of(version));
    header.put("kind", List.of(Words.of(suspect.kind())));
    header.put("replay", List.of(command + " --round " + round));
    header.put("what", List.of(what(suspect.kind(), verdict)));
    verdict.failure().ifPresent(failure -> header.put("error", List.of(failure.firstLine())));
    header.put(
        "builders",
        List.of(
            suspect.sides().builders().isEmpty()
                ? "none"
                : String.join(", ", suspect.sides().builders())));
    new TreeMap<>(notes).forEach((key, note) -> header.put(key, List.of(note)));
    header.put(
        "object",
        Stream.concat(
                Stream.of(""),
                suspect.sides().objects().stream().flatMap(object -> object.drawing().stream()))
            .toList());
    boolean ordered = suspect.query().ordered();
    header.put("base answer", lines(Answer.of(verdict.base(), verdict.equivalent(), ordered)));
    header.put(
        "equivalent answer", lines(Answer.of(verdict.equivalent(), verdict.base(), ordered)));
    return new FindingFile(
        header,
        afterInit(suspect.baseScript(dialect.literals())),
        reset(suspect.sides()),
        afterInit(suspect.equivalentScript()),
        suspect.query().sql());
  }

  /** The engine's own shell does not have the settings of our sessions. */
  private List<String> afterInit(List<String> script) {
    return Sequences.concat(dialect.connector().init(), script);
  }

  private static List<String> reset(Sides sides) {
    return Stream.concat(
            sides.tables().stream().map(table -> "DROP TABLE " + table.name()),
            Lists.reverse(sides.settings()).stream()
                .map(USER_TYPE::matcher)
                .filter(Matcher::lookingAt)
                .map(type -> "DROP " + type.group(1)))
        .toList();
  }

  private static List<String> lines(Answer answer) {
    return Stream.concat(Stream.of(answer.summary()), answer.table().stream()).toList();
  }

  private static String what(Difference kind, Verdict.Differ verdict) {
    if (verdict.base() instanceof Outcome.Rows base
        && verdict.equivalent() instanceof Outcome.Rows equivalent) {
      String subject = kind == Difference.OBJECT ? "reading everything" : "the query";
      if (kind == Difference.WRONG_ORDER) {
        return "the query gives the same rows in two orders, though its ORDER BY is total";
      } else if (base.rows().size() == equivalent.rows().size()) {
        return subject + " gives other values on the equivalent side than on the plain tables";
      }
      return String.format(
          "%s gives %s on the plain tables and %d on the equivalent side",
          subject, Words.count(base.rows().size(), "row"), equivalent.rows().size());
    }
    String side =
        verdict.base().isFault() && verdict.equivalent().isFault()
            ? "both sides"
            : verdict.failure().equals(Optional.of(verdict.base()))
                ? "the plain tables"
                : "the equivalent side";
    return switch (kind) {
      case CRASH -> "the engine crashes on " + side;
      case HANG -> "the query does not end on " + side;
      default -> "the engine raises an error on " + side;
    };
  }
}
