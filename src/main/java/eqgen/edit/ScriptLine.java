package eqgen.edit;

import com.google.common.collect.Iterables;
import eqgen.core.Sequences;
import eqgen.experiment.Directive;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One statement of a script that eqgen knows only as text, with the directives that belong to it. A
 * directive that acts by itself, such as reopening a file, is a line with no tokens.
 */
public record ScriptLine(List<String> directives, List<Token> tokens) {
  private static final Set<Directive> OF_NEXT_STATEMENT =
      Set.of(
          Directive.COUNT,
          Directive.BIND,
          Directive.REFUSED,
          Directive.MAY_FAIL,
          Directive.EXPECT,
          Directive.SERIAL,
          Directive.SERIALIZABLE);
  private static final Set<String> WRITES =
      Set.of("insert", "replace", "update", "delete", "truncate", "analyze");
  private static final Set<String> BEFORE_TABLE =
      Set.of("or", "ignore", "replace", "abort", "fail", "rollback", "into", "from", "table");
  private static final Set<String> CONSTRAINTS =
      Set.of("constraint", "primary", "unique", "check", "foreign", "key", "index");

  /** The tokens from {@code start} up to {@code end}, which are one item of a list with commas. */
  public record Item(int start, int end) {}

  /** A statement with no directive. */
  public static ScriptLine of(String sql) {
    return new ScriptLine(List.of(), Lexer.code(sql));
  }

  static List<ScriptLine> parse(List<String> lines) {
    List<ScriptLine> parsed = new ArrayList<>();
    List<String> pending = new ArrayList<>();
    for (String line : lines) {
      Optional<Directive> directive = Directive.of(line);
      directive.ifPresent(any -> pending.add(line));
      if (directive.filter(OF_NEXT_STATEMENT::contains).isEmpty()) {
        parsed.add(
            new ScriptLine(
                List.copyOf(pending), directive.isPresent() ? List.of() : Lexer.code(line)));
        pending.clear();
      }
    }
    if (!pending.isEmpty()) {
      parsed.add(new ScriptLine(pending, List.of()));
    }
    return parsed;
  }

  List<String> print() {
    return tokens.isEmpty()
        ? directives
        : Sequences.concat(directives, List.of(Token.join(tokens)));
  }

  ScriptLine with(List<Token> others) {
    return new ScriptLine(directives, others);
  }

  /** The statement without its layout, so that two spellings of it are equal. */
  String key() {
    return String.join(
        " ",
        Sequences.concat(
            directives,
            Sequences.map(tokens, token -> token.isName() ? token.word() : token.text())));
  }

  String verb() {
    return tokens.isEmpty() ? "" : tokens.get(0).word();
  }

  Command head() {
    return Parser.head(tokens);
  }

  boolean mentions(String name) {
    return Sequences.any(tokens, token -> Token.wordOf(token.text()).equals(name));
  }

  /**
   * The name of what it creates, alters or writes to, in lower case; empty for any other statement.
   */
  public String target() {
    if (WRITES.contains(verb())) {
      int name =
          Iterables.indexOf(
                  tokens.subList(1, tokens.size()), token -> !BEFORE_TABLE.contains(token.word()))
              + 1;
      boolean qualified = name + 2 < tokens.size() && tokens.get(name + 1).is(".");
      return name == 0 ? "" : tokens.get(qualified ? name + 2 : name).word();
    }
    Command head = head();
    return head.object().isEmpty() || head.name().isEmpty()
        ? ""
        : Sequences.last(head.name()).word();
  }

  /** The definitions of the columns, if it is a CREATE TABLE. */
  public List<Item> columns() {
    int open = Iterables.indexOf(tokens, token -> token.is("(") || token.is("as"));
    return !head().creates("table") || open < 0 || !tokens.get(open).is("(")
        ? List.of()
        : Sequences.filter(
            itemsIn(open),
            item ->
                tokens.get(item.start()).type() != Token.Type.WORD
                    || !CONSTRAINTS.contains(firstWord(item)));
  }

  /** The columns that an INSERT or a view names after its table. */
  List<Item> columnList() {
    String target = target();
    int open = Iterables.indexOf(tokens, token -> token.word().equals(target)) + 1;
    boolean listed =
        !target.isEmpty()
            && open + 1 < tokens.size()
            && tokens.get(open).is("(")
            && !tokens.get(open + 1).is("select");
    return listed && !head().creates("table") ? itemsIn(open) : List.of();
  }

  /** The rows of its first VALUES list, each with its parentheses. */
  public List<Item> rows() {
    List<Item> rows = new ArrayList<>();
    int open = Iterables.indexOf(tokens, token -> token.is("values")) + 1;
    while (open > 0
        && open < tokens.size()
        && tokens.get(open).is("(")
        && !itemsIn(open).isEmpty()) {
      int end = Sequences.last(itemsIn(open)).end() + 1;
      rows.add(new Item(open, end));
      open = end < tokens.size() && tokens.get(end).is(",") ? end + 1 : 0;
    }
    return rows;
  }

  /** The items between the parenthesis at this place and the one that closes it. */
  List<Item> itemsIn(int open) {
    List<Item> items = new ArrayList<>();
    int depth = 0;
    int start = open + 1;
    for (int i = start; i < tokens.size() && depth >= 0; i++) {
      Token token = tokens.get(i);
      depth +=
          token.is("(") || token.is("[") || token.is("{")
              ? 1
              : token.is(")") || token.is("]") || token.is("}") ? -1 : 0;
      if ((depth < 0 || (depth == 0 && token.is(","))) && i > start) {
        items.add(new Item(start, i));
        start = i + 1;
      }
    }
    return items;
  }

  String firstWord(Item item) {
    return tokens.get(item.start()).word();
  }

  ScriptLine part(Item item) {
    return new ScriptLine(List.of(), tokens.subList(item.start(), item.end()));
  }

  /** The statement without these items of its lists, and without a comma for each. */
  public ScriptLine without(Collection<Item> items) {
    List<Token> left = new ArrayList<>(tokens);
    for (Item item : items.stream().sorted(Comparator.comparing(Item::start).reversed()).toList()) {
      if (item.end() + 1 < left.size() && left.get(item.end()).is(",")) {
        Token next = left.get(item.end() + 1);
        left.set(
            item.end() + 1,
            new Token(next.type(), next.text(), next.line(), left.get(item.start()).spaced()));
        left.subList(item.start(), item.end() + 1).clear();
      } else {
        left.subList(
                left.get(item.start() - 1).is(",") ? item.start() - 1 : item.start(), item.end())
            .clear();
      }
    }
    return with(left);
  }
}
