package eqgen.generate.object;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.data.Dataset;
import eqgen.dialect.Dialect;
import eqgen.dialect.Literals;
import eqgen.dialect.Writability;
import eqgen.experiment.Experiment;
import eqgen.experiment.Layout;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.generate.query.PredicateSource;
import eqgen.generate.query.TypedPredicates;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Stores each table's rows behind an object, given as the builders that are stacked on the table.
 */
public final class ObjectLayout implements Layout {
  private final Dialect dialect;
  private final List<Layer> layers;

  /** Expanding builders is costly, and the same rows are asked for many times in a row. */
  private volatile @Nullable Expansion latest;

  /** {@code objects} has fewer than there are tables if a builder declines these rows. */
  private record Expansion(Dataset data, List<EquivalentObject> objects) {}

  private record PlainTables(Literals literals) implements Layout {
    /** A reduction asks for the statements of the very same rows for each query that it tries. */
    private static final Cache<Dataset, Map.Entry<Literals, List<String>>> WRITTEN =
        CacheBuilder.newBuilder().weakKeys().maximumSize(16).build();

    @Override
    public List<String> statements(Dataset data) {
      Map.Entry<Literals, List<String>> known = WRITTEN.getIfPresent(data);
      if (known == null || !known.getKey().equals(literals)) {
        known =
            Map.entry(
                literals,
                data.asTables().stream()
                    .flatMap(table -> Ddl.table(table, literals).stream())
                    .toList());
        WRITTEN.put(data, known);
      }
      return known.getValue();
    }
  }

  private ObjectLayout(Dialect dialect, List<Layer> layers) {
    this.dialect = dialect;
    this.layers = layers;
  }

  /** What every experiment of the fuzzer starts as: the same plain tables on both sides. */
  public static Experiment plain(Dialect dialect, List<Table> tables, List<String> setup) {
    return new Experiment(
        Dataset.ofTables(tables),
        new Side(setup, new PlainTables(dialect.literals()), null),
        new Side(
            setup, new ObjectLayout(dialect, Collections.nCopies(tables.size(), Layer.NONE)), null),
        List.of());
  }

  /** One table on the base side, and its object on the other. */
  public static Experiment of(Dialect dialect, EquivalentObject object) {
    return withObjects(plain(dialect, List.of(object.table()), List.of()), List.of(object));
  }

  private static ObjectLayout in(Experiment experiment) {
    return (ObjectLayout) experiment.equivalent().layout();
  }

  /** The top layer of each table's object, in the order of the tables. */
  public static List<Layer> layers(Experiment experiment) {
    return in(experiment).layers;
  }

  public static Experiment withLayers(Experiment experiment, List<Layer> layers) {
    return experiment.withSide(
        SideName.EQUIVALENT,
        side -> side.withLayout(new ObjectLayout(in(experiment).dialect, layers)));
  }

  public static List<EquivalentObject> objects(Experiment experiment) {
    return in(experiment).expand(experiment.data());
  }

  public static Experiment withObjects(Experiment experiment, List<EquivalentObject> objects) {
    Experiment changed = withLayers(experiment, Sequences.map(objects, EquivalentObject::layer));
    in(changed).latest = new Expansion(experiment.data(), objects);
    return changed;
  }

  /**
   * The experiment with new objects that use none of its builders, and that take all writes if it
   * has any.
   */
  public static Experiment withOtherObjects(Experiment experiment, Seed seed) {
    Dialect dialect = in(experiment).dialect;
    List<String> used = builders(experiment);
    ObjectGenerator objects =
        new ObjectGenerator(
            dialect.withBuilders(builder -> !used.contains(builder.name())),
            new TypedPredicates(dialect));
    return withObjects(
        experiment,
        Sequences.map(
            experiment.data().asTables(),
            table ->
                experiment.changes()
                    ? objects.growWritable(table, Writability.ALL, seed)
                    : objects.grow(table, seed)));
  }

  /** What the object of the table takes beyond reads. */
  public static Writability writability(Experiment experiment, String table) {
    ObjectLayout layout = in(experiment);
    return ObjectGenerator.writability(
        layout.dialect,
        layout.layers.get(Iterables.indexOf(experiment.data().columns().keySet(), table::equals)));
  }

  /** The builder of every layer, outermost first. */
  public static List<String> builders(Experiment experiment) {
    return layers(experiment).stream().flatMap(Layer::all).map(Layer::builder).toList();
  }

  private List<EquivalentObject> expand(Dataset data) {
    Expansion known = latest;
    if (known == null || !known.data().equals(data)) {
      ObjectGenerator generator = new ObjectGenerator(dialect, PredicateSource.NONE);
      known =
          new Expansion(
              data,
              Streams.zip(data.asTables().stream(), layers.stream(), generator::remake)
                  .flatMap(Optional::stream)
                  .toList());
      latest = known;
    }
    return known.objects();
  }

  @Override
  public boolean fits(Dataset data) {
    return expand(data).size() == layers.size();
  }

  @Override
  public List<String> statements(Dataset data) {
    return expand(data).stream().flatMap(object -> object.script().stream()).toList();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ObjectLayout that && layers.equals(that.layers);
  }

  @Override
  public int hashCode() {
    return layers.hashCode();
  }
}
