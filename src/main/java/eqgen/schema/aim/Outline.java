package eqgen.schema.aim;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.core.Sequences;
import eqgen.schema.DeclaredSchema;
import eqgen.schema.DeclaredTable;
import eqgen.schema.Hints;
import eqgen.schema.Statements;
import eqgen.sql.Bracketed;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what statements compare, and what their names stand for. It goes by keywords and
 * parentheses alone, so it reads any dialect; a mistake here only makes the aim worse.
 */
final class Outline {
  private static final Set<String> SET_OPERATORS = Set.of("union", "intersect", "except");
  private static final Set<String> CLAUSES =
      Set.of(
          "select", "from", "join", "on", "where", "group", "having", "window", "qualify", "order",
          "limit", "offset", "fetch", "with");
  private static final Set<String> BEFORE_CONDITION =
      Set.of("on", "where", "having", "qualify", "and", "or", "when");
  private static final Set<String> SEPARATORS =
      Set.of(
          ",",
          "and",
          "or",
          "case",
          "when",
          "then",
          "else",
          "end",
          "as",
          "by",
          "using",
          "distinct",
          "all",
          "asc",
          "desc",
          "nulls",
          "inner",
          "cross",
          "natural",
          "left",
          "right",
          "full",
          "outer",
          "partition",
          "recursive",
          "materialized");
  private static final Set<String> COUNTING_CLAUSES = Set.of("limit", "offset", "fetch");
  private static final Set<String> COUNTING_CALLS = Set.of("lag", "lead", "ntile", "nth_value");

  final List<Site> sites = new ArrayList<>();
  final ListMultimap<String, Operand> aliases = ArrayListMultimap.create();
  final Map<Hints.Slot, Operand> generated = new HashMap<>();
  final ListMultimap<String, Operand> checks = ArrayListMultimap.create();

  /** The select list of each parenthesized query. */
  final IdentityHashMap<Bracketed, List<Operand>> outputs = new IdentityHashMap<>();

  /** Numbers and parameters that count rows, those of one LIMIT and its OFFSET together. */
  final List<List<Token>> counts = new ArrayList<>();

  /** The columns of each USING; none for a NATURAL JOIN. */
  final List<Map.Entry<Scope, List<String>>> joinsByName = new ArrayList<>();

  private final DeclaredSchema schema;
  private int source;

  Outline(DeclaredSchema schema) {
    this.schema = schema;
  }

  void addQuery(List<Token> tokens, int number) {
    source = number;
    query(parse(tokens), null, true);
  }

