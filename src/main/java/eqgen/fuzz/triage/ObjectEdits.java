package eqgen.fuzz.triage;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.fuzz.object.Layer;
import eqgen.reduce.Edits;
import eqgen.reduce.ExprEdits;
import eqgen.sql.Expr;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Sketches whose objects or set-up are one step smaller. */
final class ObjectEdits {
  private ObjectEdits() {}

  static List<Sketch> ofSetup(Sketch sketch) {
    List<Sketch> edits = new ArrayList<>();
    edits.add(sketch.withSetup(sketch.settings(), null, sketch.earlier()));
    Edits.removals(sketch.settings())
        .forEach(
            fewer -> edits.add(sketch.withSetup(fewer, sketch.switchedOff(), sketch.earlier())));
    Edits.removals(sketch.earlier())
        .forEach(
            fewer -> edits.add(sketch.withSetup(sketch.settings(), sketch.switchedOff(), fewer)));
    return edits;
  }

  static List<Sketch> ofLayers(Sketch sketch) {
    return everywhere(
        sketch,
        layer ->
            Stream.concat(
                    Stream.of(Layer.NONE),
                    layer.children().stream().filter(child -> !child.isNone()))
                .toList());
  }

  /**
   * A common builder in the place of a rare one: one cause then shows through the same builders.
   */
  static List<Sketch> ofBuilders(Sketch sketch, Dialect dialect) {
    return everywhere(sketch, layer -> plainer(layer, dialect));
  }

  private static List<Layer> plainer(Layer layer, Dialect dialect) {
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
  static List<Sketch> ofFragments(Sketch sketch) {
    List<Expr> parts =
        sketch.layers().stream()
            .flatMap(Layer::all)
            .flatMap(layer -> layer.fragments().values().stream())
            .flatMap(fragment -> Stream.ofNullable(fragment.tree()))
            .flatMap(Expr::walk)
            .filter(part -> !(part instanceof Expr.Ref))
            .distinct()
            .toList();
    List<Supplier<Sketch>> edits = new ArrayList<>();
    for (Expr part : parts) {
      for (Expr smaller : ExprEdits.smaller(part)) {
        UnaryOperator<Expr> rule =
            node -> qualified(node, "").equals(part) ? qualified(smaller, qualifierOf(node)) : node;
        edits.add(() -> sketch.withLayers(sketch.rewrite(rule).layers()));
        edits.add(() -> sketch.rewrite(rule));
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

  private static List<Sketch> everywhere(Sketch sketch, Function<Layer, List<Layer>> edit) {
    return Lists.transform(
        Edits.inEach(sketch.layers(), layer -> within(layer, edit)), sketch::withLayers);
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
