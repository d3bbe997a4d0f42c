package eqgen.experiment.answer;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.dialect.Confinement;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Printer;
import eqgen.sql.Token;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The user's views, written into each query that reads them as common table expressions. The
 * single-answer proof and the reducer then see all that the query does, and a finding needs only
 * the tables.
 */
public final class ViewInliner {
  private final Map<String, Definition> definitions = new HashMap<>();
  private int defined;

  /** A view may read only those of a lower {@code rank}. */
  private record Definition(int rank, List<Token> tokens) {}

  public void define(Command view, int line) {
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
    definitions.put(
        name.word(),
        new Definition(defined++, Lexer.code(name.text() + columns + " AS (" + body + ")")));
  }

  public void forget(String name) {
    definitions.remove(name);
  }

  /** The query's own text, behind a WITH clause for the views that it reads. */
  public List<Token> expanded(List<Token> query) {
    List<List<Token>> needed =
        Streams.stream(
                Traverser.<Definition>forGraph(view -> readBy(view.tokens(), view.rank()))
                    .breadthFirst(readBy(query, defined)))
            .sorted(Comparator.comparingInt(Definition::rank))
            .map(Definition::tokens)
            .toList();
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

  private List<Definition> readBy(List<Token> tokens, int rank) {
    return tokens.stream()
        .flatMap(token -> Stream.ofNullable(definitions.get(token.word())))
        .filter(view -> view.rank() < rank)
        .toList();
  }
}