  void addView(DeclaredTable view, List<Token> tokens, int number) {
    source = number;
    List<Operand> selected = query(parse(tokens), null, true);
    for (int i = 0; i < selected.size() && selected.size() == view.columns().size(); i++) {
      aliases.put(view.columns().get(i).name().toLowerCase(Locale.ROOT), selected.get(i));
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
          new Block(scope, "where", true).read(part.get(i).inside());
        } else if (group.isGroup() && part.get(i - 1).is("as")) {
          table
              .column(Statements.unquoted(part.get(0).token()))
              .ifPresent(
                  column -> generated.put(new Hints.Slot(table.name(), column.name()), group));
          new Block(scope, "", true).read(part.get(i).inside());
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

  private List<Operand> query(List<Bracketed> items, @Nullable Scope outer, boolean wanted) {
    List<List<Operand>> arms = new ArrayList<>();
    for (List<Bracketed> arm :
        Bracketed.split(items, item -> SET_OPERATORS.contains(keyword(item)))) {
      Block block = new Block(new Scope(outer), "", wanted);
      block.read(arm);
      arms.add(block.selected);
      // Whether the arms' rows meet matters to every set operator but UNION ALL.
      for (int i = 0;
          arms.size() > 1 && i < Math.min(block.selected.size(), arms.get(0).size());
          i++) {
        sites.add(
            new Site(
                Site.Test.EQUAL,
                arms.get(0).get(i),
                "=",
                List.of(block.selected.get(i)),
                false,
                Site.CHECK));
      }
    }
    return arms.get(0);
  }

  private static String keyword(Bracketed item) {
    return item.token().type() == Token.Type.QUOTED_NAME ? "" : item.token().word();
  }

  /**
   * The items of one SELECT, or of one pair of parentheses within it, cut at keywords into runs.
   */
  private final class Block {
    private final Scope scope;
    private final boolean wanted;
    private final List<Operand> selected = new ArrayList<>();
    private final List<Token> limit = new ArrayList<>();
    private String clause;
    private String after;
    private Operand previous;
    private Optional<Operand> caseOperand = Optional.empty();

    Block(Scope scope, String clause, boolean wanted) {
      this.scope = scope;
      this.wanted = wanted;
      this.clause = clause;
      this.after = clause;
      this.previous = new Operand(List.of(), scope);
    }

    void read(List<Bracketed> items) {
      int start = 0;
      boolean inBetween = false;
      for (int i = 0; i <= items.size(); i++) {
        String word = i < items.size() ? keyword(items.get(i)) : "";
        if (word.equals("between") || (inBetween && word.equals("and"))) {
          inBetween = !inBetween;
        } else if (i == items.size() || separates(items, i)) {
          if (i > start) {
            run(new Operand(items.subList(start, i), scope));
          }
          if (word.equals("natural")) {
            joinsByName.add(Map.entry(scope, List.of()));
          }
          clause = CLAUSES.contains(word) ? word : clause;
          after = word;
          start = i + 1;
        }
      }
      counts.add(limit);
    }

    private boolean separates(List<Bracketed> items, int at) {
      String word = keyword(items.get(at));
      String before = at == 0 ? "" : keyword(items.get(at - 1));
      boolean call =
          at + 1 < items.size()
              && items.get(at + 1).isGroup()
              && (word.equals("left") || word.equals("right"));
      boolean inOperator =
          (word.equals("distinct") && (before.equals("is") || before.equals("not")))
              || (word.equals("from") && before.equals("distinct"));
      return (CLAUSES.contains(word) || SEPARATORS.contains(word))
          && !call
          && !inOperator
          && !before.equals(".");
    }

    private void run(Operand run) {
      List<Bracketed> items = run.items();
      int start = 0;
      while (start < items.size() - 1 && items.get(start).is("not")) {
        start++;
      }
      boolean passes = wanted == (start % 2 == 0);
      Operand bare = run.slice(start, items.size());
      boolean inFrom =
          (clause.equals("from") || clause.equals("join"))
              && (after.equals(clause) || after.equals(",") || after.equals("as"));
      groups(bare, passes);
      if (after.equals("using") && run.isGroup()) {
        joinsByName.add(
            Map.entry(
                scope,
                run.elements().stream().map(name -> name.items().get(0).token().word()).toList()));
      } else if (after.equals("as")) {
        alias(run, inFrom);
      } else if (inFrom || (clause.equals("on") && after.equals(","))) {
        table(run).ifPresent(table -> scope.add(Sequences.last(items).token().word(), table));
      } else if (COUNTING_CLAUSES.contains(clause)) {
        items.forEach(
            item ->
                (item.isGroup() ? item.inside() : List.of(item))
                    .forEach(part -> limit.add(part.token())));
      } else {
        expression(bare, passes);
      }
      previous = run;
    }

    private Optional<DeclaredTable> table(Operand run) {
      List<Bracketed> items = run.items();
      int at = items.size() > 2 && items.get(1).is(".") ? 2 : 0;
      return items.isEmpty()
          ? Optional.empty()
          : schema.find(Statements.unquoted(items.get(at).token()));
    }

    private void alias(Operand run, boolean inFrom) {
      Bracketed first = run.items().get(0);
      if (first.isSubquery() && previous.items().size() == 2) {
        nameColumns(previous.slice(1, 2), first);
      } else if (inFrom && run.items().size() == 2 && previous.isGroup()) {
        nameColumns(run.slice(1, 2), previous.items().get(0));
      } else if (inFrom) {
        table(previous).ifPresent(table -> scope.add(first.token().word(), table));
      } else if (clause.equals("select")) {
        aliases.put(first.token().word(), previous);
      }
    }

    private void nameColumns(Operand names, Bracketed query) {
      List<Operand> columns = names.isGroup() ? names.elements() : List.of();
      List<Operand> values = outputs.getOrDefault(query, List.of());
      for (int i = 0; i < Math.min(columns.size(), values.size()); i++) {
        aliases.put(columns.get(i).items().get(0).token().word(), values.get(i));
      }
    }

    private void expression(Operand run, boolean passes) {
      Operand value = run;
      int size = run.items().size();
      if (clause.equals("select")) {
        if (size > 1 && endsInAlias(run.items())) {
          value = run.slice(0, size - 1);
          aliases.put(run.items().get(size - 1).token().word(), value);
        }
        selected.add(value);
      }
      if (after.equals("case")) {
        caseOperand = Optional.of(value);
      } else if (after.equals("when") && caseOperand.isPresent()) {
        sites.add(new Site(Site.Test.EQUAL, caseOperand.get(), "=", List.of(value), true, source));
      } else if (!value.isGroup()
          || value.items().get(0).isSubquery()
          || value.items().get(0).inside().stream().anyMatch(item -> item.is("case"))) {
        Site site = Site.of(value, BEFORE_CONDITION.contains(after), passes, source);
        List<Site> pairs = pairs(site);
        sites.addAll(pairs.isEmpty() ? List.of(site) : pairs);
      }
    }

    private boolean endsInAlias(List<Bracketed> items) {
      Bracketed before = items.get(items.size() - 2);
      return Sequences.last(items).token().isName()
          && (before.isGroup() || before.token().type() != Token.Type.SYMBOL)
          && Stream.of("is", "not", "collate", "over", "like").noneMatch(before::is);
    }

    /** A comparison of rows, as one for each of their columns. */
    private List<Site> pairs(Site site) {
      List<Operand> lefts = columns(site.left());
      List<Site> pairs = new ArrayList<>();
      for (Operand right : lefts.size() > 1 ? site.rights() : List.<Operand>of()) {
        List<Operand> rights = columns(right);
        for (int i = 0; i < Math.min(lefts.size(), rights.size()); i++) {
          boolean ordered = site.test() == Site.Test.ORDER;
          pairs.add(
              new Site(
                  ordered ? Site.Test.ORDER : Site.Test.EQUAL,
                  lefts.get(i),
                  ordered ? site.operator() : "=",
                  List.of(rights.get(i)),
                  site.wanted(),
                  source));
        }
      }
      return pairs;
    }

    private List<Operand> columns(Operand row) {
      return !row.isGroup() ? List.of() : outputs.getOrDefault(row.items().get(0), row.elements());
    }

    private void groups(Operand run, boolean passes) {
      List<Bracketed> items = run.items();
      for (int i = 0; i < items.size(); i++) {
        Bracketed item = items.get(i);
        String before = i == 0 ? "" : keyword(items.get(i - 1));
        if (item.isSubquery()) {
          // The rows of a subquery matter whether it is they that pass or those outside it.
          outputs.put(item, query(item.inside(), scope, true));
        } else if (item.isGroup() && !before.equals("in")) {
          boolean alone = items.size() == 1;
          String inner =
              !alone
                  ? ""
                  : BEFORE_CONDITION.contains(after)
                      ? "where"
                      : after.equals("from") || after.equals("join") ? "from" : "";
          new Block(scope, inner, !alone || passes).read(item.inside());
        }
        if (COUNTING_CALLS.contains(before) && item.isGroup()) {
          item.inside().forEach(argument -> counts.add(List.of(argument.token())));
        } else if (i > 0 && (item.is("preceding") || item.is("following"))) {
          counts.add(List.of(items.get(i - 1).token()));
        }
      }
    }
  }
}
