package eqgen.check.page;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import eqgen.check.search.Case;
import eqgen.check.search.CheckResult;
import eqgen.core.Bundle;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.Pair;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A check's result as HTML that loads nothing. The templates escape all that is put into them. */
public final class CheckHtml {
  private static final DefaultMustacheFactory TEMPLATES = new DefaultMustacheFactory("eqgen/check");
  private static final int SHOWN_ROWS = 100;
  private static final int SHOWN_CHARACTERS = 200;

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
    model.put(
        "facts",
        result.engine().isEmpty()
            ? ""
            : result.engine()
                + " · seed "
                + result.seed()
                + " · "
                + Words.count(result.ran(), "case")
                + " run"
                + terms(pair, settings));
    model.put("notes", Sequences.map(result.notes(), CheckHtml::withoutFlags));
    model.put(
        "leftOut",
        Sequences.map(result.leftOut(), statement -> Printable.line(statement.describe())));
    model.put("anyLeftOut", !result.leftOut().isEmpty());
    Optional.ofNullable(result.coverage())
        .filter(coverage -> coverage.goals() > 0)
        .ifPresent(
            coverage ->
                model.put(
                    "coverage",
                    Map.of(
                        "summary",
                        coverage.describe(),
                        "missed",
                        Sequences.map(
                            coverage.missed(),
                            goal -> Printable.line(goal.text() + " (" + goal.place() + ")")))));
    model.put("anyTemplates", !result.templates().isEmpty());
    model.put(
        "templates",
        result.templates().stream()
            .map(
                placed ->
                    Map.of(
                        "template",
                        placed.template(),
                        "value",
                        lines(placed.value()),
                        "source",
                        placed.source()))
            .toList());
    CheckResult.Witness witness = result.witness();
    if (witness != null) {
      Map<String, Object> smallest = model(witness.smallest(), SHOWN_ROWS);
      smallest.put("script", witness.script());
      model.put("witness", smallest);
    }
    model.put("anyCases", !result.cases().isEmpty());
    model.put("cases", Sequences.map(result.cases(), shown -> model(shown, SHOWN_ROWS)));
    return model;
  }

  private static Map<String, Object> model(Case shown, int rows) {
    Map<String, Object> model = new HashMap<>();
    model.put("number", shown.number());
    model.put("agreement", Words.of(shown.agreement()));
    model.put("size", Words.count(shown.tables().stream().mapToInt(Case.Grid::size).sum(), "row"));
    model.put("anyAnswer", shown.left().size() + shown.right().size() > 0);
    model.put("anyParameters", !shown.parameters().isEmpty());
    model.put("parameters", CheckText.parameters(shown));
    model.put("tables", Sequences.map(shown.tables(), table -> model(table.cut(rows), table)));
    model.put(
        "briefs",
        Stream.of(shown.left(), shown.right())
            .map(
                grid ->
                    grid.failure().isEmpty()
                        ? Words.count(grid.size(), "row")
                        : Ascii.truncate(grid.failure(), 40, "..."))
            .toList());
    model.put(
        "results",
        Sequences.map(
            shown.results(),
            pair ->
                Map.of(
                    "grids",
                    List.of(
                        model(pair.get(0).cut(rows), pair.get(1)),
                        model(pair.get(1).cut(rows), pair.get(0))))));
    return model;
  }

  private static Map<String, Object> model(Case.Grid grid, Case.Grid other) {
    return Map.of(
        "name",
        Printable.line(grid.name()),
        "summary",
        grid.summary(),
        "anyRows",
        !grid.rows().isEmpty(),
        "columns",
        Sequences.map(grid.columns(), Printable::line),
        "rows",
        Sequences.map(
            grid.rows(),
            row -> {
              Set<Integer> changed = other.changedCells(row);
              return Map.of(
                  "differs",
                  row.differs(),
                  "cells",
                  IntStream.range(0, row.values().size())
                      .mapToObj(
                          i ->
                              Map.of(
                                  "changed",
                                  changed.contains(i),
                                  "text",
                                  Ascii.truncate(
                                      row.values().get(i).show(),
                                      changed.contains(i) ? Integer.MAX_VALUE : SHOWN_CHARACTERS,
                                      "...")))
                      .toList());
            }));
  }
}
