package eqgen.finding.export;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.experiment.Difference;
import eqgen.experiment.Directive;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A finding as a maintainer wants it: one database, one query, the answer expected and the answer
 * given. Our own names become t, a and b.
 *
 * @param cures the switches that change the wrong side's answer
 * @param wrong what the wrong side runs; the equivalent side, if that is not known
 * @param other what the other side runs
 * @param otherAnswer what the other side gives
 * @param otherIsRight whether that is known to be the right answer
 */
public record Bug(
    FindingFile file,
    String title,
    List<String> cures,
    List<String> wrong,
    List<String> other,
    Answer actual,
    Answer otherAnswer,
    boolean otherIsRight) {
  private static final Pattern OUR_NAME =
      Pattern.compile("(?i)\\b(t\\d*__\\w+|t\\d+|c_[a-z_]+\\d*)\\b");
  private static final Pattern QUOTED =
      Pattern.compile("(?s)'[^']*+'|\"[^\"]*+\"|`[^`]*+`|(\\$\\w*\\$).*?\\1");
  private static final Pattern WORD = Pattern.compile("\\w+");

  public static Bug of(FindingFile original, WrongSide side) {
    FindingFile file =
        withPlainNames(original, side == WrongSide.BASE ? SideName.BASE : SideName.EQUIVALENT);
    SideName wrong = shownSide(file, side);
    SideName other = wrong.other();
    FindingFile.Section own = file.section(wrong);
    FindingFile.Section shown = file.answer(wrong).isFailure() ? own.withoutFiller() : own;
    return new Bug(
        file,
        Title.of(file, side),
        cures(file, wrong),
        shown.all(),
        file.section(other).all(),
        file.answer(wrong),
        file.answer(other),
        (side == WrongSide.BASE || side == WrongSide.EQUIVALENT)
            && shown.equals(own)
            && file.answer(other).summary().matches("\\d+ row.*"));
  }

  /**
   * The wrong side, or the equivalent one if that is not known. Of two sides that both fail, the
   * plain tables are the simpler.
   */
  static SideName shownSide(FindingFile file, WrongSide side) {
    return side == WrongSide.BASE
            || (side == WrongSide.BOTH && file.answer(SideName.BASE).isFailure())
        ? SideName.BASE
        : SideName.EQUIVALENT;
  }

  /**
   * The switches that make this side right. The others end the difference only by making the other
   * side wrong too.
   */
  static List<String> cures(FindingFile file, SideName wrong) {
    return file.blame().stream()
        .filter(blame -> blame.changes() != WrongSide.of(wrong.other()))
        .map(Blame::name)
        .toList();
  }

  private static FindingFile withPlainNames(FindingFile file, SideName first) {
    String script =
        String.join(
            "\n",
            Iterables.concat(
                file.section(first).all(), file.base().all(), file.equivalent().all()));
    Set<String> taken = matches(WORD, script).collect(toCollection(HashSet::new));
    Set<String> quoted = namesInValues(file);
    Map<String, String> names = new HashMap<>();
    for (String name :
        matches(OUR_NAME, script).distinct().filter(own -> !quoted.contains(own)).toList()) {
      String letters =
          name.startsWith("c_")
              ? "abcdefh"
              : script.matches("(?s).*INDEX " + name + " .*") ? "ijm" : "tuvwxyz";
      letters
          .chars()
          .mapToObj(Character::toString)
          .filter(taken::add)
          .findFirst()
          .ifPresent(plain -> names.put(name, plain));
    }
    UnaryOperator<String> renamed =
        text -> OUR_NAME.matcher(text).replaceAll(name -> plainName(name.group(), names));
    UnaryOperator<FindingFile.Section> section =
        own ->
            new FindingFile.Section(
                Sequences.map(own.setup(), renamed), Sequences.map(own.queries(), renamed));
    return new FindingFile(
        new LinkedHashMap<>(
            Maps.transformValues(file.header(), lines -> Sequences.map(lines, renamed))),
        section.apply(file.base()),
        Sequences.map(file.reset(), renamed),
        section.apply(file.equivalent()));
  }

  /**
   * What looks like one of our names in a string or an answer may be data, or may be the name of a
   * table. Either way the test stays right if nothing of that name is renamed.
   */
  private static Set<String> namesInValues(FindingFile file) {
    Stream<String> strings =
        Sequences.concat(file.base().all(), file.equivalent().all()).stream()
            .map(line -> Directive.of(line).isPresent() ? Directive.argument(line) : line)
            .flatMap(line -> QUOTED.matcher(line).results().map(MatchResult::group));
    Stream<String> cells =
        Stream.of(SideName.values()).flatMap(side -> file.answer(side).table().stream());
    return Stream.concat(strings, cells).flatMap(text -> matches(OUR_NAME, text)).collect(toSet());
  }

  /** In lower case. */
  private static Stream<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group().toLowerCase(Locale.ROOT));
  }

  /** A name in another letter case may be the very point, so it gets a capital letter. */
  private static String plainName(String name, Map<String, String> names) {
    String plain = names.get(name.toLowerCase(Locale.ROOT));
    return plain == null ? name : names.containsKey(name) ? plain : plain.toUpperCase(Locale.ROOT);
  }

  /** Empty if no side is known to be right. */
  Optional<Answer> expected() {
    return otherIsRight ? Optional.of(otherAnswer) : Optional.empty();
  }

  List<String> setup() {
    return wrong.subList(0, wrong.size() - 1);
  }

  String query() {
    return Sequences.last(wrong);
  }

  /** Whether the answers are the number of rows that the last statement changed. */
  boolean countsRows() {
    return !setup().isEmpty() && Directive.COUNT.is(Sequences.last(setup()));
  }

  /** Whether the query gives an answer, and only the other side can say that it is wrong. */
  boolean needsBothSides() {
    return !otherIsRight && !actual.isFailure();
  }

  boolean isOrdered() {
    return file.is(Difference.WRONG_ORDER);
  }

  /** It shows only on some runs. */
  boolean needsALoop() {
    return file.has(Headers.INTERMITTENT);
  }

  /** A name for the test, the same for each export of the file. */
  public String name() {
    return "eqgen_" + Words.digest(file.script());
  }
}
