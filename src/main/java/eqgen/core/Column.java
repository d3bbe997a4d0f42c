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
}
