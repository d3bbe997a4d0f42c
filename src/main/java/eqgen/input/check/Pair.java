package eqgen.input.check;

/**
 * Two queries and what they run on, as the user wrote them. All but the first three may be empty.
 *
 * @param migration what changes the schema and its rows before the right query
 * @param rightSchema that of the right query, if it runs on another engine
 */
public record Pair(
    String schema,
    String left,
    String right,
    String constants,
    String migration,
    String rightSchema) {
  public Pair(String schema, String left, String right, String constants) {
    this(schema, left, right, constants, "", "");
  }

  public Pair withQueries(String otherLeft, String otherRight) {
    return new Pair(schema, otherLeft, otherRight, constants, migration, rightSchema);
  }

  public String text(Input input) {
    return switch (input) {
      case SCHEMA -> schema;
      case LEFT -> left;
      case RIGHT -> right;
      case CONSTANTS -> constants;
      case MIGRATION -> migration;
      case RIGHT_SCHEMA -> rightSchema.isEmpty() ? schema : rightSchema;
    };
  }
}
