package eqgen.generate.object;

import eqgen.core.Seed;
import eqgen.dialect.BuilderDefinition;

/** What to stack on a relation. */
sealed interface LayerSpec {
  LayerSpec NOTHING = new Fixed(Layer.NONE);

  /** The spec for the relation that the layer derives as its {@code index}th. */
  LayerSpec child(int index);

  /** Builders drawn by weight, up to a depth. */
  record Free(Seed seed, int depth) implements LayerSpec {
    @Override
    public LayerSpec child(int index) {
      Seed own = seed.split(index);
      // Only one branch has to reach the full depth.
      int left = index == 0 ? depth - 1 : own.split("depth").dice().below(depth);
      return left == 0 ? NOTHING : new Free(own, left);
    }
  }

  /** One builder, with nothing under it. */
  record Alone(BuilderDefinition definition, String variant, Seed seed) implements LayerSpec {
    @Override
    public LayerSpec child(int index) {
      return NOTHING;
    }
  }

  /** Layers as they were recorded. */
  record Fixed(Layer layer) implements LayerSpec {
    @Override
    public LayerSpec child(int index) {
      return index < layer.children().size() ? new Fixed(layer.children().get(index)) : NOTHING;
    }
  }
}
