package eqgen.cli;

import static java.util.stream.Collectors.joining;

import eqgen.check.search.CheckResult;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.dialect.Address;
import eqgen.dialect.Dialect;
import eqgen.engine.jdbc.LiveSchema;
import eqgen.input.SavedSchema;
import eqgen.input.check.ChangedQueries;
import eqgen.input.check.Input;
import eqgen.input.check.LeftOut;
import eqgen.input.check.NamedQueries;
import eqgen.input.check.Pair;
import eqgen.input.check.Project;
import eqgen.input.check.QueryFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code check} that say what is compared, and on what. */
final class CheckInputs {
  @Parameters(
      paramLabel = "LEFT RIGHT",
      hideParamSyntax = true,
      description =
          "Files with one query each: SQL, a line of a log, or a Room @Query. Or two folders, whose"
              + " files are paired by name.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--schema",
      paramLabel = "PATH",
      description =
          "CREATE statements, a dump, a folder of migrations, or the JSON that Room exports."
              + " Repeatable, in order.")
  List<Path> schemas = new ArrayList<>();

  @Option(
      names = "--schema-url",
      paramLabel = "JDBC_URL",
      description = "Read the schema from this live database, and change nothing there.")
  @Nullable String schemaUrl;

  @Option(names = "--left", paramLabel = "SQL", description = "The left query, in place of a file.")
  @Nullable String left;

  @Option(
      names = "--right",
      paramLabel = "SQL",
      description = "The right query, in place of a file.")
  @Nullable String right;

  @Option(
      names = "--git",
      paramLabel = "REF",
      description =
          "Check each .sql file under the given paths that has changed since REF, against its old"
              + " text.")
  @Nullable String git;

  @Option(
      names = "--constants",
      paramLabel = "FILE",
      description = "Kotlin or Java source with the values of Room templates. Repeatable.")
  List<Path> constants = new ArrayList<>();

  @Option(
      names = "--migration",
      paramLabel = "FILE",
      description = "The right query runs after this script has changed the schema and its rows.")
  @Nullable Path migration;

  @Option(
      names = "--right-schema",
      paramLabel = "PATH",
      description = "The schema on the right engine. Default: the same.")
  List<Path> rightSchemas = new ArrayList<>();

  private final Map<Input, Path> sources = new EnumMap<>(Input.class);
  private List<LeftOut> skipped = List.of();
  private UnaryOperator<String> places = UnaryOperator.identity();

  int queries() {
    return files.size() + (left == null ? 0 : 1) + (right == null ? 0 : 1);
  }

  boolean hasSchema() {
    return !schemas.isEmpty() || schemaUrl != null;
  }

  /** Every file and folder that is read. */
  List<Path> paths() {
    return Stream.of(files, schemas, constants, rightSchemas, Stream.ofNullable(migration).toList())
        .flatMap(List::stream)
        .toList();
  }

  /** Whether they are many pairs of files. */
  boolean areMany() {
    return git != null || (files.size() == 2 && Sequences.all(files, Files::isDirectory));
  }

  List<QueryFiles.Named> many() {
    return changedFiles().stream()
        .flatMap(pair -> NamedQueries.changed(pair).orElse(List.of(pair)).stream())
        .toList();
  }

  private List<QueryFiles.Named> changedFiles() {
    return git == null
        ? QueryFiles.inFolders(files.get(0), files.get(1))
        : ChangedQueries.since(
            git,
            files.isEmpty() ? List.of(Path.of(".")) : files,
            Sequences.concat(
                Sequences.concat(schemas, rightSchemas), Stream.ofNullable(migration).toList()));
  }

  /** Of many pairs, it has no queries. */
  Pair read(Dialect dialect, List<Path> drivers) {
    Iterator<Path> unused = areMany() ? Collections.emptyIterator() : files.iterator();
    if (left == null && unused.hasNext()) {
      sources.put(Input.LEFT, unused.next());
    }
    unused.forEachRemaining(file -> sources.put(Input.RIGHT, file));
    Optional.ofNullable(migration).ifPresent(file -> sources.put(Input.MIGRATION, file));
    Map.of(Input.SCHEMA, schemas, Input.RIGHT_SCHEMA, rightSchemas, Input.CONSTANTS, constants)
        .forEach(
            (input, paths) -> {
              if (paths.size() == 1) {
                sources.put(input, paths.get(0));
              }
            });
    SavedSchema saved = SavedSchema.read(schemas);
    SavedSchema script = SavedSchema.read(Stream.ofNullable(migration).toList());
    SavedSchema rightSchema = SavedSchema.read(rightSchemas);
    places = saved::located;
    skipped =
        Stream.of(saved, script, rightSchema).flatMap(one -> LeftOut.of(one).stream()).toList();
    return new Pair(
        saved.text()
            + (schemaUrl == null
                ? ""
                : (schemas.isEmpty() ? "" : "\n;\n")
                    + LiveSchema.of(dialect, new Address(schemaUrl, Map.of()), drivers)),
        text(Input.LEFT, left),
        text(Input.RIGHT, right),
        constants.stream().map(TextFiles::read).collect(joining("\n")),
        // An empty text would say that there is no migration.
        migration == null ? "" : script.text() + "\n",
        rightSchema.text(),
        projects());
  }

  /** An old text that was saved outside the dbt project reads the same models as the new one. */
  private List<Project> projects() {
    List<Path> given =
        Stream.of(Input.LEFT, Input.RIGHT).map(sources::get).filter(Objects::nonNull).toList();
    return Stream.of(Input.LEFT, Input.RIGHT)
        .map(
            side ->
                Stream.concat(Stream.ofNullable(sources.get(side)), given.stream())
                    .max(Comparator.comparing(file -> Project.dbtRoot(file).isPresent()))
                    .map(file -> Project.onDisk(file, file.toAbsolutePath().resolveSibling("."), 1))
                    .orElse(Project.NONE))
        .toList();
  }

  /** Such a project may have all its tables as seeds. */
  boolean areInDbtProject() {
    return Sequences.any(
        files.isEmpty() && git != null ? List.of(Path.of(".")) : files,
        file -> Project.dbtRoot(file).isPresent());
  }

  private String text(Input input, @Nullable String inline) {
    Path file = sources.get(input);
    return file != null ? TextFiles.read(file) : Objects.requireNonNullElse(inline, "");
  }

  CheckResult located(CheckResult result) {
    return result.located(places, skipped);
  }

  /** As in "the schema (db/schema.sql)". */
  String describe(Input input) {
    return input.label() + (sources.containsKey(input) ? " (" + sources.get(input) + ")" : "");
  }
}
