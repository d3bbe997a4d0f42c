package eqgen.generate.object;

import static java.util.stream.Collectors.joining;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Dice;
import eqgen.core.Fact;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.dialect.BuilderDefinition;
import eqgen.generate.query.PredicateSource;
import eqgen.generate.query.SqlFragment;
import eqgen.sql.Template;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides whether a builder applies to a relation, and on which columns and predicates. */
final class BuilderChoices {
  private static final Pattern COMPARES_ALL =
      Pattern.compile(
          "(?i)\\b(DISTINCT|GROUP BY|UNION(?! ALL)|INTERSECT|EXCEPT)\\b|\\bINDEX"
              + " .*\\{(C|reversed)}");

  /** Builders use these for relations only, which a column's name does not get in the way of. */
  private static final Set<String> ALIASES = Set.of("a", "b");

  private final BuilderDefinition definition;
  private final String variant;
  private final Relation source;
  private final Table table;
  private final Set<String> used;
  private final String text;

  BuilderChoices(BuilderDefinition definition, String variant, Relation source, Table table) {
    this.definition = definition;
    this.variant = variant;
    this.source = source;
    this.table = table;
    this.text =
        Stream.of(
                definition.sql().stream(),
                definition.parts().values().stream(),
                Stream.ofNullable(definition.each()),
                Stream.of(definition.mark()))
            .flatMap(Function.identity())
            .collect(joining(" ; "))
            .replace("{v}", variant);
    this.used = Set.copyOf(Template.placeholders(text));
  }

  /** A new layer; empty if the builder declines. */
  Optional<Layer> draw(Seed seed, PredicateSource predicates) {
    Dice dice = seed.split("columns").dice();
    List<String> columns = dice.shuffled(fitting());
    if (columns.isEmpty()) {
      return Optional.empty();
    }
    Map<String, SqlFragment> fragments = new HashMap<>();
    if (used.contains("p")) {
      predicates.predicate(table, seed.split("p")).ifPresent(p -> fragments.put("p", p));
    }
    if (used.contains("e")) {
      predicates.expression(table, seed.split("e")).ifPresent(e -> fragments.put("e", e));
    }
    int count =
        definition.columns().scope() == BuilderDefinition.Scope.SOME && dice.chance(0.6)
            ? dice.between(1, columns.size())
            : columns.size();
    return again(
        new Layer(
            definition.name(), variant, seed, columns.subList(0, count), fragments, List.of()));
  }

  /** The recorded layer, less the columns that no longer fit; empty if the builder declines. */
  Optional<Layer> again(Layer layer) {
    List<String> fitting = fitting();
    List<String> columns = new ArrayList<>(layer.columns());
    columns.retainAll(fitting);
    if (definition.columns().scope() == BuilderDefinition.Scope.ALL
        || columns.size() < definition.columns().least()) {
      fitting.stream().filter(name -> !columns.contains(name)).forEach(columns::add);
    }
    Map<String, SqlFragment> fragments = new TreeMap<>(layer.fragments());
    fragments.keySet().retainAll(used);
    int width = source.columns().size();
    boolean applies =
        columns.size() >= definition.columns().least()
            && !definition.sql().isEmpty()
            && suitsUsersColumns()
            && source.columns().stream().map(Column::type).noneMatch(definition.columns()::declines)
            && source.rows() <= definition.maxRows()
            && (definition.columns().scope() != BuilderDefinition.Scope.ALL
                || columns.size() == width)
            && (width > 1
                || Collections.disjoint(used, Set.of("C2", "b.C2", "unchosen", "unchosenD")))
            && Stream.of("p", "e")
                .allMatch(name -> !used.contains(name) || fragments.containsKey(name));
    return applies
        ? Optional.of(layer.withColumns(columns).withFragments(fragments))
        : Optional.empty();
  }

  /** Our own columns are all called c_..., and can all be compared; a user's may be neither. */
  private boolean suitsUsersColumns() {
    for (Column column : table.columns()) {
      if (column.type().kind() == Kind.OPAQUE && COMPARES_ALL.matcher(text).find()) {
        return false;
      }
      String name = column.name().startsWith("c_") ? "" : Token.wordOf(column.name());
      if (!name.isEmpty()
          && !ALIASES.contains(name)
          && Pattern.compile("(?i)(?<![\\w{])" + Pattern.quote(name) + "(?![\\w}])")
              .matcher(text)
              .find()) {
        return false;
      }
    }
    return true;
  }

  private List<String> fitting() {
    return source.columns().stream().filter(this::fits).map(Column::name).toList();
  }

  private boolean fits(Column column) {
    BuilderDefinition.Columns wanted = definition.columns();
    ColumnType type = column.type();
    return wanted.allow(type)
        && source.facts().getOrDefault(column.name(), Set.of()).containsAll(wanted.facts())
        && (!used.contains("each") || type.restore() != null)
        && (!used.contains("value") || hasPlainValue(column));
  }

  /** Text with a control character is spelled as an expression, which a DEFAULT may refuse. */
  private boolean hasPlainValue(Column column) {
    int index = table.columns().indexOf(column);
    return index >= 0
        && !table.rows().isEmpty()
        && source.facts().getOrDefault(column.name(), Set.of()).contains(Fact.PRINTABLE);
  }
}
