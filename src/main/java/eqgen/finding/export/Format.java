package eqgen.finding.export;

import eqgen.core.BadInputException;
import eqgen.core.Words;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.util.Map;

/** The forms in which a finding can be exported. */
public enum Format {
  SQL,
  MARKDOWN,
  SQLLOGICTEST,
  TCL,
  PG_REGRESS,
  MYSQLTEST;

  /**
   * The files of the export, by name. A runner that keeps its expected output apart has a second.
   *
   * @throws BadInputException if the case has a step that the format cannot say
   */
  public Map<String, String> files(Bug bug) {
    String name = bug.name();
    return switch (this) {
      case SQL -> Map.of(name + ".sql", ForPeople.script(bug));
      case MARKDOWN -> Map.of(name + ".md", ForPeople.report(bug));
      case SQLLOGICTEST -> Map.of(name + ".test", SqlLogicTestWriter.of(new Regression(bug, this)));
      case TCL -> Map.of(name + ".test", TclWriter.of(new Regression(bug, this)));
      case PG_REGRESS ->
          Transcript.forPsql(new Regression(bug, this))
              .files("sql/" + name + ".sql", "expected/" + name + ".out");
      case MYSQLTEST ->
          Transcript.forMysqltest(new Regression(bug, this))
              .files("t/" + name + ".test", "r/" + name + ".result");
    };
  }

  /** The file, naming Markdown as its test format if the one that it names cannot hold its case. */
  public static FindingFile withUsableTestFormat(FindingFile file) {
    try {
      Words.parse(Format.class, file.get(Headers.TEST_FORMAT))
          .ifPresent(format -> format.files(Bug.of(file, file.wrongSide())));
      return file;
    } catch (BadInputException cannotSay) {
      return file.with(Headers.TEST_FORMAT, Words.of(MARKDOWN));
    }
  }

  /** All of them as one text, which runs as the first does: the second follows as comments. */
  public String text(Bug bug) {
    String mark = this == MYSQLTEST ? "# " : "-- ";
    StringBuilder text = new StringBuilder();
    files(bug)
        .forEach(
            (name, content) -> {
              if (text.isEmpty()) {
                text.append(content);
              } else {
                text.append("\n" + mark + "Expected, as " + name + ":\n");
                content.lines().forEach(line -> text.append((mark + line).stripTrailing() + "\n"));
              }
            });
    return text.toString();
  }
}
