package eqgen.data.aim;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.data.RowHints;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.Statements;
import eqgen.sql.Bracketed;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds what statements compare, and what their names stand for. It goes by keywords and
 * parentheses alone, so it reads any dialect; a mistake here only makes the aim worse.
 */
final class Outline {
  private static final Set<String> SET_OPERATORS = Set.of("union", "intersect", "except");
  final List<Site> sites = new ArrayList<>();
  private final ListMultimap<String, Alias> aliases = ArrayListMultimap.create();
  private final List<List<Operand>> results = new ArrayList<>();
  final Map<RowHints.Slot, Operand> generated = new HashMap<>();
  final ListMultimap<String, Operand> checks = ArrayListMultimap.create();

  /** The columns within a count, but for a DISTINCT one. Rendering finds them. */
  final Set<RowHints.Slot> counted = new HashSet<>();

  /** The select list of each parenthesized query. */
  final IdentityHashMap<Bracketed, List<Operand>> outputs = new IdentityHashMap<>();

  /** Numbers and parameters that count rows, those of one LIMIT and its OFFSET together. */
  final List<List<Token>> counts = new ArrayList<>();

  /** The columns of each USING; none for a NATURAL JOIN. */
  final List<Map.Entry<Scope, List<String>>> joinsByName = new ArrayList<>();

  final DeclaredSchema schema;

  /** Which query or view is being read. */
  int source;

  private record Alias(Operand value, int source) {}

  Outline(DeclaredSchema schema) {
    this.schema = schema;
  }

  void addQuery(List<Token> tokens, int number) {
    source = number;
    List<Operand> selected = query(parse(tokens), null, true);
    for (List<Operand> other : results) {
      for (int i = 0; i < selected.size() && selected.size() == other.size(); i++) {
        sites.add(
            new Site(
                Site.Test.EQUAL, other.get(i), "=", List.of(selected.get(i)), false, Site.RESULTS));
      }
    }
    results.add(selected);
  }

  void alias(String name, Operand value) {
    aliases.put(name, new Alias(value, source));
  }

  /** What the name may stand for: in that query if it has such an alias, else anywhere. */
  List<Operand> meanings(String name, int query) {
    List<Alias> all = aliases.get(name);
    boolean own = all.stream().anyMatch(alias -> alias.source() == query);
    return all.stream().filter(alias -> !own || alias.source() == query).map(Alias::value).toList();
  }

  void addView(DeclaredTable view, List<Token> tokens, int number) {
    source = number;
    List<Operand> selected = query(parse(tokens), null, true);
    for (int i = 0; i < selected.size() && selected.size() == view.columns().size(); i++) {
      alias(view.columns().get(i).name().toLowerCase(Locale.ROOT), selected.get(i));
    }
  }

  /** Takes the CHECKs and the generated columns out of a table's text. */
  void addTable(DeclaredTable table, List<Token> tokens) {
    source = Site.CHECK;
    Scope scope = new Scope(null);
    scope.add(table.name(), table);
    List<Bracketed> items = parse(tokens);
    if (items.get(0).is("create")) {
      items =
          items.stream()
              .filter(Bracketed::isGroup)
              .findFirst()
              .map(Bracketed::inside)
              .orElse(List.of());
    }
    for (List<Bracketed> part : Bracketed.split(items, item -> item.is(","))) {
      for (int i = 1; i < part.size(); i++) {
        Operand group = new Operand(part.subList(i, i + 1), scope);
        if (group.isGroup() && part.get(i - 1).is("check")) {
          checks.put(table.name(), group);
          new Block(this, scope, "where", true).read(part.get(i).inside());
        } else if (group.isGroup() && part.get(i - 1).is("as")) {
          table
              .column(Statements.unquoted(part.get(0).token()))
              .ifPresent(
                  column -> generated.put(new RowHints.Slot(table.name(), column.name()), group));
          new Block(this, scope, "", true).read(part.get(i).inside());
        }
      }
    }
  }

  /** Each CASE gets parentheses, so that it is one item of the expression around it. */
  private static List<Bracketed> parse(List<Token> tokens) {
    List<Token> closed = new ArrayList<>();
    int open = 0;
    for (Token token : tokens) {
      if (token.is("case")) {
        open++;
        closed.add(new Token(Token.Type.SYMBOL, "(", token.line(), true));
      }
      closed.add(token);
      if (token.is("end") && open > 0 && !closed.get(closed.size() - 2).is(".")) {
        open--;
        closed.add(new Token(Token.Type.SYMBOL, ")", token.line(), false));
      }
    }
    return Bracketed.parse(closed);
  }

  List<Operand> query(List<Bracketed> items, @Nullable Scope outer, boolean wanted) {
    List<Block> arms = new ArrayList<>();
    for (List<Bracketed> arm :
        Bracketed.split(items, item -> SET_OPERATORS.contains(keyword(item)))) {
      Block block = new Block(this, new Scope(outer), "", wanted);
      block.read(arm);
      arms.add(block);
      Block first = arms.get(0);
      for (int i = 0;
          arms.size() > 1 && i < Math.min(block.selected.size(), first.selected.size());
          i++) {
        Operand value = block.selected.get(i);
        first.names.get(first.selected.get(i)).forEach(name -> alias(name, value));
        // Whether the arms' rows meet matters to every set operator but UNION ALL.
        sites.add(
            new Site(
                Site.Test.EQUAL, first.selected.get(i), "=", List.of(value), false, Site.CHECK));
      }
    }
    return arms.get(0).selected;
  }

  static String keyword(Bracketed item) {
    return item.token().type() == Token.Type.QUOTED_NAME ? "" : item.token().word();
  }
}
