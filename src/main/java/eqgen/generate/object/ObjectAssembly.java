package eqgen.generate.object;

import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.generate.query.PredicateSource;
import eqgen.generate.query.SqlFragment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects the statements of one object as its layers are stacked. */
final class ObjectAssembly {
  private static final int TRIES = 30;

  private final Dialect dialect;
  private final PredicateSource predicates;
  private final Table table;
  private final List<EquivalentObject.Definition> statements = new ArrayList<>();
  private final List<EquivalentObject.Level> steps = new ArrayList<>();
  private final List<SqlFragment> aims = new ArrayList<>();
  private int names;
  private int nodes;
  private boolean declined;

  /** What was stacked, and the relation that came of it. */
  record Stacked(Layer layer, Relation relation, List<String> drawing) {}

  /** What a layer is to call its result, if that is a table and if it is not; null is any name. */
  record ResultNames(@Nullable String table, @Nullable String view) {
    static final ResultNames ANY = new ResultNames(null, null);
  }

  ObjectAssembly(Dialect dialect, PredicateSource predicates, Table table) {
    this.dialect = dialect;
    this.predicates = predicates;
    this.table = table;
  }

  Optional<EquivalentObject> build(LayerSpec spec) {
    Relation base = Relation.base(table);
    Stacked top = stack(spec, base, new ResultNames(table.name(), table.name()));
    if (declined) {
      return Optional.empty();
    }
    boolean bare = top.layer().isNone();
    if (bare || statements.stream().anyMatch(statement -> statement.sql().contains(base.name()))) {
      // A foreign key on the table that the rows were copied from would hold on to their parents.
      List<String> ddl =
          Ddl.table(
              bare ? table : table.named(base.name()).withConstraints(constraint -> false),
              dialect.literals());
      statements.addAll(
          0,
          ddl.stream()
              .map(sql -> new EquivalentObject.Definition(Layer.NONE.builder(), sql))
              .toList());
    }
    return Optional.of(
        new EquivalentObject(
            table,
            top.layer(),
            steps,
            statements,
            bare ? List.of("base " + table.name()) : top.drawing(),
            aims));
  }

  Stacked stack(LayerSpec spec, Relation source, ResultNames target) {
    Optional<Layer> chosen = choose(spec, source);
    if (chosen.isEmpty()) {
      return new Stacked(
          Layer.NONE,
          source,
          source.storage() == Relation.Storage.BASE ? List.of("base " + source.name()) : List.of());
    }
    nodes++;
    Layer layer = chosen.get();
    Stacked result =
        new BuilderExpansion(this, written(layer, source), layer, spec, source, target).run();
    String from = source.storage() == Relation.Storage.BASE ? null : source.name();
    steps.add(
        new EquivalentObject.Level(
            layer.builder(), result.relation().name(), from, source.columns()));
    return result;
  }

  private Optional<Layer> choose(LayerSpec spec, Relation source) {
    if (spec instanceof LayerSpec.Free free) {
      return nodes < dialect.limits().nodes() ? draw(free.seed(), source) : Optional.empty();
    } else if (spec.equals(LayerSpec.NOTHING)) {
      return Optional.empty();
    }
    Optional<Layer> layer;
    if (spec instanceof LayerSpec.Alone alone) {
      layer =
          new BuilderChoices(
                  written(alone.definition(), source, alone.seed()), alone.variant(), source, table)
              .draw(alone.seed(), predicates);
    } else {
      Layer recorded = ((LayerSpec.Fixed) spec).layer();
      layer =
          new BuilderChoices(written(recorded, source), recorded.variant(), source, table)
              .again(recorded);
    }
    declined |= layer.isEmpty();
    return layer;
  }

  private Optional<Layer> draw(Seed seed, Relation source) {
    Dice dice = seed.dice();
    List<BuilderDefinition> left = new ArrayList<>(dialect.builders());
    for (int tries = 0; tries < TRIES; tries++) {
      Optional<BuilderDefinition> definition = dice.weighted(left, BuilderDefinition::weight);
      if (definition.isEmpty()) {
        break;
      }
      Optional<Layer> layer =
          new BuilderChoices(
                  written(definition.get(), source, seed.split("layer")),
                  dice.pick(definition.get().variants()),
                  source,
                  table)
              .draw(seed.split("layer"), predicates);
      if (layer.isPresent()) {
        return layer;
      }
      left.remove(definition.get());
    }
    return Optional.empty();
  }

  private BuilderDefinition written(Layer layer, Relation source) {
    return written(dialect.builder(layer.builder()), source, layer.seed());
  }

  private BuilderDefinition written(BuilderDefinition definition, Relation source, Seed seed) {
    return definition.written(dialect.name(), source.columns(), seed);
  }

  String freshName() {
    return table.stem() + "__" + ++names;
  }

  void emit(String builder, String sql) {
    for (String complete : dialect.literals().tables().complete(sql)) {
      statements.add(new EquivalentObject.Definition(builder, complete));
    }
  }

  void aimAt(SqlFragment fragment) {
    if (!aims.contains(fragment)) {
      aims.add(fragment);
    }
  }

  Dialect dialect() {
    return dialect;
  }

  Table table() {
    return table;
  }
}
