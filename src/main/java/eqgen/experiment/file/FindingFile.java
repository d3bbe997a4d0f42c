package eqgen.experiment.file;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.experiment.SideName;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A finding or a case, as the script that docs/findings.md describes.
 *
 * @param header its comments by key: the text after the colon, then the indented lines under it
 */
public record FindingFile(
    Map<String, List<String>> header,
    List<String> base,
    List<String> reset,
    List<String> equivalent,
    String query) {
  static final int FORMAT = 1;

  /** The value of a header, or the empty string. */
  public String get(String key) {
    return header.getOrDefault(key, List.of("")).get(0);
  }

  /** The indented lines under a header. */
  public List<String> block(String key) {
    return header.getOrDefault(key, List.of("")).stream().skip(1).toList();
  }

  public Answer answer(SideName side) {
    String key = Words.of(side) + " answer";
    return Answer.parse(get(key), block(key));
  }

  /** The items of a comma-separated header. */
  public List<String> list(String key) {
    return get(key).equals("none")
        ? List.of()
        : Splitter.on(", ").omitEmptyStrings().splitToList(get(key));
  }

  /** This file with one more header, after the others. */
  public FindingFile with(String key, String value) {
    Map<String, List<String>> more = new LinkedHashMap<>(header);
    more.put(key, List.of(value));
    return new FindingFile(more, base, reset, equivalent, query);
  }

  public static FindingFile read(Path file) {
    String text = TextFiles.read(file);
    try {
      return FindingParser.parse(text);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
  }

  public String print() {
    StringBuilder text = new StringBuilder(Printable.comment("eqgen finding, format " + FORMAT));
    header.forEach(
        (key, lines) -> {
          text.append(Printable.comment(key + ": " + lines.get(0)));
          lines.stream().skip(1).forEach(line -> text.append(Printable.comment("  " + line)));
        });
    return text + script();
  }

  /** The statements, under the comments that mark their sections. */
  public String script() {
    return section("base", base)
        + section("query", List.of(query))
        + section("reset", reset)
        + section("equivalent", equivalent)
        + section("query", List.of(query));
  }

  private static String section(String name, List<String> statements) {
    return statements.stream()
        .map(sql -> sql + ";\n")
        .collect(joining("", "-- [" + name + "]\n", ""));
  }
}
