package eqgen.check.page;

import eqgen.check.search.Case;
import eqgen.check.search.CheckResult;
import eqgen.check.search.Coverage;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.experiment.Argument;
import eqgen.input.check.Input;
import eqgen.input.check.LeftOut;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A check's result for scripts, on one line. */
public final class CheckJson {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private CheckJson() {}

  public static ObjectNode of(CheckResult result) {
    ObjectNode json = NODES.objectNode();
    Input culprit = result.culprit();
    json.put("verdict", Words.of(result.verdict()));
    json.put("message", result.explanation());
    json.put("seed", result.seed());
    if (culprit != null) {
      json.put("input", Words.of(culprit));
    }
    if (!result.engine().isEmpty()) {
      json.put("engine", result.engine()).put("cases", result.ran());
    }
    CheckResult.Witness witness = result.witness();
    if (witness != null) {
      Case shown = witness.smallest();
      json.put("case", shown.number());
      witness.inserts().stream().map(sql -> sql + ";").forEach(json.putArray("witness")::add);
      ObjectNode parameters = json.putObject("params");
      shown.parameters().forEach((name, argument) -> parameters.set(name, argument(argument)));
      for (Case.Grid side : List.of(shown.left(), shown.right())) {
        if (side.failure().isEmpty()) {
          json.set(side.name(), rows(side));
        } else {
          json.putNull(side.name()).put(side.name() + "_error", side.failure());
        }
        side.columns().forEach(json.putArray(side.name() + "_columns")::add);
      }
      ObjectNode tables = json.putObject("tables");
      shown.tables().forEach(table -> tables.set(table.name(), rows(table)));
    }
    Sequences.concat(result.notes(), CheckText.leftOut(result))
        .forEach(json.putArray("notes")::add);
    Coverage.Result coverage = result.coverage();
    if (coverage != null) {
      ArrayNode missed =
          json.putObject("coverage")
              .put("goals", coverage.goals())
              .put("reached", coverage.reached())
              .putArray("missed");
      for (Coverage.Missed goal : coverage.missed()) {
        missed.addObject().put("text", goal.text()).put("place", goal.place());
      }
    }
    ArrayNode leftOut = json.putArray("left_out");
    for (LeftOut part : result.leftOut()) {
      leftOut
          .addObject()
          .put("place", part.place())
          .put("statement", part.statement())
          .put("reason", part.reason());
    }
    if (!result.templates().isEmpty()) {
      ObjectNode templates = json.putObject("templates");
      result.templates().forEach(template -> templates.put(template.template(), template.value()));
    }
    return json;
  }

  private static JsonNode argument(Argument argument) {
    return argument.list() ? values(argument.values()) : value(argument.values().get(0));
  }

  private static ArrayNode rows(Case.Grid grid) {
    return NODES.arrayNode().addAll(grid.rows().stream().map(row -> values(row.values())).toList());
  }

  private static ArrayNode values(List<Value> values) {
    return NODES.arrayNode().addAll(values.stream().map(CheckJson::value).toList());
  }

  private static JsonNode value(Value value) {
    if (value instanceof Value.Null) {
      return NODES.nullNode();
    } else if (value instanceof Value.Int integer) {
      return NODES.numberNode(integer.value());
    } else if (value instanceof Value.Decimal decimal) {
      return NODES.numberNode(decimal.value());
    } else if (value instanceof Value.Real real && Double.isFinite(real.value())) {
      return NODES.numberNode(real.value());
    } else if (value instanceof Value.Bool truth) {
      return NODES.booleanNode(truth.value());
    }
    return NODES.stringNode(Value.bare(value));
  }
}
