package eqgen.data.schema;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import eqgen.core.CannotTestException;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.sql.Template;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Asks the engine what a session's database holds. A table is looked at only when it is needed. */
public final class SchemaReader {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_][a-z0-9_]*");

  /**
   * Any one child shows whether two scripts differ in what cascades, and each costs time in every
   * case.
   */
  private static final int MOST_CHILDREN = 6;

  private final Session session;
  private final SchemaRules rules;
  private final Map<String, Boolean> isView = new LinkedHashMap<>();
  private final ListMultimap<String, String> byLowerCase = ArrayListMultimap.create();
  private final Set<String> keywords = new HashSet<>();
  private final Map<String, DeclaredTable> read = new HashMap<>();

  public SchemaReader(Session session, SchemaRules rules) {
    this.session = session;
    this.rules = rules;
    for (List<String> row : ask(rules.read().tables())) {
      isView.put(row.get(0), row.get(1).equals("view"));
      byLowerCase.put(row.get(0).toLowerCase(Locale.ROOT), row.get(0));
    }
    for (List<String> row : ask(rules.read().keywords())) {
      Splitter.on(' ').split(row.get(0).toLowerCase(Locale.ROOT)).forEach(keywords::add);
    }
  }

  /** Every table and view. */
  public DeclaredSchema all() {
    return inOrder(isView.keySet());
  }

  public boolean has(String lowerCaseName) {
    return byLowerCase.containsKey(lowerCaseName);
  }

  /**
   * These relations, and a few of the tables that refer to the {@code parents}, in which a DELETE
   * of those would show.
   */
  public DeclaredSchema withChildren(DeclaredSchema some, Set<String> parents) {
    Set<String> names = new LinkedHashSet<>(Sequences.map(some.relations(), DeclaredTable::name));
    isView.keySet().stream()
        .filter(name -> !parents.isEmpty() && refersToAny(name, parents))
        .limit(MOST_CHILDREN)
        .forEach(names::add);
    return inOrder(names);
  }

  private boolean refersToAny(String table, Set<String> parents) {
    return field(about(rules.read().foreignKeys(), table, true), 2).stream()
        .anyMatch(parent -> parents.contains(parent.toLowerCase(Locale.ROOT)));
  }

  /** The tables and views that the tokens name, and those behind the views. */
  public DeclaredSchema namedIn(List<Token> tokens) {
    return inOrder(reach(named(tokens), this::sources));
  }

  /**
   * These relations, the tables that their foreign keys refer to, and beyond those only the tables
   * that a NOT NULL key requires. A key whose parent is left out stays NULL.
   */
  public DeclaredSchema withParents(DeclaredSchema some) {
    List<String> near = new ArrayList<>();
    some.relations().forEach(relation -> near.add(relation.name()));
    some.relations().forEach(relation -> near.addAll(parents(relation, key -> true)));
    return inOrder(reach(near, table -> parents(table, key -> !table.isOptional(key))));
  }

  private Set<String> reach(Collection<String> start, Function<DeclaredTable, List<String>> next) {
    return ImmutableSet.copyOf(
        Traverser.<String>forGraph(name -> next.apply(relation(name))).breadthFirst(start));
  }

  private DeclaredSchema inOrder(Set<String> names) {
    Traverser<String> parents =
        Traverser.forGraph(
            name -> names.contains(name) ? parents(relation(name), key -> true) : List.of());
    Traverser<String> needs =
        Traverser.forGraph(
            name -> {
              DeclaredTable table = relation(name);
              List<String> before = new ArrayList<>(sources(table));
              // In a cycle of foreign keys, a key that may be NULL does not force an order.
              before.addAll(
                  parents(
                      table,
                      key ->
                          !table.isOptional(key)
                              || !Iterables.contains(parents.breadthFirst(key.parent()), name)));
              before.retainAll(names);
              return before;
            });
    return new DeclaredSchema(
        Streams.stream(needs.depthFirstPostOrder(names)).map(this::relation).toList());
  }

  private List<String> parents(DeclaredTable table, Predicate<ForeignKey> wanted) {
    return table.foreignKeys().stream()
        .filter(wanted)
        .map(ForeignKey::parent)
        .filter(isView::containsKey)
        .toList();
  }

  private List<String> sources(DeclaredTable relation) {
    return !relation.view()
        ? List.of()
        : relation.definitionTokens(rules).stream()
            .flatMap(tokens -> named(tokens).stream())
            .toList();
  }

  /** A string counts too, since some engines take one where a table's name is expected. */
  private List<String> named(List<Token> tokens) {
    return tokens.stream()
        .flatMap(
            token ->
                byLowerCase.get(StatementTokens.unquoted(token).toLowerCase(Locale.ROOT)).stream())
        .distinct()
        .toList();
  }

  private DeclaredTable relation(String name) {
    return read.computeIfAbsent(name, this::describe);
  }

  private DeclaredTable describe(String name) {
    boolean view = isView.getOrDefault(name, false);
    List<List<List<String>>> keys = view ? List.of() : grouped(rules.read().keys(), name);
    List<String> primaryKey = primaryKey(keys);
    List<DeclaredColumn> columns =
        Sequences.map(
            about(rules.read().columns(), name, view), row -> column(name, row, primaryKey));
    List<String> names = columns.stream().map(DeclaredColumn::name).toList();
    return new DeclaredTable(
        name,
        spelled(name),
        view,
        columns,
        primaryKey,
        keys.stream()
            .map(rows -> field(rows, 1))
            .filter(key -> names.containsAll(key) && !key.equals(primaryKey))
            .distinct()
            .toList(),
        view
            ? List.of()
            : grouped(rules.read().foreignKeys(), name).stream().map(this::foreignKey).toList(),
        field(about(rules.read().definitions(), name, false), 0));
  }

  private static List<String> primaryKey(List<List<List<String>>> keys) {
    return keys.stream()
        .filter(rows -> isTrue(rows.get(0).get(2)))
        .map(rows -> field(rows, 1))
        .findFirst()
        .orElse(List.of());
  }

  private DeclaredColumn column(String table, List<String> row, List<String> primaryKey) {
    String name = row.get(0);
    Kind kind = rules.kindOf(row.get(1));
    String collation = row.get(2);
    if (kind == Kind.TEXT && !rules.read().collation().isEmpty()) {
      String sql =
          Template.fill(rules.read().collation(), key -> spelled(key.equals("t") ? table : name));
      collation =
          session.run(sql, TIMEOUT) instanceof Outcome.Rows rows
              ? text(rows.rows().get(0).get(0))
              : "";
    }
    return new DeclaredColumn(
        name,
        spelled(name),
        row.get(1),
        collation,
        kind,
        isTrue(row.get(3)) || primaryKey.contains(name),
        Words.parse(DeclaredColumn.Filling.class, row.get(4)).orElse(DeclaredColumn.Filling.GIVEN));
  }

  private ForeignKey foreignKey(List<List<String>> rows) {
    String written = rows.get(0).get(2);
    List<String> matches = byLowerCase.get(written.toLowerCase(Locale.ROOT));
    String parent = matches.size() == 1 ? matches.get(0) : written;
    List<String> parentColumns = field(rows, 3);
    return new ForeignKey(
        field(rows, 1),
        parent,
        parentColumns.contains("")
            ? primaryKey(grouped(rules.read().keys(), parent))
            : parentColumns);
  }

  private String spelled(String name) {

    return PLAIN_NAME.matcher(name).matches() && !keywords.isEmpty() && !keywords.contains(name)
        ? name
        : StatementTokens.quoted(name, rules.read().quote());
  }

  private List<List<List<String>>> grouped(String query, String name) {
    return List.copyOf(
        about(query, name, false).stream()
            .collect(groupingBy(row -> row.get(0), LinkedHashMap::new, toList()))
            .values());
  }

  /** A broken view may fail to list its columns; the query that reads it then reports the error. */
  private List<List<String>> about(String query, String name, boolean mayFail) {
    try {
      return ask(query.replace("{name}", StatementTokens.quoted(name, "'")));
    } catch (CannotTestException e) {
      if (mayFail) {
        return List.of();
      }
      throw e;
    }
  }

  private List<List<String>> ask(String sql) {
    Outcome outcome = sql.isEmpty() ? new Outcome.Rows(List.of()) : session.run(sql, TIMEOUT);
    if (outcome instanceof Outcome.Failure failure) {
      throw new CannotTestException("cannot read the schema back: " + failure.firstLine());
    }
    return ((Outcome.Rows) outcome)
        .rows().stream().map(row -> row.stream().map(SchemaReader::text).toList()).toList();
  }

  private static String text(Value value) {
    return value instanceof Value.Null ? "" : Value.bare(value);
  }

  private static List<String> field(List<List<String>> rows, int index) {
    return rows.stream().map(row -> row.get(index)).toList();
  }

  private static boolean isTrue(String text) {
    return text.equals("1") || text.equals("TRUE");
  }
}
