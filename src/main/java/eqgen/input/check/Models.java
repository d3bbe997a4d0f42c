package eqgen.input.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.sql.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Adds to the schema what a query reads and the schema lacks, if the project has it: another model
 * becomes a view, and a dbt seed becomes a table with the columns of its CSV file.
 */
public final class Models {
  private static final int SAMPLED_LINES = 500;
  private static final Splitter FIELDS =
      Splitter.onPattern(",(?=(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+$)")
          .trimResults(CharMatcher.anyOf("\" \uFEFF"));

  /** A column of a seed has the first of these types whose pattern all of its values match. */
  private static final List<Map.Entry<String, String>> SEED_TYPES =
      List.of(
          Map.entry("integer", "-?\\d{1,9}"),
          Map.entry("bigint", "-?\\d{1,18}"),
          Map.entry("double precision", "-?\\d*\\.?\\d+"),
          Map.entry("boolean", "(?i)true|false"),
          Map.entry("date", "\\d{4}-\\d\\d-\\d\\d"),
          Map.entry("timestamp", "\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d.*"),
          Map.entry("text", ".*"));

  private final Dialect dialect;
  private final InputGuard guard;
  private final LoadedSchema loaded;
  private final Predicate<String> inSchema;
  private final Notes notes;
  private final Map<Object, DbtTemplates> templates = new HashMap<>();

  /**
   * The name under which each model has been added, by the function that read it and by its file.
   */
  private final Map<List<Object>, String> resolved = new HashMap<>();

  /** The definition of each table or view that has been added, by its name. */
  private final Map<String, String> added = new HashMap<>();

  private final Set<String> underWay = new HashSet<>();

  /**
   * {@code inSchema} knows the tables and views of the schema itself, by their names in lower case.
   */
  public Models(
      Dialect dialect,
      InputGuard guard,
      LoadedSchema loaded,
      Predicate<String> inSchema,
      Notes notes) {
    this.dialect = dialect;
    this.guard = guard;
    this.loaded = loaded;
    this.inSchema = inSchema;
    this.notes = notes;
  }

  public boolean isRelation(Token name) {
    return inSchema.test(name.word()) || added.containsKey(name.word());
  }

  public boolean anyAdded() {
    return !added.isEmpty();
  }

  /** The text with its dbt templates rendered, if it has any. */
  public String rendered(String text, Project project) {
    if (!WrittenQuery.hasJinja(text)) {
      return text;
    }
    String sql =
        templates
            .computeIfAbsent(project.read(), any -> new DbtTemplates(project, dialect.name()))
            .render(text);
    return DbtTemplates.RELATION
        .matcher(sql)
        .replaceAll(
            match -> relation(match.group(1), match.group(2).toLowerCase(Locale.ROOT), project));
  }

  private String relation(String source, String name, Project project) {
    if (inSchema.test(name) || guard.twins().namespaces().containsKey(name)) {
      return source.isEmpty() || !guard.twins().namespaces().containsKey(name)
          ? name
          : source + "." + name;
    }
    return project
        .nearest(name + ".sql")
        .filter(file -> source.isEmpty())
        .map(
            file ->
                view(
                    name,
                    project.at(file),
                    () -> rendered(project.read().apply(file), project.at(file))))
        .or(
            () ->
                project
                    .nearest(name + ".csv")
                    .map(file -> table(name, file, project.read().apply(file))))
        .orElse(name);
  }

  /**
   * For the names that the query reads from, adds the models that are saved as CREATE TABLE AS in
   * files of those names.
   */
  public void addFor(List<Token> query, Project project) {
    String words = Token.words(query);
    Pattern.compile("(?= (?:from|join) (?:\\w+ \\. )*(\\w+) [^.(])")
        .matcher(words + ";")
        .results()
        .map(match -> match.group(1))
        .distinct()
        .filter(name -> !inSchema.test(name) && !words.contains(" " + name + " as ( "))
        .forEach(
            name ->
                project
                    .nearest(name + ".sql")
                    .filter(
                        file ->
                            !added.containsKey(name)
                                && project
                                    .read()
                                    .apply(file)
                                    .matches(
                                        "(?is).*\\bcreate\\b[\\w\\s]*\\b(table|view)\\b[^(;]*\\b"
                                            + name
                                            + "\\W*\\sas\\b.*"))
                    .ifPresent(
                        file -> view(name, project.at(file), () -> project.read().apply(file))));
  }

  /** If the two sides have different texts of a model, each gets a view of its own. */
  @CanIgnoreReturnValue
  private String view(String name, Project model, Supplier<String> text) {
    List<Object> key = List.of(model.read(), model.file());
    if (resolved.containsKey(key)) {
      return requireNonNull(resolved.get(key));
    }
    if (!underWay.add(name)) {
      throw new BadInputException("the model " + name + " refers to itself");
    }
    try {
      List<List<Token>> written = guard.written(text.get());
      written.forEach(tokens -> addFor(tokens, model));
      String query = Token.join(guard.accepted(written, false, this::isRelation).get(0));
      String own = added.getOrDefault(name, query).equals(query) ? name : name + "_new";
      if (added.put(own, query) == null) {
        loaded.define("CREATE VIEW " + own + " AS " + query);
        notes.add(
            own.equals(name)
                ? "The schema has no "
                    + name
                    + ", so it is read as a view, from "
                    + model.file()
                    + "."
                : "The model " + name + " differs too, and each side reads its own.");
      }
      resolved.put(key, own);
      return own;
    } catch (BadInputException e) {
      throw new BadInputException(
          "it reads the model " + model.file() + ", which is refused: " + e.getMessage());
    } finally {
      underWay.remove(name);
    }
  }

  private String table(String name, String file, String csv) {
    if (added.putIfAbsent(name, "") == null) {
      List<List<String>> lines = csv.lines().limit(SAMPLED_LINES).map(FIELDS::splitToList).toList();
      List<String> header = lines.isEmpty() ? List.of() : lines.get(0);
      List<List<String>> rows =
          lines.stream().skip(1).filter(row -> row.size() == header.size()).toList();
      String quote = dialect.schema().read().quote();
      loaded.define(
          IntStream.range(0, header.size())
              .mapToObj(
                  i ->
                      quote
                          + header.get(i).toLowerCase(Locale.ROOT).replace(quote, quote + quote)
                          + quote
                          + " "
                          + typeOf(Sequences.map(rows, row -> row.get(i))))
              .collect(joining(", ", "CREATE TABLE " + name + " (", ")")));
      notes.add(
          "The schema has no "
              + name
              + ", so it gets the columns of "
              + file
              + ", with no key or constraint.");
    }
    return name;
  }

  private static String typeOf(List<String> values) {
    List<String> given = Sequences.filter(values, value -> !value.isEmpty());
    return SEED_TYPES.stream()
        .filter(
            type ->
                !given.isEmpty() && Sequences.all(given, value -> value.matches(type.getValue())))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse("text");
  }
}
