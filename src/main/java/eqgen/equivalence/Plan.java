package eqgen.equivalence;

import eqgen.core.Seed;
import eqgen.dialect.Recipe;

/** What to stack on a relation. */
sealed interface Plan {
  Plan NOTHING = new Fixed(Layer.NONE);

  /** The plan for the relation that the layer derives as its {@code index}th. */
  Plan child(int index);

  /** Builders drawn by weight, up to a depth. */
  record Free(Seed seed, int depth) implements Plan {
    @Override
    public Plan child(int index) {
      Seed own = seed.split(index);
      // Only one branch has to reach the full depth.
      int left = index == 0 ? depth - 1 : own.split("depth").dice().below(depth);
      return left == 0 ? NOTHING : new Free(own, left);
    }
  }

  /** One builder, with nothing under it. */
  record Alone(Recipe recipe, String variant, Seed seed) implements Plan {
    @Override
    public Plan child(int index) {
      return NOTHING;
    }
  }

  /** Layers as they were recorded. */
  record Fixed(Layer layer) implements Plan {
    @Override
    public Plan child(int index) {
      return index < layer.children().size() ? new Fixed(layer.children().get(index)) : NOTHING;
    }
  }
}
