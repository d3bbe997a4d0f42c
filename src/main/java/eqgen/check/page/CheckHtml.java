package eqgen.check.page;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import eqgen.check.search.Case;
import eqgen.check.search.CheckResult;
import eqgen.check.search.Coverage;
import eqgen.core.Bundle;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.Pair;
import eqgen.input.check.room.Templates;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A check's result as HTML that loads nothing. The templates escape all that is put into them. */
public final class CheckHtml {
  private static final DefaultMustacheFactory TEMPLATES = new DefaultMustacheFactory("eqgen/check");
  private static final int SHOWN_ROWS = 100;
  private static final int SHOWN_CHARACTERS = 200;

  /** A {@link Case.Grid} as its template reads it. */
  record Grid(String name, String summary, boolean anyRows, List<String> columns, List<Row> rows) {}

  record Row(boolean differs, List<Cell> cells) {}

  record Cell(boolean changed, String text) {}

  private CheckHtml() {}

  /** A whole page: the inputs, and the result. */
  public static String page(Pair pair, CheckResult result, CheckSettings settings) {
    Map<String, Object> model = model(pair, result, settings);
    model.put("standalone", true);
    model.put("anyMigration", !pair.migration().isBlank());
    model.put("migration", lines(pair.migration()));
    model.put(
        "queries",
        Stream.of(Input.LEFT, Input.RIGHT)
            .map(input -> Map.of("name", Words.of(input), "text", lines(pair.text(input))))
            .toList());
    model.put("schema", lines(pair.schema()));
    model.put("version", Bundle.version());
    return render("report.html", model);
  }

  /** The result alone, to go into the page that is served. */
  static String fragment(Pair pair, CheckResult result, CheckSettings settings) {
    return render("result.html", model(pair, result, settings));
  }

  static String render(String template, Map<String, Object> model) {
    return TEMPLATES.compile(template).execute(new StringWriter(), model).toString();
  }

  private static String lines(String text) {
    return text.strip().replace("\t", "    ").lines().map(Printable::line).collect(joining("\n"));
  }

  /** A page has boxes to tick, and no command line. */
  static String withoutFlags(String message) {
    return Printable.line(message)
        .replace("--ignore-order", "\"ignore order\"")
        .replace("--match-names", "\"match names\"")
        .replace("--ignore-row-counts", "\"ignore row counts\"")
        .replace("--writes", "\"writes\"")
        .replace(" --set gives the check your own.", "")
        .replace("--cases", "cases")
        .replace("--rows", "rows")
        .replace("--timeout", "the time-out");
  }

  private static String terms(Pair pair, CheckSettings settings) {
    return Streams.concat(
            Stream.of(
                pair.migration().isBlank() ? "" : "the right query runs after the migration",
                settings.terms().ignoreRowCounts() ? "row counts are ignored" : "",
                settings.ignoreOrder() ? "the order of rows is ignored" : "",
                settings.matchNames() ? "column names must match" : "",
                settings.terms().writes() ? "the tables that they leave are compared" : "",
                settings.rows() == null ? "" : "at most " + settings.rows() + " rows a table"),
            settings.terms().settings().stream(),
            settings.terms().ignoredColumns().stream().map(column -> "without " + column),
            settings.terms().assumptions().stream().map(assumption -> "assuming " + assumption))
        .filter(term -> !term.isEmpty())
        .map(term -> " \u00B7 " + Printable.line(term))
        .collect(joining());
  }

  private static Map<String, Object> model(Pair pair, CheckResult result, CheckSettings settings) {
    Map<String, Object> model = new HashMap<>();

    model.put("verdict", Words.of(result.verdict()));
    model.put("message", withoutFlags(result.explanation()));
    String ran = Words.count(result.ran(), "case") + " run" + terms(pair, settings);
    String facts = result.engine() + " · seed " + result.seed() + " · " + ran;
    model.put("facts", result.engine().isEmpty() ? "" : facts);
    model.put("notes", Sequences.map(result.notes(), CheckHtml::withoutFlags));
    model.put(
        "leftOut",
        Sequences.map(result.leftOut(), statement -> Printable.line(statement.describe())));
    model.put("anyLeftOut", !result.leftOut().isEmpty());
    Coverage.Result coverage = result.coverage();
    if (coverage != null && coverage.goals() > 0) {
      List<String> missed =
          Sequences.map(coverage.missed(), goal -> Printable.line(goal.describe()));
      model.put("coverage", Map.of("summary", coverage.describe(), "missed", missed));
    }
    model.put("anyTemplates", !result.templates().isEmpty());
    model.put(
        "templates",
        Sequences.map(
            result.templates(),
            own -> new Templates.Placed(own.template(), lines(own.value()), own.source())));
    CheckResult.Witness witness = result.witness();
    if (witness != null) {
      Map<String, Object> smallest = model(witness.smallest());
      smallest.put("script", witness.script());
      model.put("witness", smallest);
    }
    model.put("anyCases", !result.cases().isEmpty());
    model.put("cases", Sequences.map(result.cases(), CheckHtml::model));
    return model;
  }

  private static Map<String, Object> model(Case shown) {
    Map<String, Object> model = new HashMap<>();
    model.put("number", shown.number());
    model.put("agreement", Words.of(shown.agreement()));
    model.put("size", Words.count(shown.tables().stream().mapToInt(Case.Grid::size).sum(), "row"));
    model.put("anyAnswer", shown.left().size() + shown.right().size() > 0);
    model.put("anyParameters", !shown.parameters().isEmpty());
    model.put("parameters", CheckText.parameters(shown));
    model.put("tables", Sequences.map(shown.tables(), table -> grid(table, table)));
    model.put("briefs", List.of(brief(shown.left()), brief(shown.right())));
    model.put("results", Sequences.map(shown.results(), pair -> beside(pair.get(0), pair.get(1))));
    return model;
  }

  private static String brief(Case.Grid grid) {
    return grid.failure().isEmpty()
        ? Words.count(grid.size(), "row")
        : Ascii.truncate(grid.failure(), 40, "...");
  }

  private static Map<String, List<Grid>> beside(Case.Grid left, Case.Grid right) {
    return Map.of("grids", List.of(grid(left, right), grid(right, left)));
  }

  private static Grid grid(Case.Grid whole, Case.Grid other) {
    Case.Grid grid = whole.cut(SHOWN_ROWS);
    return new Grid(
        Printable.line(grid.name()),
        grid.summary(),
        !grid.rows().isEmpty(),
        Sequences.map(grid.columns(), Printable::line),
        Sequences.map(grid.rows(), row -> row(row, other.changedCells(row))));
  }

  private static Row row(Case.Row row, Set<Integer> changed) {
    List<Cell> cells = new ArrayList<>();
    for (Value value : row.values()) {
      boolean whole = changed.contains(cells.size());
      cells.add(
          new Cell(
              whole, whole ? value.show() : Ascii.truncate(value.show(), SHOWN_CHARACTERS, "...")));
    }
    return new Row(row.differs(), cells);
  }
}
