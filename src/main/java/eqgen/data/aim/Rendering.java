package eqgen.data.aim;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints;
import eqgen.data.aim.Condition.Term;
import eqgen.data.aim.Condition.Variable;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.Statements;
import eqgen.sql.Bracketed;
import eqgen.sql.Clauses;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns one site into a condition. Aliases, generated columns and subqueries give way to their
 * expressions, and an aggregate to what it would be over rows that are all alike.
 */
final class Rendering {
  private static final int MAX_EXPANSIONS = 24;
  private static final int MAX_MEANINGS = 4;
  private static final Set<String> COUNTS =
      Set.of("count", "count_if", "row_number", "rank", "dense_rank", "ntile");
  private static final Set<String> SHARES = Set.of("percent_rank", "cume_dist");
  private static final Set<String> SUMS = Set.of("sum", "total");
  private static final Set<String> EXTREMES = Set.of("min", "max", "avg", "median", "any_value");
  private static final Set<String> NEIGHBOURS =
      Set.of("lag", "lead", "first_value", "last_value", "nth_value");
  private static final Set<String> BEFORE_TYPE = Set.of("as", "::", "collate");
  private static final Pattern HEX = Pattern.compile("(?i)0x[0-9a-f]{1,15}");

  private final Outline outline;
  private final DeclaredSchema schema;
  private final int source;
  private final int choice;
  private final List<Variable> variables = new ArrayList<>();
  private final Set<String> expanding = new HashSet<>();
  private final Set<Integer> used = new TreeSet<>();
  private final List<Value> literals = new ArrayList<>();
  private final Set<String> words = new HashSet<>();
  private int expansions;
  private String within = "";

  private int meanings = 1;

  private Rendering(Outline outline, int source, int choice) {
    this.outline = outline;
    this.schema = outline.schema;
    this.source = source;
    this.choice = choice;
  }

  /** One for each thing that a name in it may stand for, as above a UNION. */
  static List<Condition> of(Site site, Outline outline) {
    List<Condition> conditions = new ArrayList<>();
    int choices = 1;
    for (int choice = 0; choice < choices; choice++) {
      Rendering rendering = new Rendering(outline, site.source(), choice);
      conditions.add(rendering.condition(site));
      choices = Math.max(choices, Math.min(MAX_MEANINGS, rendering.meanings));
    }
    return conditions.stream()
        .distinct()
        .filter(condition -> site.source() != Site.RESULTS || isRewrite(condition))
        .toList();
  }

  /** Whether the sides work the same cells out in two ways. */
  private static boolean isRewrite(Condition condition) {
    Term right = condition.rights().get(0);
    return !condition.isPlain()
        && !condition.left().sql().equalsIgnoreCase(right.sql())
        && condition.left().variables().equals(right.variables())
        && condition.variables().stream().allMatch(Variable::isCell);
  }

  private <T> Optional<T> chosen(List<T> options) {
    meanings = Math.max(meanings, options.size());
    return options.isEmpty() ? Optional.empty() : Optional.of(options.get(choice % options.size()));
  }

  private Condition condition(Site site) {
    Term left = term(site.left());
    List<Term> rights = site.rights().stream().map(this::term).toList();
    // What is computed by chance has no boundary to find, and would not come out the same twice.
    boolean byChance =
        Stream.concat(Stream.of(left), rights.stream())
            .flatMap(term -> term.words().stream())
            .anyMatch(word -> word.startsWith("rand"));
    return new Condition(
        byChance ? Site.Test.NONE : site.test(),
        left,
        site.operator(),
        rights,
        variables,
        site.wanted(),
        site.source());
  }

  private Term term(Operand operand) {
    used.clear();
    literals.clear();
    words.clear();
    String sql = render(operand.items(), operand.scope());
    return new Term(sql, ImmutableSet.copyOf(used), List.copyOf(literals), Set.copyOf(words));
  }

  private String render(List<Bracketed> items, Scope scope) {
    StringBuilder sql = new StringBuilder();
    int at = 0;
    while (at < items.size()) {
      Bracketed item = items.get(at);
      Token token = item.token();
      int end = at + 1;
      sql.append(token.spaced() && at > 0 ? " " : "");
      if (item.isGroup()) {
        sql.append(group(item, scope));
      } else if (token.isName() && end < items.size() && items.get(end).isGroup()) {
        end++;
        while (end + 1 < items.size()
            && (items.get(end).is("over") || items.get(end).is("filter"))) {
          end += 2;
        }
        sql.append(call(token, items.get(at + 1), scope));
      } else if (token.isName() && !isKeyword(items, at)) {
        while (end + 1 < items.size() && items.get(end).is(".")) {
          end += 2;
        }
        sql.append(
            name(
                end - at > 2 ? items.get(end - 3).token().word() : "",
                items.get(end - 1).token(),
                scope));
      } else if (token.parameterName().isPresent()) {
        sql.append(
            variable(new RowHints.Slot(RowHints.PARAMETERS, token.parameterName().get()), ""));
      } else {
        literal(token, at > 0 ? items.get(at - 1).token().word() : "");
        sql.append(token.text());
      }
      at = end;
    }
    return sql.toString();
  }

  /** Whether a word that might be a column's name is used as a type or a field of a date. */
  private static boolean isKeyword(List<Bracketed> items, int at) {
    return (at > 0 && BEFORE_TYPE.contains(items.get(at - 1).token().word()))
        || (at + 1 < items.size()
            && (items.get(at + 1).token().type() == Token.Type.STRING
                || (at == 0 && items.get(1).is("from"))));
  }

