package eqgen.input.check;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import eqgen.core.Sequences;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.StatementTokens;
import eqgen.input.Tokens;
import eqgen.sql.Command;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The tables and views whose name a schema uses in several namespaces. A check has one namespace,
 * so {@code raw.orders} becomes {@code "raw.orders"} there.
 *
 * @param namespaces by such a name, those that have it; the usual one is the empty string
 * @param written by its name in a check, the full name of each table that is not in the usual
 *     namespace
 */
public record TwinTables(
    SetMultimap<String, String> namespaces, Map<String, String> written, String quote) {
  private static final Set<String> USUAL = Set.of("public", "main");
  private static final Set<String> BEFORE_A_TABLE =
      Set.of(
          "from", "join", "into", "update", "references", "table", "view", "on", "only", "exists");
  private static final Set<String> AFTER_A_TABLE =
      Set.of(
          "",
          ",",
          ")",
          "where",
          "join",
          "left",
          "right",
          "inner",
          "full",
          "cross",
          "natural",
          "on",
          "using",
          "group",
          "order",
          "limit",
          "union",
          "except",
          "intersect",
          "having");

  static TwinTables of(List<List<Token>> statements, String quote) {
    SetMultimap<String, String> all = LinkedHashMultimap.create();
    Map<String, String> written = new HashMap<>();
    List<Token> searchPath = List.of();
    for (List<Token> tokens : statements) {
      Command command = Parser.head(tokens);
      List<Token> name = command.name();
      if (tokens.size() > 3 && tokens.get(0).is("set") && tokens.get(1).is("search_path")) {
        searchPath = Sequences.filter(tokens.subList(3, 4), Token::isName);
      } else if (command.creates("table", "view") && !name.isEmpty()) {
        String namespace = name.size() > 1 ? name.get(name.size() - 2).word() : "";
        String table = Sequences.last(name).word();
        all.put(table, USUAL.contains(namespace) ? "" : namespace);
        List<Token> full = name.size() > 1 ? name : Sequences.concat(searchPath, name);
        if (full.size() > 1 && !USUAL.contains(full.get(full.size() - 2).word())) {
          Stream.of(table, namespace + "." + table)
              .forEach(key -> written.put(key, String.join(".", Sequences.map(full, Token::text))));
        }
      }
    }
    SetMultimap<String, String> twins =
        ImmutableSetMultimap.copyOf(Multimaps.filterKeys(all, name -> all.get(name).size() > 1));
    written.keySet().removeAll(twins.keySet());
    return new TwinTables(twins, written, quote);
  }

  /** The one in the usual namespace keeps its name. */
  List<Token> renamed(List<Token> tokens) {
    List<Token> result = new ArrayList<>();
    String seen = "";
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      String before = i == 0 ? "" : tokens.get(i - 1).word();
      if (i + 2 < tokens.size()
          && tokens.get(i + 1).is(".")
          && namespaces.containsEntry(tokens.get(i + 2).word(), token.word())) {
        Token table = tokens.get(i + 2);
        String after = i + 3 < tokens.size() ? tokens.get(i + 3).word() : "";
        seen = seen.isEmpty() ? token.word() : seen;
        result.add(
            after.equals(".")
                ? new Token(table.type(), table.text(), token.line(), token.spaced())
                : quoted(token.word() + "." + table.word(), token));
        if (Set.of("from", "join", ",").contains(before) && AFTER_A_TABLE.contains(after)) {
          result.add(new Token(table.type(), table.text(), token.line(), true));
        }
        i += 2;
      } else if (BEFORE_A_TABLE.contains(before)
          && namespaces.containsKey(token.word())
          && !namespaces.containsEntry(token.word(), "")
          && !(i + 1 < tokens.size() && tokens.get(i + 1).is("."))) {
        throw Tokens.complaint(
            tokens.subList(i, tokens.size()),
            token.text()
                + " is in "
                + String.join(" and in ", namespaces.get(token.word()))
                + "; say which one is meant");
      } else {
        result.add(token);
      }
    }
    return seen.isEmpty() ? result : withOwnNames(result, seen);
  }

  /** Twins mostly have constraints and indexes of the same name, too. */
  private List<Token> withOwnNames(List<Token> tokens, String namespace) {
    List<Token> result = new ArrayList<>(tokens);
    for (int i = 1; i < tokens.size(); i++) {
      Token name = tokens.get(i);
      if ((tokens.get(i - 1).is("constraint") || tokens.get(i - 1).is("index"))
          && name.isName()
          && !Set.of("if", "on", "concurrently").contains(name.word())) {
        result.set(i, quoted(namespace + "." + name.word(), name));
      }
    }
    return result;
  }

  private Token quoted(String name, Token place) {
    String text = StatementTokens.quoted(name, quote);
    return new Token(Token.Type.QUOTED_NAME, text, place.line(), place.spaced());
  }

  /** The table's name in the user's own database. */
  public String asWritten(DeclaredTable table) {
    return written.getOrDefault(table.name().toLowerCase(Locale.ROOT), table.sql());
  }
}
