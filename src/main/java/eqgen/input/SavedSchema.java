package eqgen.input;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import eqgen.core.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A schema as a project saves it, as one script: a file, or a folder of migrations in the order in
 * which their tool runs them.
 *
 * @param firstLines the files, by the line of the script at which each begins
 * @param skipped the files and parts that the tool would not run on a new database
 */
public record SavedSchema(
    String text, NavigableMap<Integer, Path> firstLines, List<Skipped> skipped) {
  /**
   * The lines by which goose, dbmate, sql-migrate, Play, MyBatis and tern begin a part of a file.
   */
  private static final Pattern PART =
      Pattern.compile(
          "(?i)(?:--|#)[-\\s]*(?:(?<up>\\+goose\\s+up|migrate:up|\\+migrate\\s+up|!ups)|\\+goose\\s+down|migrate:down|\\+migrate\\s+down|//\\s*@undo|!downs|create"
              + " above / drop below)\\b.*");

  private static final Pattern DELIMITER = Pattern.compile("(?im)^\\s*delimiter\\s");
  private static final Pattern LINE = Pattern.compile("(?<=^|: |\\()line (\\d{1,9})");

  /** A file, or a part of one from some line on, and why it is not run. */
  public record Skipped(String place, String reason) {}

  public static SavedSchema of(String text) {
    return new SavedSchema(text, new TreeMap<>(), List.of());
  }

  public static SavedSchema read(List<Path> paths) {
    List<Skipped> skipped = new ArrayList<>();
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      files.addAll(
          Files.isDirectory(path) ? MigrationFolder.inOrder(path, skipped::add) : List.of(path));
    }
    NavigableMap<Integer, Path> firstLines = new TreeMap<>();
    StringBuilder text = new StringBuilder();
    int line = 1;
    for (Path file : files) {
      String own = upParts(file, skipped::add);
      // A file may end in a comment, without its last semicolon, or under another delimiter.
      own +=
          files.size() == 1 ? "" : DELIMITER.matcher(own).find() ? "\n;\nDELIMITER ;\n" : "\n;\n";
      firstLines.put(line, file);
      line += CharMatcher.is('\n').countIn(own);
      text.append(own);
    }
    return new SavedSchema(text.toString(), firstLines, List.copyOf(skipped));
  }

  /** The file with its down parts blanked. Each line keeps its number. */
  private static String upParts(Path file, Consumer<Skipped> skipped) {
    List<String> lines = new ArrayList<>();
    boolean up = true;
    for (String line : Splitter.on('\n').split(TextFiles.read(file).replaceFirst("^\uFEFF", ""))) {
      Matcher marker = PART.matcher(line.strip());
      if (marker.matches()) {
        up = marker.group("up") != null;
        if (!up) {
          skipped.accept(
              new Skipped(file + ", line " + (lines.size() + 1), "this part undoes the migration"));
        }
      }
      // The last statement of a part may lack its semicolon.
      lines.add(marker.matches() ? ";" : up ? line : "");
    }
    return String.join("\n", lines);
  }

  /** The message, with each line of the script that it names as a line of a file. */
  public String located(String message) {
    return firstLines.size() < 2
        ? message
        : LINE.matcher(message)
            .replaceAll(match -> Matcher.quoteReplacement(place(Integer.parseInt(match.group(1)))));
  }

  private String place(int line) {
    Map.Entry<Integer, Path> file =
        Objects.requireNonNullElse(firstLines.floorEntry(line), firstLines.firstEntry());
    return file.getValue() + ", line " + (line - file.getKey() + 1);
  }
}
