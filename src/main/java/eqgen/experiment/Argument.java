package eqgen.experiment;

import static java.util.stream.Collectors.joining;

import eqgen.core.Value;
import java.util.List;

/** The value of a bind parameter: one value, or for {@code IN (:ids)} a list of any length. */
public record Argument(List<Value> values, boolean list) {

  public String show() {
    return values.stream()
        .map(Value::show)
        .collect(joining(", ", list ? "(" : "", list ? ")" : ""));
  }
}
