package eqgen.generate.object;

import eqgen.core.Seed;
import eqgen.generate.query.SqlFragment;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One use of a builder, with every choice that it made, so that it can be made again over fewer
 * rows, columns or layers.
 *
 * @param variant the text for {v}
 * @param seed settles the choices within its templates
 * @param columns the columns that it chose, in order
 * @param fragments its predicate "p" and expression "e", where it has them
 * @param children what it stacked on each relation that it derived, in order of use
 */
public record Layer(
    String builder,
    String variant,
    Seed seed,
    List<String> columns,
    Map<String, SqlFragment> fragments,
    List<Layer> children) {

  /** No builder: the relation as it is. */
  public static final Layer NONE =
      new Layer("base", "", new Seed(0), List.of(), Map.of(), List.of());

  public boolean isNone() {
    return equals(NONE);
  }

  /** This layer and all under it, without the bases. */
  public Stream<Layer> all() {
    return isNone()
        ? Stream.empty()
        : Stream.concat(Stream.of(this), children.stream().flatMap(Layer::all));
  }

  public int depth() {
    return isNone() ? 0 : 1 + children.stream().mapToInt(Layer::depth).max().orElse(0);
  }

  public Layer withBuilder(String other, String otherVariant) {
    return new Layer(other, otherVariant, seed, columns, fragments, children);
  }

  public Layer withColumns(List<String> others) {
    return new Layer(builder, variant, seed, others, fragments, children);
  }

  public Layer withFragments(Map<String, SqlFragment> others) {
    return new Layer(builder, variant, seed, columns, others, children);
  }

  public Layer withChildren(List<Layer> others) {
    return new Layer(builder, variant, seed, columns, fragments, others);
  }

  /** Applies the rule to this layer and all under it. */
  public Layer rewrite(UnaryOperator<Layer> rule) {
    return isNone()
        ? this
        : rule.apply(withChildren(children.stream().map(child -> child.rewrite(rule)).toList()));
  }
}
