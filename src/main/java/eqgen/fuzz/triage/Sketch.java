package eqgen.fuzz.triage;

import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.experiment.Difference;
import eqgen.experiment.answer.TableTypes;
import eqgen.fuzz.object.EquivalentObject;
import eqgen.fuzz.object.Layer;
import eqgen.fuzz.object.ObjectGenerator;
import eqgen.fuzz.object.Sides;
import eqgen.fuzz.workload.PredicateSource;
import eqgen.fuzz.workload.QuerySource;
import eqgen.fuzz.workload.SqlFragment;
import eqgen.fuzz.workload.TypedQueries;
import eqgen.sql.Expr;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A suspect as plain data, which the reducer edits and then has built again. */
record Sketch(
    List<Table> tables,
    List<Layer> layers,
    List<String> settings,
    Dialect.@Nullable Switch switchedOff,
    List<String> earlier,
    String sql,
    @Nullable Query tree) {

  static Sketch of(Suspect suspect) {
    Sides sides = suspect.sides();
    return new Sketch(
        sides.tables(),
        sides.objects().stream().map(EquivalentObject::layer).toList(),
        sides.settings(),
        sides.switchedOff(),
        suspect.earlier(),
        suspect.query().sql(),
        suspect.query().tree());
  }

  Sketch withTables(List<Table> others) {
    return new Sketch(others, layers, settings, switchedOff, earlier, sql, tree);
  }

  Sketch withLayers(List<Layer> others) {
    return new Sketch(tables, others, settings, switchedOff, earlier, sql, tree);
  }

  Sketch withSetup(
      List<String> otherSettings, Dialect.@Nullable Switch otherSwitch, List<String> otherEarlier) {
    return new Sketch(tables, layers, otherSettings, otherSwitch, otherEarlier, sql, tree);
  }

  Sketch withQuery(Query query) {
    return new Sketch(tables, layers, settings, switchedOff, earlier, Printer.print(query), query);
  }

  Sketch withText(String text) {
    return new Sketch(tables, layers, settings, switchedOff, earlier, text, null);
  }

  /**
   * Applies the rule to the query and to what the layers were built on, so that they still match.
   */
  Sketch rewrite(UnaryOperator<Expr> rule) {
    UnaryOperator<Layer> inLayer =
        layer -> {
          Map<String, SqlFragment> fragments = new TreeMap<>(layer.fragments());
          fragments.replaceAll(
              (name, old) -> old.tree() == null ? old : SqlFragment.of(old.tree().rewrite(rule)));
          return layer.withFragments(fragments);
        };
    Sketch changed = withLayers(layers.stream().map(layer -> layer.rewrite(inLayer)).toList());
    return tree == null ? changed : changed.withQuery(Trees.rewrite(tree, rule));
  }

  /** The suspect; empty if a builder now declines or the query has lost its single answer. */
  Optional<Suspect> build(Dialect dialect, Difference kind) {
    Optional<QuerySource.Draft> query =
        tree != null
            ? TypedQueries.draft(tree, new TableTypes(tables), dialect.workload())
            : Optional.of(QuerySource.Draft.outside(sql));
    if (query.isEmpty()) {
      return Optional.empty();
    }
    ObjectGenerator generator = new ObjectGenerator(dialect, PredicateSource.NONE);
    List<EquivalentObject> objects = new ArrayList<>();
    for (int i = 0; i < tables.size(); i++) {
      generator.remake(tables.get(i), layers.get(i)).ifPresent(objects::add);
    }
    return objects.size() < tables.size()
        ? Optional.empty()
        : Optional.of(
            new Suspect(new Sides(objects, settings, switchedOff), earlier, query.get(), kind));
  }
}
