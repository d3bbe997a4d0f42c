package eqgen.plugin;

import java.util.List;

/** Predicates for builders, for {@code --predicates NAME}. Several threads may call it at once. */
public interface PredicateSource {
  String name();

  /** Conditions over the unqualified columns of the request's one table; none to decline. */
  List<String> predicates(Request request);
}
