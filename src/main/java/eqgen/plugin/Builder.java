package eqgen.plugin;

import java.util.List;

/** A rewrite that needs a condition or a loop. Several threads may call it at once. */
public interface Builder {
  /** For {@code --builders}, {@code --sweep} and config files. */
  String name();

  /** Its weight on the named dialect; 0 leaves it out there. */
  default double weight(String dialect) {
    return 1;
  }

  /**
   * What its result takes beyond reads on the named dialect, as a YAML builder's {@code writes}
   * says it: "none", "uncounted", "rows", "table", "keys" or "all".
   */
  default String writes(String dialect) {
    return "none";
  }

  /**
   * Statements that make a relation with the same rows and column types as {@code {s}}, in the
   * templates of a YAML builder; none to decline. They must depend on nothing but the arguments.
   */
  List<String> sql(String dialect, List<Exposed.Column> columns, long seed);
}
