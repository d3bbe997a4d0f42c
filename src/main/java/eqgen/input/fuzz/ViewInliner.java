package eqgen.input.fuzz;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.dialect.Confinement;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Printer;
import eqgen.sql.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The user's views, written into each query that reads them as common table expressions. The
 * single-answer proof and the reducer then see all that the query does, and a finding needs only
 * the tables.
 */
final class ViewInliner {
  private final Map<String, List<Token>> definitions = new LinkedHashMap<>();

  void define(Command view, int line) {
    if (view.query() == null || view.name().isEmpty()) {
      throw new BadInputException("line " + line + ": this view has no AS");
    }
    String body = Printer.print(view.query());
    if (!Confinement.onlyReads(Lexer.code(body))) {
      throw new BadInputException("line " + line + ": this view is not a query that only reads");
    }
    Token name = Sequences.last(view.name());
    String columns =
        view.elements().isEmpty()
            ? ""
            : view.elements().stream()
                .map(column -> Token.join(column.tokens()))
                .collect(joining(", ", " (", ")"));
    // A dump may define a view twice, first as a stand-in; the later one goes after what it reads.
    definitions.remove(name.word());
    definitions.put(name.word(), Lexer.code(name.text() + columns + " AS (" + body + ")"));
  }

  void forget(String name) {
    definitions.remove(name);
  }

  /** The query's own text, behind a WITH clause for the views that it reads. */
  List<Token> expanded(List<Token> query) {
    Set<String> named = query.stream().map(Token::word).collect(toCollection(HashSet::new));
    Deque<List<Token>> needed = new ArrayDeque<>();
    for (String name : Lists.reverse(List.copyOf(definitions.keySet()))) {
      if (named.contains(name)) {
        List<Token> definition = requireNonNull(definitions.get(name));
        needed.addFirst(definition);
        definition.forEach(token -> named.add(token.word()));
      }
    }
    if (needed.isEmpty()) {
      return query;
    }
    int keywords =
        !query.get(0).is("with") ? 0 : query.size() > 1 && query.get(1).is("recursive") ? 2 : 1;
    return Lexer.code(
        (keywords == 0 ? "WITH" : Token.join(query.subList(0, keywords)))
            + needed.stream()
                .map(Token::join)
                .collect(joining(", ", " ", keywords == 0 ? " " : ", "))
            + Token.join(query.subList(keywords, query.size())));
  }
}
