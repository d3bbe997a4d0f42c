package eqgen.check.input;

/** Two queries and what they run on, as the user wrote them. {@code constants} may be empty. */
public record Pair(String schema, String left, String right, String constants) {
  public String text(Input input) {
    return switch (input) {
      case SCHEMA -> schema;
      case LEFT -> left;
      case RIGHT -> right;
      case CONSTANTS -> constants;
    };
  }
}
