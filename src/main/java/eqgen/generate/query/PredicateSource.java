package eqgen.generate.query;

import eqgen.core.Seed;
import eqgen.core.Table;
import java.util.Optional;

/**
 * Where builders get predicates and expressions. Each is over unqualified columns of one row,
 * deterministic, closed in parentheses, and unable to fail.
 */
public interface PredicateSource {
  PredicateSource NONE = (table, seed) -> Optional.empty();

  Optional<SqlFragment> predicate(Table table, Seed seed);

  /** Something to build an expression index on. */
  default Optional<SqlFragment> expression(Table table, Seed seed) {
    return predicate(table, seed);
  }
}
