package eqgen.equivalence;

import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.dialect.Recipe;
import eqgen.generator.PredicateSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Stacks builders into objects: at random, or again as recorded. */
public final class ObjectGenerator {
  private static final int MANY_ROWS = 50;

  private final Dialect dialect;
  private final PredicateSource predicates;

  public ObjectGenerator(Dialect dialect, PredicateSource predicates) {
    this.dialect = dialect;
    this.predicates = predicates;
  }

  /** An object of random depth. */
  public Equivalent grow(Table table, Seed seed) {
    List<Double> weights = dialect.limits().depths();
    List<Integer> depths = IntStream.rangeClosed(1, weights.size()).boxed().toList();
    int depth =
        seed.split("depth").dice().weighted(depths, option -> weights.get(option - 1)).orElse(1);
    Plan plan = new Plan.Free(seed, table.rows().size() > MANY_ROWS ? Math.min(depth, 2) : depth);
    return new Assembly(dialect, predicates, table).build(plan).orElseThrow();
  }

  /** One variant of one builder straight over the table; empty if it declines. */
  public Optional<Equivalent> alone(Table table, Recipe recipe, String variant, Seed seed) {
    return new Assembly(dialect, predicates, table).build(new Plan.Alone(recipe, variant, seed));
  }

  /** The recorded layers over this table; empty if one of them now declines. */
  public Optional<Equivalent> remake(Table table, Layer layer) {
    return new Assembly(dialect, PredicateSource.NONE, table).build(new Plan.Fixed(layer));
  }
}
