package eqgen.data.schema;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A schema as a project saves it, as one script: a file, or a folder of migrations in the order in
 * which their tool runs them.
 *
 * @param firstLines the files, by the line of the script at which each begins
 */
public record SavedSchema(String text, NavigableMap<Integer, Path> firstLines) {
  private static final Pattern DOWN_FILE =
      Pattern.compile("(?i)(.*[._-])?(down|undo|rollback)\\.sql|U\\d.*__.*");
  private static final Pattern DOWN_PART =
      Pattern.compile(
          "(?ims)^--\\s*(\\+goose down|migrate:down|\\+migrate down|//@undo|!downs|-- create above"
              + " / drop below).*");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern LINE = Pattern.compile("(?<=^|: |\\()line (\\d{1,9})");

  public static SavedSchema read(List<Path> paths) {
    List<Path> files =
        paths.stream()
            .flatMap(path -> Files.isDirectory(path) ? migrations(path).stream() : Stream.of(path))
            .toList();
    NavigableMap<Integer, Path> firstLines = new TreeMap<>();
    StringBuilder text = new StringBuilder();
    int line = 1;
    for (Path file : files) {
      String own =
          DOWN_PART.matcher(TextFiles.read(file).replaceFirst("^\uFEFF", "")).replaceFirst("");
      // A file may end in a comment, or without its last semicolon.
      own = files.size() == 1 ? own : own + "\n;\n";
      firstLines.put(line, file);
      line += CharMatcher.is('\n').countIn(own);
      text.append(own);
    }
    return new SavedSchema(text.toString(), firstLines);
  }

  private static List<Path> migrations(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      List<Path> files = all.filter(Files::isRegularFile).toList();
      // SQLDelight's .sq files hold the whole schema, and its .sqm files only lead up to that.
      String ending =
          Stream.of(".sq", ".sqm")
              .filter(end -> Sequences.any(files, file -> name(file).endsWith(end)))
              .findFirst()
              .orElse(".sql");
      List<Path> wanted =
          Sequences.filter(
              files,
              file ->
                  name(file).toLowerCase(Locale.ROOT).endsWith(ending)
                      && !DOWN_FILE.matcher(name(file)).matches());
      if (wanted.isEmpty()) {
        throw new BadInputException(folder + ": there is no .sql file in this folder");
      }
      return wanted.stream()
          .sorted(Comparator.comparing(file -> place(folder.relativize(file))))
          .toList();
    } catch (IOException e) {
      throw new BadInputException("cannot read the folder " + folder + ": " + TextFiles.reason(e));
    }
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  /**
   * Numbers count by their value, so V2 comes before V10. Flyway goes by the version alone,
   * whatever the folder, and runs its R files last.
   */
  private static String place(Path file) {
    String name = name(file);
    String key =
        name.matches("[VB]\\d.*__.*")
            ? name.substring(1, name.indexOf("__")).replace('_', '.')
            : name.startsWith("R__") ? "\uFFFF" + name : file.toString();
    return NUMBER.matcher(key).replaceAll(number -> Strings.padStart(number.group(), 30, '0'));
  }

  /** The message, with each line of the script that it names as a line of a file. */
  public String located(String message) {
    return firstLines.size() < 2
        ? message
        : LINE.matcher(message)
            .replaceAll(
                match -> {
                  int line = Integer.parseInt(match.group(1));
                  Map.Entry<Integer, Path> file =
                      Objects.requireNonNullElse(
                          firstLines.floorEntry(line), firstLines.firstEntry());
                  return Matcher.quoteReplacement(
                      file.getValue() + ", line " + (line - file.getKey() + 1));
                });
  }
}
