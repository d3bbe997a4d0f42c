package eqgen.data.aim;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.core.Sequences;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.Statements;
import eqgen.sql.Bracketed;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The items of one SELECT, or of one pair of parentheses within it, cut at keywords into runs. */
final class Block {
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

  private final Outline outline;
  private final Scope scope;
  private final boolean wanted;
  final List<Operand> selected = new ArrayList<>();
  private final List<Token> limit = new ArrayList<>();

  /** The aliases in the select list. */
  final ListMultimap<Operand, String> names = ArrayListMultimap.create();

  private String clause;
  private String after;
  private Operand previous;
  private Optional<Operand> caseOperand = Optional.empty();

  Block(Outline outline, Scope scope, String clause, boolean wanted) {
    this.outline = outline;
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
      String word = i < items.size() ? Outline.keyword(items.get(i)) : "";
      if (word.equals("between") || (inBetween && word.equals("and"))) {
        inBetween = !inBetween;
      } else if (i == items.size() || separates(items, i)) {
        if (i > start) {
          run(new Operand(items.subList(start, i), scope));
        }
        if (word.equals("natural")) {
          outline.joinsByName.add(Map.entry(scope, List.of()));
        }
        clause = CLAUSES.contains(word) ? word : clause;
        after = word;
        start = i + 1;
      }
    }
    outline.counts.add(limit);
  }

  private boolean separates(List<Bracketed> items, int at) {
    String word = Outline.keyword(items.get(at));
    String before = at == 0 ? "" : Outline.keyword(items.get(at - 1));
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
      outline.joinsByName.add(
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
        : outline.schema.find(Statements.unquoted(items.get(at).token()));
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
      name(first, previous);
    }
  }

  private void name(Bracketed alias, Operand value) {
    names.put(value, alias.token().word());
    outline.alias(alias.token().word(), value);
  }

  private void nameColumns(Operand list, Bracketed query) {
    List<Operand> columns = list.isGroup() ? list.elements() : List.of();
    List<Operand> values = outline.outputs.getOrDefault(query, List.of());
    for (int i = 0; i < Math.min(columns.size(), values.size()); i++) {
      outline.alias(columns.get(i).items().get(0).token().word(), values.get(i));
    }
  }

  private void expression(Operand run, boolean passes) {
    Operand value = run;
    int size = run.items().size();
    if (clause.equals("select")) {
      if (size > 1 && endsInAlias(run.items())) {
        value = run.slice(0, size - 1);
        name(run.items().get(size - 1), value);
      }
      selected.add(value);
    }
    if (after.equals("case")) {
      caseOperand = Optional.of(value);
    } else if (after.equals("when") && caseOperand.isPresent()) {
      outline.sites.add(
          new Site(Site.Test.EQUAL, caseOperand.get(), "=", List.of(value), true, outline.source));
    } else if (!value.isGroup()
        || value.items().get(0).isSubquery()
        || value.items().get(0).inside().stream().anyMatch(item -> item.is("case"))) {
      Site site = Site.of(value, BEFORE_CONDITION.contains(after), passes, outline.source);
      List<Site> pairs = pairs(site);
      outline.sites.addAll(pairs.isEmpty() ? List.of(site) : pairs);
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
                outline.source));
      }
    }
    return pairs;
  }

  private List<Operand> columns(Operand row) {
    return !row.isGroup()
        ? List.of()
        : outline.outputs.getOrDefault(row.items().get(0), row.elements());
  }

  private void groups(Operand run, boolean passes) {
    List<Bracketed> items = run.items();
    for (int i = 0; i < items.size(); i++) {
      Bracketed item = items.get(i);
      String before = i == 0 ? "" : Outline.keyword(items.get(i - 1));
      if (item.isSubquery()) {
        // The rows of a subquery matter whether it is they that pass or those outside it.
        outline.outputs.put(item, outline.query(item.inside(), scope, true));
      } else if (item.isGroup() && !before.equals("in")) {
        boolean alone = items.size() == 1;
        String inner =
            !alone
                ? ""
                : BEFORE_CONDITION.contains(after)
                    ? "where"
                    : after.equals("from") || after.equals("join") ? "from" : "";
        new Block(outline, scope, inner, !alone || passes).read(item.inside());
      }
      if (COUNTING_CALLS.contains(before) && item.isGroup()) {
        item.inside().forEach(argument -> outline.counts.add(List.of(argument.token())));
      } else if (i > 0 && (item.is("preceding") || item.is("following"))) {
        outline.counts.add(List.of(items.get(i - 1).token()));
      }
    }
  }
}