  private void literal(Token token, String before) {
    if (token.type() == Token.Type.STRING) {
      String text = Statements.unquoted(token);
      literals.add(
          before.equals("x")
              ? new Value.Bytes(text.toUpperCase(Locale.ROOT))
              : new Value.Text(text));
    } else if (HEX.matcher(token.text()).matches()) {
      literals.add(Value.of(Long.decode(token.text())));
    } else if (token.type() == Token.Type.NUMBER) {
      ColumnDomain.number(new Value.Text(token.text().replace("_", "")))
          .ifPresent(
              number -> {
                if (before.equals("-")) {
                  literals.add(ColumnDomain.of(number.negate()));
                }
                literals.add(ColumnDomain.of(number));
              });
    } else {
      words.add(token.word());
    }
  }

  private String group(Bracketed group, Scope scope) {
    List<Operand> selected = outline.outputs.get(group);
    if (selected == null) {
      return "(" + render(group.inside(), scope) + ")";
    }
    return selected.isEmpty()
        ? "(NULL)"
        : "(" + render(selected.get(0).items(), selected.get(0).scope()) + ")";
  }

  private String call(Token function, Bracketed arguments, Scope scope) {
    String name = function.word();
    List<Bracketed> inside =
        arguments.inside().stream().dropWhile(item -> item.is("distinct")).toList();
    List<Bracketed> first = inside.stream().takeWhile(item -> !item.is(",")).toList();
    if (name.equals("exists")) {
      return "(1 = 1)";
    } else if (COUNTS.contains(name) || (SUMS.contains(name) && addsOnes(first))) {
      return count(arguments, scope);
    } else if (SHARES.contains(name) || (name.equals("avg") && addsOnes(first))) {
      return "(1.0 * " + count(arguments, scope) + " / " + variable(Variable.COUNT, "*") + ")";
    } else if (SUMS.contains(name)
        || NEIGHBOURS.contains(name)
        || (EXTREMES.contains(name) && first.size() == inside.size())) {
      String outer = within;
      within = name;
      String value = "(" + render(first, scope) + ")";
      within = outer;
      return SUMS.contains(name)
          ? "(" + value + " * " + variable(Variable.COPIES, "") + ")"
          : value;
    }
    words.add(name);
    return function.text() + (arguments.token().spaced() ? " " : "") + group(arguments, scope);
  }

  private String count(Bracketed arguments, Scope scope) {
    List<Bracketed> inside = arguments.inside();
    if (inside.stream().noneMatch(item -> item.is("distinct"))) {
      Rendering apart = new Rendering(outline, source, choice);
      apart.expanding.addAll(expanding);
      apart.expansions = expansions;
      apart.render(inside, scope);
      expansions = apart.expansions;
      apart.variables.forEach(variable -> outline.counted.add(variable.slot()));
    }
    return variable(Variable.COUNT, Clauses.normal(inside));
  }

  /** As in sum(a > b), or sum(CASE WHEN a THEN 1 ELSE 0 END). */
  private static boolean addsOnes(List<Bracketed> argument) {
    String text = Clauses.normal(argument);
    return text.equals("1")
        || text.matches(".*(then|,) 1(\\.0)? (else 0 end|end|, 0)\\)")
        || argument.stream()
            .anyMatch(
                item ->
                    Stream.of("=", "<", ">", "<=", ">=", "<>", "!=", "is", "like", "in")
                        .anyMatch(item::is));
  }

  private String name(String qualifier, Token token, Scope scope) {
    String name = Statements.unquoted(token);
    String key = token.word();
    Optional<DeclaredTable> owner = scope.owner(qualifier, name).filter(table -> !table.view());
    Optional<Operand> alias =
        owner.isEmpty() && !expanding.contains(key)
            ? chosen(outline.meanings(key, source))
            : Optional.empty();
    if (alias.isPresent()) {
      return expanded(key, alias.get());
    }
    Optional<RowHints.Slot> slot =
        owner
            .or(
                () ->
                    chosen(
                        Lists.reverse(schema.tables()).stream()
                            .filter(table -> table.indexOf(name) >= 0)
                            .toList()))
            .flatMap(
                table ->
                    table
                        .column(name)
                        .map(column -> new RowHints.Slot(table.name(), column.name())))
            .or(() -> fullText(name));
    if (slot.isPresent()) {
      Operand definition = outline.generated.get(slot.get());
      return definition == null
          ? variable(
              slot.get(), source == Site.RESULTS ? within : List.of(qualifier, scope, within))
          : expanded(slot.get().toString(), definition);
    } else if (token.text().startsWith("\"")) {
      // Some engines take a quoted name that they cannot find for a string.
      literals.add(new Value.Text(name));
      return "'" + name.replace("'", "''") + "'";
    }
    words.add(key);
    return token.text();
  }

  /** A full-text search names the table where it means its text. */
  private Optional<RowHints.Slot> fullText(String name) {
    return schema
        .find(name)
        .flatMap(
            table ->
                table.columns().stream()
                    .filter(column -> column.kind() == Kind.TEXT)
                    .findFirst()
                    .map(column -> new RowHints.Slot(table.name(), column.name())));
  }

  private String expanded(String key, Operand definition) {
    if (++expansions > MAX_EXPANSIONS || !expanding.add(key)) {
      return "NULL";
    }
    String sql = "(" + render(definition.items(), definition.scope()) + ")";
    expanding.remove(key);
    return sql;
  }

  private String variable(RowHints.Slot slot, Object mention) {
    Variable variable = new Variable(slot, mention);
    if (!variables.contains(variable)) {
      variables.add(variable);
    }
    used.add(variables.indexOf(variable));
    return "v" + variables.indexOf(variable);
  }
}
