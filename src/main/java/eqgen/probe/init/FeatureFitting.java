package eqgen.probe.init;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import eqgen.core.Sequences;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.experiment.worker.WorkerPool;
import eqgen.probe.CapabilityProbe;
import eqgen.sql.Form;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Gives each portable builder and query feature that the engine refuses another spelling, or turns
 * it off with the reason.
 */
record FeatureFitting(WorkerPool pool, Candidates candidates, Draft draft) {

  /** The section of the YAML that holds a feature such as "clause left-join". */
  static String section(String key, Dialect dialect) {
    String name = CapabilityProbe.feature(key);
    return key.startsWith("function ")
        ? dialect.workload().forms().stream()
            .filter(form -> form.name().equals(name))
            .map(form -> form.role().section())
            .findFirst()
            .orElseThrow()
        : Sequences.any(dialect.workload().clauses(), clause -> clause.name().equals(name))
            ? "clauses"
            : "chances";
  }

  /** Tries all again until the engine takes what is left. */
  void run() {
    draft.save().builders().forEach(this::separateChoices);
    Map<String, Iterator<String>> untried = new HashMap<>();
    Map<String, String> firstRefusals = new HashMap<>();
    Set<String> respelled = new HashSet<>();
    for (boolean changed = true; changed; ) {
      Dialect dialect = draft.save();
      CapabilityProbe.Result accepted = CapabilityProbe.of(dialect, pool);
      keepAcceptedSpellings(accepted);
      changed = false;
      for (Map.Entry<String, CapabilityProbe.Omission> entry : accepted.omitted().entrySet()) {
        String key = entry.getKey();
        String name = CapabilityProbe.feature(key);
        if (key.startsWith("function ") || key.startsWith("clause ")) {
          String section = section(key, dialect);
          firstRefusals.putIfAbsent(key, reason(entry.getValue()));
          changed = true;
          List<String> others =
              candidates.spellings().getOrDefault(section, Map.of()).getOrDefault(name, List.of());
          Iterator<String> spellings = untried.computeIfAbsent(key, unseen -> others.iterator());
          if (spellings.hasNext()) {
            draft.set(spellings.next(), section, name, "sql");
          } else {
            draft.turnOff(section, name, requireNonNull(firstRefusals.get(key)));
          }
        }
      }
      for (BuilderDefinition builder : dialect.builders()) {
        changed |= fit(builder, accepted, respelled);
      }
    }
    Dialect fitted = draft.save();

    if (fitted.builder("temp-view").weight() == 0 && fitted.builder("temp-copy").weight() > 0) {
      draft.turnOff(
          "builders", "temp-copy", "it has no temporary views to stack on a temporary table");
    }
  }

  private static String reason(CapabilityProbe.Omission omission) {
    return "it says " + omission.failure().firstLine() + " to " + omission.statement();
  }

  /** Of {@code {trim | ltrim | rtrim}}, the dialect keeps those that the engine has. */
  private void keepAcceptedSpellings(CapabilityProbe.Result accepted) {
    for (Form form : accepted.dialect().workload().forms()) {
      if (accepted.omitted().containsKey(CapabilityProbe.SPELLING + form.name())) {
        draft.set(form.sql(), form.role().section(), form.name(), "sql");
      }
    }
  }

  /** As variants, the choices of {@code each: "{a + 0 | ~(~a)}"} are tried and kept one by one. */
  private void separateChoices(BuilderDefinition builder) {
    List<String> choices = new ArrayList<>();
    String each = builder.each();
    if (each != null
        && builder.variants().equals(List.of(""))
        && Template.choose(
                each,
                options -> {
                  choices.addAll(options);
                  return "";
                })
            .isEmpty()) {
      draft.set("{v}", "builders", builder.name(), "each");
      draft.set(choices, "builders", builder.name(), "variants");
    }
  }

  /** Returns whether it changed the builder. */
  private boolean fit(
      BuilderDefinition builder, CapabilityProbe.Result accepted, Set<String> respelled) {
    List<String> kept =
        Sequences.filter(
            builder.variants(),
            variant -> !accepted.omitted().containsKey(CapabilityProbe.key(builder, variant)));
    if (kept.size() == builder.variants().size()) {
      return false;
    } else if (respelled.add(builder.name()) && respell(builder)) {
      return true;
    } else if (kept.isEmpty()) {
      String first = CapabilityProbe.key(builder, builder.variants().get(0));
      draft.turnOff(
          "builders", builder.name(), reason(requireNonNull(accepted.omitted().get(first))));
    } else {
      draft.set(kept, "builders", builder.name(), "variants");
    }
    return true;
  }

  private boolean respell(BuilderDefinition builder) {
    Map<String, Object> usual =
        Map.of("sql", builder.sql(), "variants", builder.variants(), "parts", builder.parts());
    Map<String, Object> other =
        new TreeMap<>(
            Map.of(
                "sql",
                Sequences.map(builder.sql(), this::respelled),
                "variants",
                Sequences.map(builder.variants(), this::respelled),
                "parts",
                Maps.transformValues(builder.parts(), this::respelled)));
    other.entrySet().removeIf(entry -> entry.getValue().equals(usual.get(entry.getKey())));
    other.forEach((key, value) -> draft.set(value, "builders", builder.name(), key));
    return !other.isEmpty();
  }

  private String respelled(String template) {
    String text = template;
    for (List<String> rule : candidates.respellings()) {
      text = text.replaceAll(rule.get(0), rule.get(1));
    }
    return text;
  }
}
