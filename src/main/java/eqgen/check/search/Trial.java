package eqgen.check.search;

import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.experiment.Argument;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What both queries are run on. */
record Trial(Dataset data, Map<String, Argument> arguments) {
  Trial with(Dataset other) {
    return new Trial(other, arguments);
  }

  Trial with(String parameter, List<Value> values) {
    Map<String, Argument> changed = new LinkedHashMap<>(arguments);
    changed.computeIfPresent(parameter, (name, old) -> new Argument(values, old.list()));
    return new Trial(data, changed);
  }
}
