package eqgen.check.page;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.base.Ascii;
import eqgen.check.CheckResult;
import eqgen.check.input.Input;
import eqgen.check.input.Pair;
import eqgen.check.search.Case;
import eqgen.core.Bundle;
import eqgen.core.Printable;
import eqgen.core.Words;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A check's result as HTML that loads nothing. The templates escape all that is put into them. */
public final class CheckHtml {
  private static final DefaultMustacheFactory TEMPLATES = new DefaultMustacheFactory("eqgen/check");
  private static final int SHOWN_ROWS = 100;
  private static final int SHOWN_CHARACTERS = 200;

  private CheckHtml() {}

  /** A whole page: the inputs, and the result. */
  public static String page(Pair pair, CheckResult result) {
    Map<String, Object> model = model(result);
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
  static String fragment(CheckResult result) {
    return render("result.html", model(result));
  }

  static String render(String template, Map<String, Object> model) {
    return TEMPLATES.compile(template).execute(new StringWriter(), model).toString();
  }

  private static String lines(String text) {
    return text.strip().replace("\t", "    ").lines().map(Printable::line).collect(joining("\n"));
  }

  private static Map<String, Object> model(CheckResult result) {
    Map<String, Object> model = new HashMap<>();

    model.put("verdict", Words.of(result.verdict()));
    model.put("message", Printable.line(result.explanation()));
    model.put(
        "facts",
        result.engine().isEmpty()
            ? ""
            : result.engine()
                + " · seed "
                + result.seed()
                + " · "
                + Words.count(result.ran(), "case")
                + " run");
    model.put("notes", result.notes().stream().map(Printable::line).toList());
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
      Map<String, Object> smallest = model(witness.smallest().cut(SHOWN_ROWS));
      smallest.put("anyInserts", !witness.inserts().isEmpty());
      smallest.put(
          "inserts", witness.inserts().stream().map(sql -> sql + ";").collect(joining("\n")));
      model.put("witness", smallest);
    }
    model.put("anyCases", !result.cases().isEmpty());
    model.put("cases", result.cases().stream().map(CheckHtml::model).toList());
    return model;
  }

  private static Map<String, Object> model(Case shown) {
    Map<String, Object> model = new HashMap<>();
    model.put("number", shown.number());
    model.put("agreement", Words.of(shown.agreement()));
    model.put("size", Words.count(shown.tables().stream().mapToInt(Case.Grid::size).sum(), "row"));
    model.put("anyParameters", !shown.parameters().isEmpty());
    model.put("parameters", CheckText.parameters(shown));
    model.put("tables", shown.tables().stream().map(CheckHtml::model).toList());
    model.put("results", List.of(model(shown.left()), model(shown.right())));
    return model;
  }

  private static Map<String, Object> model(Case.Grid grid) {
    return Map.of(
        "name", Printable.line(grid.name()),
        "summary", grid.summary(),
        "brief",
            grid.failure().isEmpty()
                ? Words.count(grid.size(), "row")
                : Ascii.truncate(grid.failure(), 40, "..."),
        "anyRows", !grid.rows().isEmpty(),
        "columns", grid.columns().stream().map(Printable::line).toList(),
        "rows",
            grid.rows().stream()
                .map(
                    row ->
                        Map.of(
                            "differs",
                            row.differs(),
                            "cells",
                            row.values().stream()
                                .map(value -> Ascii.truncate(value.show(), SHOWN_CHARACTERS, "..."))
                                .toList()))
                .toList());
  }
}
