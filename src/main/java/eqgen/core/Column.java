package eqgen.core;

/** A named column. */
public record Column(String name, ColumnType type) {
  /** The name of a table's first, second or later column of the type. */
  public static String nameFor(ColumnType type, int number) {
    return "c_" + type.name() + (number == 1 ? "" : number);
  }

  public String definition() {
    return (name + " " + type.sql()).strip();
  }

  /** As plug-ins see it. */
  public eqgen.plugin.Exposed.Column exposed() {
    return new eqgen.plugin.Exposed.Column(name, type.sql(), Words.of(type.kind()));
  }
}
