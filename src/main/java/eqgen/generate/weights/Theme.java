package eqgen.generate.weights;

import eqgen.core.ColumnType;
import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Weights;
import eqgen.dialect.Workload;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Gives a round a theme: one or two builders on most of its tables, and the types that those work
 * on. Rare builders then meet their own kind, as a join of two tables that are partitioned alike
 * needs.
 */
public final class Theme {
  /** The weight of a theme's builder, as a multiple of that of all the others. */
  private static final double FAVOUR = 1.5;

  private Theme() {}

  /** The weights of one round. */
  public static Weights of(Weights usual, Dice dice) {
    List<BuilderDefinition> builders =
        Sequences.filter(
            usual.builders(), builder -> builder.weight() > 0 && !builder.extraColumns());
    if (builders.isEmpty() || !dice.chance(usual.workload().chance(Workload.Chance.THEME))) {
      return usual;
    }
    Set<BuilderDefinition> chosen = new LinkedHashSet<>();
    for (int i = dice.between(1, 2); i > 0; i--) {
      dice.weighted(builders, BuilderDefinition::weight).ifPresent(chosen::add);
    }
    double favoured = FAVOUR * builders.stream().mapToDouble(BuilderDefinition::weight).sum();
    List<ColumnType> types = new ArrayList<>(usual.types());
    for (BuilderDefinition builder : chosen) {
      // A type that is listed twice is drawn twice as often, so these come to weigh about as much
      // as all others.
      List<ColumnType> fitting = Sequences.filter(usual.types(), builder.columns()::allow);
      long copies = fitting.isEmpty() ? 0 : Math.round(weight(usual.types()) / weight(fitting));
      LongStream.range(0, copies).forEach(copy -> types.addAll(fitting));
    }
    return usual
        .withTypes(types)
        .weighingBuilders(builder -> chosen.contains(builder) ? favoured : builder.weight());
  }

  private static double weight(List<ColumnType> types) {
    return types.stream().mapToDouble(ColumnType::weight).sum();
  }
}
