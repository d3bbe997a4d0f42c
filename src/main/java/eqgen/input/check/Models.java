package eqgen.input.check;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.Dialect;
import eqgen.sql.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Adds to the schema what a query reads and the schema lacks, if the project has it: another model
 * becomes a view, and a dbt seed becomes a table with the columns of its CSV file.
 */
public final class Models {
  private static final int SAMPLED_LINES = 500;
  private static final Pattern READ =
      Pattern.compile("(?= (?:from|join) (?:\\w+ \\. )*(\\w+) [^.(])");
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
    Optional<Project> model = project.nearest(name + ".sql").map(project::at);
    if (model.isPresent() && source.isEmpty()) {
      return view(name, model.get(), () -> rendered(model.get().text(), model.get()));
    }
    project.nearest(name + ".csv").ifPresent(file -> addSeed(name, project.at(file)));
    return name;
  }

  /**
   * For the names that the query reads from, adds the models that are saved as CREATE TABLE AS in
   * files of those names.
   */
  public void addFor(List<Token> query, Project project) {
    String words = Token.words(query);
    for (String name : READ.matcher(words + ";").results().map(read -> read.group(1)).toList()) {
      if (inSchema.test(name) || added.containsKey(name) || words.contains(" " + name + " as ( ")) {
        continue;
      }
      String saves =
          "(?is).*\\bcreate\\b[\\w\\s]*\\b(table|view)\\b[^(;]*\\b" + name + "\\W*\\sas\\b.*";
      project
          .nearest(name + ".sql")
          .map(project::at)
          .filter(model -> model.text().matches(saves))
          .ifPresent(model -> view(name, model, model::text));
    }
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
                ? "The schema has no %s, so it is read as a view, from %s."
                    .formatted(name, model.file())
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

  private void addSeed(String name, Project seed) {
    if (added.putIfAbsent(name, "") != null) {
      return;
    }
    List<List<String>> lines =
        seed.text().lines().limit(SAMPLED_LINES).map(FIELDS::splitToList).toList();
    List<String> header = lines.isEmpty() ? List.of() : lines.get(0);
    StringJoiner columns = new StringJoiner(", ");
    for (int i = 0; i < header.size(); i++) {
      int place = i;
      List<String> values =
          lines.stream()
              .skip(1)
              .filter(row -> row.size() == header.size())
              .map(row -> row.get(place))
              .toList();
      String column = header.get(i).toLowerCase(Locale.ROOT);
      columns.add(
          StatementTokens.quoted(column, dialect.schema().read().quote()) + " " + typeOf(values));
    }
    loaded.define("CREATE TABLE " + name + " (" + columns + ")");
    notes.add(
        "The schema has no %s, so it gets the columns of %s, with no key or constraint."
            .formatted(name, seed.file()));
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
