package eqgen.check.search;

import static java.util.stream.Collectors.joining;

import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dataset;
import eqgen.data.RowLoader;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.experiment.Argument;
import eqgen.input.check.ParameterBinder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The right side of a port: another engine, which gets the left side's rows in its own tables.
 * Tables and columns are matched by name, in any letter case.
 */
public final class PortedSide {
  private static final Outcome REFUSED =
      new Outcome.Failure(ErrorClass.DRIVER, "the right schema does not take these rows");

  private static final JsonMapper JSON =
      JsonMapper.builder().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS).build();

  private final DeclaredSchema from;
  private final DeclaredSchema to;
  private final SchemaRules rules;
  private final RowLoader loader;
  private final ParameterBinder binder;
  private @Nullable Dataset loaded;

  public PortedSide(
      DeclaredSchema from,
      DeclaredSchema to,
      SchemaRules rules,
      RowLoader loader,
      ParameterBinder binder) {
    this.from = from;
    this.to = to;
    this.rules = rules;
    this.loader = loader;
    this.binder = binder;
    for (DeclaredTable table : to.tables()) {
      for (DeclaredColumn column : Sequences.filter(table.columns(), own -> !own.generated())) {
        if (from.find(table.name()).flatMap(twin -> twin.column(column.name())).isEmpty()) {
          String name = table.name() + "." + column.name();
          throw new BadInputException(
              "the left schema has no " + name + ", so there are no values for it");
        }
      }
    }
  }

  Outcome ask(String query, Map<String, Argument> arguments, Dataset data, Duration timeout) {
    if (!data.equals(loaded) && !loader.loadAll(ported(data))) {
      loaded = null;
      return REFUSED;
    }
    Outcome outcome = binder.run(query, arguments, timeout);
    loaded = outcome instanceof Outcome.Rows ? data : null;
    return outcome;
  }

  private Dataset ported(Dataset data) {
    Map<String, List<List<Value>>> tables = new LinkedHashMap<>();
    for (DeclaredTable table : to.tables()) {
      DeclaredTable twin = from.find(table.name()).orElseThrow();
      tables.put(
          table.name(), Sequences.map(data.rows(twin.name()), row -> ported(row, twin, table)));
    }
    return new Dataset(tables);
  }

  private List<Value> ported(List<Value> row, DeclaredTable twin, DeclaredTable table) {
    List<Value> values = new ArrayList<>();
    for (DeclaredColumn column : table.columns()) {
      Value value = column.generated() ? Value.NULL : row.get(twin.indexOf(column.name()));
      values.add(new ColumnDomain(column, rules).fit(value).orElse(value));
    }
    return values;
  }

  /**
   * Drivers give dates, times and the like in their own classes, so those are compared as their
   * text. JSON is compared by value.
   */
  static Outcome comparable(Outcome outcome) {
    return outcome instanceof Outcome.Rows answer
        ? new Outcome.Rows(
            Sequences.map(answer.rows(), row -> Sequences.map(row, PortedSide::comparable)))
        : outcome;
  }

  private static Value comparable(Value value) {
    if (!(value instanceof Value.Other || value instanceof Value.Text)) {
      return value;
    }
    String text = value instanceof Value.Other other ? other.text() : Value.bare(value);
    if (text.startsWith("{") || text.startsWith("[")) {
      try {
        return new Value.Text(canonical(JSON.readTree(text)));
      } catch (JacksonException notJson) {
        return new Value.Text(text);
      }
    }
    return value instanceof Value.Text
        ? value
        : new Value.Text(
            text.replaceFirst("^(\\d{4}-\\d\\d-\\d\\d)T(\\d\\d:\\d\\d)$", "$1 $2:00")
                .replaceFirst("^(\\d{4}-\\d\\d-\\d\\d)T", "$1 "));
  }

  /**
   * Engines differ in the spacing of JSON, in the order of its keys, and in how they write a
   * number.
   */
  private static String canonical(JsonNode node) {
    if (node.isObject()) {
      return node.propertyStream()
          .map(
              member ->
                  JSON.writeValueAsString(member.getKey()) + ": " + canonical(member.getValue()))
          .sorted()
          .collect(joining(", ", "{", "}"));
    }
    return node.isArray()
        ? node.valueStream().map(PortedSide::canonical).collect(joining(", ", "[", "]"))
        : node.isNumber() ? node.decimalValue().stripTrailingZeros().toString() : node.toString();
  }

  public void clear() {
    loader.clear();
  }
}
