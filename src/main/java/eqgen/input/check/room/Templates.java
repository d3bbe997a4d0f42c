package eqgen.input.check.room;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import eqgen.core.BadInputException;
import eqgen.data.schema.DeclaredSchema;
import eqgen.input.check.WrittenQuery;
import eqgen.input.check.room.Expression.Constant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns Room's forms of a schema and of queries into SQL, with one value for each template. */
public final class Templates {
  private static final int MAX_DEPTH = 100;
  private static final String TEMPLATE =
      "\\$\\{[^}\\n]*+}|(?<![\\w$])\\$[\\p{L}_][\\p{L}\\p{N}_]*+(?!\\$)";
  private static final Pattern TEMPLATES = Pattern.compile(TEMPLATE);

  /** Comments and dollar quotes hold no templates; a quote's kind tells what one in it may be. */
  private static final Pattern PIECES =
      Pattern.compile(
          "--[^\\n"
              + "]*+|/\\*.*?(?:\\*/|\\z)|(?<![\\w$])(\\$\\w*+\\$)(?![{\\p{Lu}]).*?(?:\\1|\\z)|(?<live>'[^']*+'|\"[^\"]*+\"|`[^`]*+`|"
              + TEMPLATE
              + ")",
          Pattern.DOTALL);

  private static final Pattern BEFORE_TABLE = Pattern.compile("(?i)\\b(from|join)\\s+\\$");

  private final Constants constants;
  private final Map<Constants.Declaration, Constant> evaluated = new HashMap<>();
  private final Set<Constants.Declaration> evaluating = new HashSet<>();
  private final Map<List<String>, String> ofSchema = new LinkedHashMap<>();
  private final Set<Placed> placed = new LinkedHashSet<>();
  private @Nullable Supplier<DeclaredSchema> tables;
  private boolean room;

  /** A template as it was written, its value, and where that came from. */
  public record Placed(String template, String value, String source) {}

  /** {@code room} tells whether one of the queries is source code. */
  public Templates(Constants constants, boolean room) {
    this.constants = constants;
    this.room = room;
  }

  /** Whether any input was in one of Room's forms. */
  public boolean isRoom() {
    return room || !placed.isEmpty();
  }

  public List<Placed> placed() {
    return List.copyOf(placed);
  }

  /** Comes first. A template that no constant gives a value gets a name of its own. */
  public String schema(String text) {
    room |= ExportedSchema.isOne(text);
    return ExportedSchema.isOne(text) ? ExportedSchema.sql(text) : filled(text, reference -> true);
  }

  public String query(String text, Supplier<DeclaredSchema> schema) {
    tables = schema;
    if (RoomQuery.isOne(text)) {
      return RoomQuery.sql(text, reference -> resolve(reference, List.of()));
    }
    String sql = WrittenQuery.sql(text);
    // In bare SQL $name is a bind parameter, unless something shows it to be a template.
    boolean all = sql.contains("${") || BEFORE_TABLE.matcher(sql).find();
    boolean capitals = isRoom() || !constants.isEmpty();
    return filled(
        sql,
        reference ->
            all || isKnown(reference) || (capitals && reference.name().matches("[A-Z][A-Z0-9_]+")));
  }

  private boolean isKnown(Reference reference) {
    return !constants.find(reference, List.of()).isEmpty()
        || ofSchema.keySet().stream().anyMatch(reference::mayMean);
  }

  private String filled(String sql, Predicate<Reference> isTemplate) {
    if (!sql.contains("$")) {
      return sql;
    }
    Matcher pieces = PIECES.matcher(sql);
    return pieces.replaceAll(
        piece ->
            pieces.group("live") == null
                ? "$0"
                : Matcher.quoteReplacement(filledPiece(piece.group(), isTemplate)));
  }

  private String filledPiece(String piece, Predicate<Reference> isTemplate) {
    char quote = piece.startsWith("$") ? ' ' : piece.charAt(0);
    return TEMPLATES
        .matcher(piece)
        .replaceAll(match -> Matcher.quoteReplacement(value(match.group(), quote, isTemplate)));
  }

  /** The text itself, if it is no template after all. */
  private String value(String written, char quote, Predicate<Reference> isTemplate) {
    boolean braced = written.startsWith("${");
    // A string of plain SQL may hold any text, so only a known name counts there.
    if (quote == '\''
        && !(written.matches("\\$\\{?\\w[\\w.]*+}?")
            && (isKnown(Reference.of(written, quote)) || (braced && isRoom())))) {
      return written;
    }
    Reference reference = Reference.of(written, quote);
    return braced || isTemplate.test(reference) ? resolve(reference, List.of()).text() : written;
  }

  private Constant resolve(Reference reference, List<String> scope) {
    List<Constant> declared =
        constants.find(reference, scope).stream().map(this::evaluate).distinct().toList();
    if (!declared.isEmpty()) {
      one(reference, declared.stream().map(Constant::text).toList(), "the constants");
      return declared.get(0);
    } else if (tables == null) {
      // The underscore keeps a lone name, such as TABLE, from being a keyword.
      String standIn =
          String.join("_", reference.path())
              + (reference.name().contains("_") || reference.path().size() > 1 ? "" : "_");
      String name = ofSchema.computeIfAbsent(reference.path(), path -> standIn);
      return one(reference, List.of(name), "the schema");
    }
    List<String> written =
        ofSchema.containsKey(reference.path())
            ? List.of(ofSchema.get(reference.path()))
            : List.copyOf(Maps.filterKeys(ofSchema, reference::mayMean).values());
    if (!written.isEmpty()) {
      return one(reference, written, "the schema");
    }
    return one(
        reference,
        NameMatch.candidates(reference, tables.get()).stream()
            .map(name -> reference.quote() == ' ' ? name.sql() : name.name())
            .toList(),
        "its name");
  }

  private Constant one(Reference reference, List<String> values, String source) {
    if (values.isEmpty()) {
      throw new BadInputException(
          "cannot place "
              + reference.written()
              + ": it is not among the constants or in the schema, and its name matches no table or"
              + " column; give its value in the constants");
    } else if (values.size() > 1) {
      throw new BadInputException(
          "cannot place "
              + reference.written()
              + ": going by "
              + source
              + " it could be "
              + values.stream().limit(5).collect(joining(" or "))
              + "; give its one value in the constants, or write its class before it");
    }
    placed.add(new Placed(reference.written(), values.get(0), source));
    return new Constant(values.get(0), false);
  }

  private Constant evaluate(Constants.Declaration declaration) {
    Constant value = evaluated.get(declaration);
    if (value == null) {
      if (!evaluating.add(declaration) || evaluating.size() > MAX_DEPTH) {
        throw new BadInputException(
            "the constant "
                + String.join(".", declaration.path())
                + " is built from itself, or from more than "
                + MAX_DEPTH
                + " others in a row");
      }
      value = constants.evaluate(declaration, reference -> resolve(reference, declaration.scope()));
      evaluating.remove(declaration);
      evaluated.put(declaration, value);
    }
    return value;
  }
}
