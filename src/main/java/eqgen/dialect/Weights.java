package eqgen.dialect;

import eqgen.core.ColumnType;
import eqgen.core.Sequences;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The types, builders and query features that a round draws from, each with its weight. */
public record Weights(List<ColumnType> types, List<BuilderDefinition> builders, Workload workload) {
  public Weights withTypes(List<ColumnType> others) {
    return new Weights(others, builders, workload);
  }

  public Weights withBuilders(List<BuilderDefinition> others) {
    return new Weights(types, others, workload);
  }

  /** With a new weight for each builder. */
  public Weights weighingBuilders(ToDoubleFunction<BuilderDefinition> weight) {
    return withBuilders(
        Sequences.map(builders, builder -> builder.withWeight(weight.applyAsDouble(builder))));
  }

  public Weights with(Workload other) {
    return new Weights(types, builders, other);
  }
}
