package eqgen.fuzz.source;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.dialect.Confinement;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The user's views, written into each query that reads them as common table expressions. The screen
 * and the reducer then see all that the query does, and a finding needs only the tables.
 */
final class ViewInliner {
  private static final Set<String> OPTIONS =
      Set.of("no", "data", "local", "cascaded", "check", "option");

  private final Map<String, List<Token>> definitions = new LinkedHashMap<>();

  /** {@code tokens} run from the view's name to the end of its statement. */
  void define(List<Token> tokens) {
    int as = Iterables.indexOf(tokens, token -> token.is("as"));
    if (as < 0) {
      throw new BadInputException("line " + tokens.get(0).line() + ": this view has no AS");
    }
    int end = tokens.size();
    while (end > as && OPTIONS.contains(tokens.get(end - 1).word())) {
      end--;
    }
    List<Token> body =
        tokens.subList(as + 1, tokens.get(end - 1).is("with") ? end - 1 : tokens.size());
    List<Token> head =
        tokens.subList(0, as).stream().takeWhile(token -> !token.is("with")).toList();
    if (!Confinement.onlyReads(body)) {
      throw new BadInputException(
          "line " + tokens.get(0).line() + ": this view is not a query that only reads");
    }
    // A dump may define a view twice, first as a stand-in; the later one goes after what it reads.
    definitions.remove(tokens.get(0).word());
    definitions.put(
        tokens.get(0).word(),
        Lexer.code(" " + Token.join(head) + " AS (" + Token.join(body) + ")"));
  }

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
