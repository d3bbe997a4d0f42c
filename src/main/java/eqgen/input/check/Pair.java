package eqgen.input.check;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * Two queries and what they run on, as the user wrote them. All but the first three may be empty.
 *
 * @param migration what changes the schema and its rows before the right query
 * @param rightSchema that of the right query, if it runs on another engine
 * @param projects the files around the left query, and those around the right one
 */
public record Pair(
    String schema,
    String left,
    String right,
    String constants,
    String migration,
    String rightSchema,
    List<Project> projects) {
  public Pair(String schema, String left, String right, String constants) {
    this(schema, left, right, constants, "", "", List.of(Project.NONE, Project.NONE));
  }

  /** With the texts of both queries from the files, which must have them. */
  public Pair withQueries(QueryFiles.Named files) {
    return new Pair(
        schema,
        requireNonNull(files.left()),
        requireNonNull(files.right()),
        constants,
        migration,
        rightSchema,
        files.projects());
  }

  public Pair withMigration(String script) {
    return new Pair(schema, left, right, constants, script, rightSchema, projects);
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
