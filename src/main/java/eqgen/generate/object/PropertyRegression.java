package eqgen.generate.object;

import eqgen.core.Column;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides whose fault it is that an object has lost a type, a collation or an affinity. The sweep
 * holds each builder, used alone, to keep those on the dialect's baseline. So if one loses them
 * alone on that build or a later one, the engine has changed. Nothing of the kind is known of a
 * stack of builders.
 */
public record PropertyRegression(
    Dialect dialect, ObjectGenerator generator, DatabasePair databases) {
  /** A small experiment that shows the engine's fault, and what it loses. */
  public record Found(Observation seen, ObjectCheck.PropertyLost loss) {}

  /** Empty if the loss is ours. */
  public Optional<Found> behind(ObjectCheck.PropertyLost loss) {
    Table whole = loss.object().table();
    // Nothing is known of the types in a user's schema.
    List<Column> known =
        Sequences.filter(
            whole.columns(),
            column -> dialect.types().contains(column.type()) && isPromised(column.type().name()));
    if (known.size() < whole.columns().size() || whole.isComputed()) {
      return Optional.empty();
    }
    Table table = whole.withConstraints(constraint -> false).named("t");
    return loss.object()
        .layer()
        .all()
        .flatMap(layer -> alone(table, layer.builder(), layer.variant(), layer.seed()).stream())
        .findFirst()
        .map(this::smallest);
  }

  private boolean isPromised(String feature) {
    return dialect.baseline().promises(feature, databases.version().get(0));
  }

  private Optional<Found> alone(Table table, String builder, String variant, Seed seed) {
    Optional<EquivalentObject> object =
        isPromised(builder)
            ? generator.alone(table, dialect.builder(builder), variant, seed)
            : Optional.empty();
    if (object.isEmpty()) {
      return Optional.empty();
    }
    Experiment experiment = ObjectLayout.of(dialect, object.get());
    return new ObjectCheck(dialect, databases).buildAndCheck(experiment)
            instanceof ObjectCheck.PropertyLost loss
        ? Optional.of(
            new Found(
                Observation.of(
                    experiment.withSteps(
                        Sequences.map(
                            loss.statements(), sql -> new Step.Read(Statement.outside(sql)))),
                    loss.verdict()),
                loss))
        : Optional.empty();
  }

  /** One fault may show under many builders. Taking the first of them makes that one finding. */
  private Found smallest(Found start) {
    Layer layer = start.loss().object().layer();
    Found small =
        smallerTables(start.loss().object().table())
            .flatMap(table -> alone(table, layer.builder(), layer.variant(), layer.seed()).stream())
            .findFirst()
            .orElse(start);
    Table table = small.loss().object().table();
    return dialect.builders().stream()
        .takeWhile(builder -> !builder.name().equals(layer.builder()))
        .filter(builder -> builder.weight() > 0)
        .flatMap(
            builder ->
                alone(table, builder.name(), builder.variants().get(0), new Seed(0)).stream())
        .findFirst()
        .orElse(small);
  }

  /** Each column alone and then all, each with no rows and then with all. */
  private static Stream<Table> smallerTables(Table table) {
    return Stream.concat(
            IntStream.range(0, table.columns().size())
                .mapToObj(
                    i ->
                        new Table(
                            table.name(),
                            List.of(table.columns().get(i)),
                            Sequences.map(table.values(i), List::of))),
            Stream.of(table))
        .flatMap(some -> Stream.of(some.withRows(List.of()), some));
  }
}
