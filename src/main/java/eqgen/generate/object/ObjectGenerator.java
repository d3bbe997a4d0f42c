package eqgen.generate.object;

import com.google.common.collect.Comparators;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.dialect.Writability;
import eqgen.generate.query.PredicateSource;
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

  /** What the layer, with all under it, takes beyond reads. */
  public static Writability writability(Dialect dialect, Layer top) {
    return top.all()
        .map(layer -> dialect.builder(layer.builder()).writes())
        .reduce(Writability.ALL, Comparators::min);
  }

  /** An object of random depth, for reads. */
  public EquivalentObject grow(Table table, Seed seed) {
    return grow(dialect.withBuilders(builder -> !builder.extraColumns()), table, seed);
  }

  /** One that takes at least these writes. */
  public EquivalentObject growWritable(Table table, Writability level, Seed seed) {
    Dialect writable = dialect.withBuilders(builder -> builder.writes().includes(level));
    // No write reaches what a layer has copied its rows from, and a foreign key there would get in
    // the way.
    Layer layer =
        grow(writable, table, seed)
            .layer()
            .rewrite(
                own ->
                    Sequences.any(
                            dialect.builder(own.builder()).sql(), sql -> sql.contains("{rows}"))
                        ? own.withChildren(List.of())
                        : own);
    return remake(table, layer).or(() -> remake(table, Layer.NONE)).orElseThrow();
  }

  private EquivalentObject grow(Dialect limited, Table table, Seed seed) {
    List<Double> weights = dialect.limits().depths();
    List<Integer> depths = IntStream.rangeClosed(1, weights.size()).boxed().toList();
    int depth =
        seed.split("depth").dice().weighted(depths, option -> weights.get(option - 1)).orElse(1);
    LayerSpec spec =
        new LayerSpec.Free(seed, table.size() > MANY_ROWS ? Math.min(depth, 2) : depth);
    return new ObjectAssembly(limited, predicates, table).build(spec).orElseThrow();
  }

  /** One variant of one builder straight over the table; empty if it declines. */
  public Optional<EquivalentObject> alone(
      Table table, BuilderDefinition definition, String variant, Seed seed) {
    return new ObjectAssembly(dialect, predicates, table)
        .build(new LayerSpec.Alone(definition, variant, seed));
  }

  /** The recorded layers over this table; empty if one of them now declines. */
  public Optional<EquivalentObject> remake(Table table, Layer layer) {
    return new ObjectAssembly(dialect, PredicateSource.NONE, table)
        .build(new LayerSpec.Fixed(layer));
  }
}
