package eqgen.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.core.TextFiles;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One call of the command line in this JVM, on real engines in real worker processes. */
public record Eqgen(int exit, String out, String err) {
  static final String OLD_SQLITE =
      Path.of(System.getProperty("old.drivers", "target/old-drivers"), "sqlite-jdbc-3.28.0.jar")
          .toString();

  /** Each string is split at its spaces; any other argument is passed whole. */
  public static Eqgen run(Object... arguments) {
    String[] args =
        Arrays.stream(arguments)
            .flatMap(
                argument ->
                    argument instanceof String text
                        ? Splitter.on(' ').splitToStream(text)
                        : Stream.of(argument.toString()))
            .toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit = Main.run(new PrintWriter(out, true), new PrintWriter(err, true), args);
    return new Eqgen(exit, out.toString(), err.toString());
  }

  static Path oldSqlite() {
    return Path.of(OLD_SQLITE);
  }

  public static Path write(Path folder, String name, String text) {
    TextFiles.createFolder(folder);
    TextFiles.write(folder.resolve(name), text);
    return folder.resolve(name);
  }

  public Eqgen exitsWith(int code) {
    assertThat(exit).as(out + err).isEqualTo(code);
    return this;
  }

  Path folder() {
    Matcher line = Pattern.compile("(?m)^run dir  : (.*)$").matcher(out);
    assertThat(line.find()).as(out + err).isTrue();
    return Path.of(line.group(1));
  }

  public JsonNode summary() {
    return summaryIn(folder());
  }

  static JsonNode summaryIn(Path folder) {
    return JsonMapper.shared().readTree(TextFiles.read(folder.resolve("summary.json")));
  }

  public long count(String field) {
    return summary().get(field).asLong();
  }

  public String log(int round) {
    return TextFiles.read(folder().resolve("round" + round + ".log"));
  }

  /** The logs of the first rounds, as one text. */
  String logs(int rounds) {
    return IntStream.range(0, rounds).mapToObj(this::log).collect(joining());
  }

  List<String> queries(int round) {
    return log(round).lines().filter(line -> !line.startsWith("--")).toList();
  }

  public List<Path> findings() {
    return TextFiles.sqlFiles(folder().resolve("findings"));
  }
}
