package eqgen.generate.object;

import static java.util.Objects.requireNonNull;

import eqgen.core.Column;
import eqgen.core.Dice;
import eqgen.core.Fact;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.BuilderDefinition;
import eqgen.generate.query.SqlFragment;
import eqgen.sql.Expr;
import eqgen.sql.Template;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One builder applied to one relation: fills its templates, making what they name on first use. */
final class BuilderExpansion {
  private static final Pattern QUERY = Pattern.compile("(?i)\\s*(SELECT|WITH)\\b");

  /** A virtual table takes no index, and so counts as a view. */
  private static final Pattern MAKES_TABLE =
      Pattern.compile("(?i)\\{own}|(?<!VIRTUAL )\\bTABLE \\{r}");

  private static final Pattern MAKES_TEMPORARY = Pattern.compile("(?i)\\bTEMP(ORARY)? \\w+ \\{r}");
  private static final int FEW_ROWS = 30;

  private final ObjectAssembly assembly;
  private final BuilderDefinition definition;
  private final Layer layer;
  private final LayerSpec spec;
  private final Relation source;
  private final ObjectAssembly.ResultNames target;
  private final ColumnLists lists;
  private final Dice dice;
  private final Column key;
  private final Column spare;
  private final Map<String, String> made = new HashMap<>();
  private final List<ObjectAssembly.Stacked> children = new ArrayList<>();
  private @Nullable Relation input;
  private @Nullable Relation keyed;
  private boolean endsInQuery;
  private boolean ownsTemporary;

  BuilderExpansion(
      ObjectAssembly assembly,
      BuilderDefinition definition,
      Layer layer,
      LayerSpec spec,
      Relation source,
      ObjectAssembly.ResultNames target) {
    this.assembly = assembly;
    this.definition = definition;
    this.layer = layer;
    this.spec = spec;
    this.source = source;
    this.target = target;
    this.lists = new ColumnLists(definition, layer, source.columns());
    this.dice = layer.seed().dice();
    int added = source.columns().size() - assembly.table().columns().size();
    String suffix = added == 0 ? "" : Integer.toString(added + 1);
    this.key = new Column(unused("k" + suffix), assembly.dialect().keyType());
    this.spare = new Column(unused("g" + suffix), assembly.dialect().keyType());
  }

  private String unused(String name) {
    return source.columns().stream().anyMatch(column -> Token.wordOf(column.name()).equals(name))
        ? unused(name + "_")
        : name;
  }

  ObjectAssembly.Stacked run() {
    List<String> templates =
        definition.sql().stream().map(this::settled).filter(sql -> !sql.isBlank()).toList();
    String all = String.join("; ", templates);
    endsInQuery = QUERY.matcher(Sequences.last(templates)).lookingAt();
    boolean isTable = !endsInQuery && MAKES_TABLE.matcher(all).find();
    String name = isTable ? target.table() : target.view();
    if (name != null) {
      made.put("r", name);
    }
    for (String template : templates.subList(0, templates.size() - (endsInQuery ? 1 : 0))) {
      emit(fill(template));
    }
    if (endsInQuery) {
      String query = fill(Sequences.last(templates));
      emit(view(lookup("r"), query, readsTemporary()));
    }
    boolean temporary =
        MAKES_TEMPORARY.matcher(all).find() || (isTable ? ownsTemporary : readsTemporary());
    Relation result =
        source.as(lookup("r"), isTable ? Relation.Storage.TABLE : Relation.Storage.VIEW, temporary);
    List<String> drawing = new ArrayList<>(List.of(definition.name() + " " + result.name()));
    children.forEach(child -> child.drawing().forEach(line -> drawing.add("  " + line)));
    return new ObjectAssembly.Stacked(
        layer.withChildren(children.stream().map(ObjectAssembly.Stacked::layer).toList()),
        result,
        drawing);
  }

  private String settled(String template) {
    return Template.choose(template.replace("{v}", layer.variant()), dice::pick);
  }

  private String fill(String template) {
    return Template.fill(template, this::lookup);
  }

  private String lookup(String placeholder) {
    String text = made.get(placeholder);
    if (text == null) {
      text = make(placeholder);
      made.put(placeholder, text);
    }
    return text;
  }

  private String make(String placeholder) {
    String part = definition.parts().get(placeholder);
    if (part != null) {
      return stacked(part(part)).name();
    }
    return switch (placeholder) {
      case "source" -> source.name();
      case "s" -> input().name();
      case "s2" -> stacked(source).name();
      case "rows" -> rowsOf(input());
      case "own" -> own();
      case "keyed" -> keyed().name();
      case "ks", "ks2" -> stacked(keyed()).name();
      case "dup" -> stacked(twice(keyed(), "", "")).name();
      case "junk" ->
          stacked(
                  twice(
                      source.withFirstColumn(spare, Set.of(Fact.NOT_NULL, Fact.EXACT)),
                      "1, ",
                      "0, "))
              .name();
      case "empty" -> stacked(newTable(source)).name();
      case "r", "x", "y", "ix", "m" -> assembly.freshName();
      case "k" -> key.name();
      case "g" -> spare.name();
      case "p", "e" -> aimed(requireNonNull(layer.fragments().get(placeholder)));
      case "c" -> aimed(lists.chosen(0));
      case "d" -> aimed(lists.chosen(1));
      case "each" -> lists.each(this::computed);
      case "swapped" -> lists.each(column -> spare.name());
      case "marked" -> lists.marked(column -> forColumn(definition.mark(), column));
      case "T", "value" -> forColumn("{" + placeholder + "}", lists.chosen(0));
      default -> lists.get(placeholder);
    };
  }

