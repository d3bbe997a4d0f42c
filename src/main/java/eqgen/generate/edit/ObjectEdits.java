package eqgen.generate.edit;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.edit.Edits;
import eqgen.edit.ExprEdits;
import eqgen.edit.StatementEdits;
import eqgen.experiment.Experiment;
import eqgen.generate.object.Layer;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.SqlFragment;
import eqgen.sql.Expr;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Experiments whose objects are one step smaller. */
public record ObjectEdits(Dialect dialect, StatementEdits statements) {

  /**
   * Applies the rule to the query and to what the layers were built on, so that they still match.
   */
  Experiment rewritten(Experiment experiment, UnaryOperator<Expr> rule) {
    return statements.changed(inLayers(experiment, rule), query -> Trees.rewrite(query, rule));
  }

  private static Experiment inLayers(Experiment experiment, UnaryOperator<Expr> rule) {
    UnaryOperator<Layer> inLayer =
        layer -> {
          Map<String, SqlFragment> fragments = new TreeMap<>(layer.fragments());
          fragments.replaceAll(
              (name, old) -> old.isOurs() ? SqlFragment.of(old.tree().rewrite(rule)) : old);
          return layer.withFragments(fragments);
        };
    return ObjectLayout.withLayers(
        experiment,
        Sequences.map(ObjectLayout.layers(experiment), layer -> layer.rewrite(inLayer)));
  }

  public static List<Experiment> fewerLayers(Experiment experiment) {
    return everywhere(
        experiment,
        layer ->
            Stream.concat(
                    Stream.of(Layer.NONE),
                    layer.children().stream().filter(child -> !child.isNone()))
                .toList());
  }

  /**
   * A common builder in the place of a rare one: one cause then shows through the same builders.
   */
  public List<Experiment> plainerBuilders(Experiment experiment) {
    return everywhere(experiment, this::plainer);
  }

  private List<Layer> plainer(Layer layer) {
    List<Layer> edits = new ArrayList<>();
    BuilderDefinition own = dialect.builder(layer.builder());
    for (BuilderDefinition definition : dialect.builders()) {
      if (definition.equals(own) && own.basic()) {
        break;
      } else if (definition.basic() && definition.weight() > 0) {
        Layer plain = layer.withBuilder(definition.name(), definition.variants().get(0));
        edits.add(plain);
        if (layer.columns().size() > 1) {
          edits.add(plain.withColumns(Sequences.without(layer.columns(), 0)));
        }
      }
    }
    own.variants().stream()
        .takeWhile(variant -> !variant.equals(layer.variant()))
        .limit(3)
        .forEach(variant -> edits.add(layer.withBuilder(own.name(), variant)));
    if (own.columns().scope() == BuilderDefinition.Scope.SOME && layer.columns().size() > 1) {
      layer.columns().forEach(column -> edits.add(layer.withColumns(List.of(column))));
    }
    return edits;
  }

  /** A smaller predicate or expression in a layer: with its echo in the query, then without. */
  public List<Experiment> smallerFragments(Experiment experiment) {
    List<Expr> parts =
        ObjectLayout.layers(experiment).stream()
            .flatMap(Layer::all)
            .flatMap(layer -> layer.fragments().values().stream())
            .filter(SqlFragment::isOurs)
            .map(SqlFragment::tree)
            .flatMap(Expr::walk)
            .filter(part -> !(part instanceof Expr.Ref))
            .distinct()
            .toList();
    List<Supplier<Experiment>> edits = new ArrayList<>();
    for (Expr part : parts) {
      for (Expr smaller : ExprEdits.smaller(part)) {
        UnaryOperator<Expr> rule =
            node -> qualified(node, "").equals(part) ? qualified(smaller, qualifierOf(node)) : node;
        edits.add(() -> inLayers(experiment, rule));
        edits.add(() -> rewritten(experiment, rule));
      }
    }
    return Lists.transform(edits, Supplier::get);
  }

  private static String qualifierOf(Expr expr) {
    return Trees.refs(expr).stream().map(Expr.Ref::relation).findFirst().orElse("");
  }

  private static Expr qualified(Expr expr, String relation) {
    return expr.rewrite(
        node -> node instanceof Expr.Ref ref ? new Expr.Ref(relation, ref.column()) : node);
  }

  private static List<Experiment> everywhere(
      Experiment experiment, Function<Layer, List<Layer>> edit) {
    return Lists.transform(
        Edits.inEach(ObjectLayout.layers(experiment), layer -> within(layer, edit)),
        layers -> ObjectLayout.withLayers(experiment, layers));
  }

  private static List<Layer> within(Layer layer, Function<Layer, List<Layer>> edit) {
    if (layer.isNone()) {
      return List.of();
    }
    List<Layer> edits = new ArrayList<>(edit.apply(layer));
    Edits.inEach(layer.children(), child -> within(child, edit))
        .forEach(children -> edits.add(layer.withChildren(children)));
    return edits;
  }
}
