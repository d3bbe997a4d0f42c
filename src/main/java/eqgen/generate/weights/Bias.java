package eqgen.generate.weights;

import static java.util.stream.Collectors.toMap;

import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.Weights;
import eqgen.dialect.Workload;
import eqgen.generate.query.UsedFeatures;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * How many times likelier than usual some builders and query features are, by the names that {@link
 * UsedFeatures} gives them.
 *
 * @param stage the round whose seed gives the tables, settings and objects, if that is another
 */
public record Bias(Map<String, Double> factors, @Nullable Long stage) {
  public static final Bias NONE = new Bias(Map.of(), null);

  private static final String LABEL = "bias: ";
  private static final String STAGE = "stage";

  /** A clause that was in every query would leave no room for those that exclude it. */
  private static final double HIGHEST_CHANCE = 0.9;

  public static Bias of(Map<Workload.Chance, Double> factors) {
    return new Bias(factors.keySet().stream().collect(toMap(UsedFeatures::of, factors::get)), null);
  }

  public static String ofBuilder(String name) {
    return "builder " + name;
  }

  /** All that it could apply to. */
  public static List<String> features(Dialect dialect) {
    Workload workload = dialect.workload();
    return Stream.of(
            dialect.builders().stream().map(builder -> ofBuilder(builder.name())),
            workload.forms().stream().map(UsedFeatures::of),
            workload.clauses().stream().map(UsedFeatures::of),
            Arrays.stream(Workload.Chance.values()).map(UsedFeatures::of))
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  private double factor(String feature) {
    return factors.getOrDefault(feature, 1.0);
  }

  public Weights applyTo(Weights weights) {
    if (factors.isEmpty()) {
      return weights;
    }
    Workload usual = weights.workload();
    Map<Workload.Chance, Double> chances = new EnumMap<>(Workload.Chance.class);
    usual
        .chances()
        .forEach(
            (chance, value) -> {
              double favoured = value * factor(UsedFeatures.of(chance));
              chances.put(
                  chance,
                  Math.min(favoured / (favoured + 1 - value), Math.max(value, HIGHEST_CHANCE)));
            });
    return weights
        .weighingBuilders(builder -> builder.weight() * factor(ofBuilder(builder.name())))
        .with(
            usual
                .withForms(
                    Sequences.map(
                        usual.forms(),
                        form -> form.withWeight(form.weight() * factor(UsedFeatures.of(form)))))
                .withClauses(
                    Sequences.map(
                        usual.clauses(),
                        clause ->
                            new Workload.Clause(
                                clause.name(),
                                clause.slot(),
                                clause.sql(),
                                clause.weight() * factor(UsedFeatures.of(clause)))))
                .withChances(chances));
  }

  /** As a comment of a round log. */
  public String print() {
    Map<String, Number> all = new TreeMap<>(factors);
    Optional.ofNullable(stage).ifPresent(round -> all.put(STAGE, round));
    return LABEL + JsonMapper.shared().writeValueAsString(all);
  }

  /** Empty for any other comment. */
  public static Optional<Bias> parse(String comment) {
    if (!comment.startsWith(LABEL + "{")) {
      return Optional.empty();
    }
    Map<String, Double> factors = new HashMap<>();
    JsonNode all = JsonMapper.shared().readTree(comment.substring(LABEL.length()));
    all.forEachEntry(
        (feature, factor) -> factors.put(feature, Math.max(0.01, factor.doubleValue())));
    return Optional.of(
        new Bias(factors, factors.remove(STAGE) == null ? null : all.get(STAGE).longValue()));
  }
}