  private String computed(Column column) {
    return requireNonNull(column.type().restore())
        .replace("{0}", forColumn(requireNonNull(definition.each()), column));
  }

  /** Fills a template that is about one column; its choices are settled anew for each. */
  private String forColumn(String template, Column column) {
    Table table = assembly.table();
    return Template.fill(
        Template.choose(
            template.replace("{v}", layer.variant()),
            layer.seed().split(column.name()).dice()::pick),
        placeholder ->
            switch (placeholder) {
              case "c" -> column.name();
              case "T" -> column.type().sql();
              case "value" ->
                  assembly
                      .dialect()
                      .literals()
                      .sql(table.rows().get(0).get(table.columns().indexOf(column)));
              default -> lookup(placeholder);
            });
  }

  private String aimed(SqlFragment fragment) {
    assembly.aimAt(fragment);
    return fragment.sql();
  }

  private String aimed(Column column) {
    return assembly.table().columns().contains(column)
        ? aimed(SqlFragment.of(new Expr.Ref("", column.name())))
        : column.name();
  }

  private Relation input() {
    if (input == null) {
      input = stacked(source);
    }
    return input;
  }

  private Relation stacked(Relation relation) {
    return stacked(relation, ObjectAssembly.ResultNames.ANY);
  }

  private Relation stacked(Relation relation, ObjectAssembly.ResultNames name) {
    ObjectAssembly.Stacked child = assembly.stack(spec.child(children.size()), relation, name);
    children.add(child);
    return child.relation();
  }

  /**
   * A table to add an index to. When the next layer makes one it is used as it is, so that its keys
   * and indexes stay in the optimiser's sight; a copy would hide them.
   */
  private String own() {
    String name = endsInQuery ? assembly.freshName() : lookup("r");
    Relation below = stacked(source, new ObjectAssembly.ResultNames(name, null));
    if (below.name().equals(name)) {
      ownsTemporary = below.temporary();
    } else {
      emit(Ddl.create(name, source.columns()));
      if (below.rows() > 0) {
        emit("INSERT INTO " + name + " " + rowsOf(below));
      }
    }
    return name;
  }

  /** The round's own rows are written out, which spares a finding the table that held them. */
  private boolean isSpelledOut(Relation relation) {
    return relation.storage() == Relation.Storage.BASE
        && !assembly.table().isComputed()
        && relation.rows() > 0
        && relation.rows() <= FEW_ROWS;
  }

  private String rowsOf(Relation relation) {
    return isSpelledOut(relation)
        ? Ddl.values(assembly.table().rows(), assembly.dialect().literals())
        : takesStar()
            ? "SELECT * FROM " + relation.name()
            : Ddl.selectAll(relation.name(), source.columns());
  }

  /**
   * An engine may copy a whole table by a path of its own, if the two definitions are alike enough.
   */
  private boolean takesStar() {
    return layer.seed().split("star").dice().chance(0.6)
        && children.stream()
            .flatMap(child -> child.layer().all())
            .noneMatch(below -> assembly.dialect().builder(below.builder()).extraColumns());
  }

  /** The key is stored: a view could number the rows differently each time that it is read. */
  private Relation keyed() {
    if (keyed == null) {
      keyed = newTable(source.withFirstColumn(key, Set.of(Fact.NOT_NULL, Fact.UNIQUE, Fact.EXACT)));
      List<List<Value>> rows = assembly.table().rows();
      String numbered =
          isSpelledOut(source)
              ? Ddl.values(
                  IntStream.range(0, rows.size())
                      .mapToObj(i -> Sequences.concat(List.of(Value.of(i + 1)), rows.get(i)))
                      .toList(),
                  assembly.dialect().literals())
              : "SELECT ROW_NUMBER() OVER (), " + lists.get("C") + " FROM " + source.name();
      emit("INSERT INTO " + keyed.name() + " " + numbered);
    }
    return keyed;
  }

  /** A table with every row of {@code from} twice, each copy behind its own constants. */
  private Relation twice(Relation from, String first, String second) {
    Relation table = newTable(from.doubled());
    List<Column> read = first.isEmpty() ? from.columns() : source.columns();
    String rest = Ddl.names("", read) + " FROM " + from.name();
    emit(
        "INSERT INTO "
            + table.name()
            + " SELECT "
            + first
            + rest
            + " UNION ALL SELECT "
            + second
            + rest);
    return table;
  }

  private Relation newTable(Relation like) {
    Relation table = like.as(assembly.freshName(), Relation.Storage.TABLE, false);
    emit(Ddl.create(table.name(), table.columns()));
    return table;
  }

  private Relation part(String template) {
    String query = fill(settled(template));
    Relation like = template.startsWith("SELECT {k},") ? keyed() : source;
    Relation view = like.as(assembly.freshName(), Relation.Storage.VIEW, readsTemporary());
    emit(view(view.name(), query, view.temporary()));
    return view;
  }

  /** A permanent view may not read anything temporary. */
  private boolean readsTemporary() {
    return source.temporary() || children.stream().anyMatch(child -> child.relation().temporary());
  }

  private static String view(String name, String query, boolean temporary) {
    return (temporary ? "CREATE TEMP VIEW " : "CREATE VIEW ") + name + " AS " + query;
  }

  private void emit(String sql) {
    assembly.emit(definition.name(), sql);
  }
}
