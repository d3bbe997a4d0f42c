package eqgen.input.check;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import eqgen.core.Sequences;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The triggers, rules and functions of a schema, for finding the tables that a write may reach
 * through them.
 */
public final class Triggers {
  /** By the table of a trigger or a rule, and by the name of a function. */
  private final Map<String, List<Token>> onTable = new HashMap<>();

  private final Map<String, List<Token>> functions = new HashMap<>();

  /** Takes note of a statement that has run, if it defines one of those. */
  void add(List<Token> tokens) {
    String words = Token.words(tokens.subList(0, Math.min(tokens.size(), 8)));
    if (words.matches(" create (or replace )?function .*")
        && !Parser.head(tokens).name().isEmpty()) {
      functions.put(Sequences.last(Parser.head(tokens).name()).word(), tokens);
    } else if (words.matches(" create (\\w+ ){0,3}(trigger|rule) .*")) {
      after(tokens, words.contains(" rule ") ? "to" : "on")
          .findFirst()
          .ifPresent(table -> onTable.merge(table, tokens, Sequences::concat));
    }
  }

  /** The statements, and the text of all the code that they may run. */
  public List<Token> reachedFrom(List<Token> statements) {
    Traverser<List<Token>> calls =
        Traverser.forGraph(
            code -> {
              List<Token> text = withBodies(code);
              return Stream.concat(
                      text.stream().map(token -> functions.get(token.word())),
                      Stream.concat(after(text, "update|into"), deletedFrom(text).stream())
                          .map(onTable::get))
                  .filter(Objects::nonNull)
                  .distinct()
                  .toList();
            });
    return Streams.stream(calls.breadthFirst(List.of(statements)))
        .flatMap(code -> withBodies(code).stream())
        .toList();
  }

  /** The names of the tables whose rows the code may delete, and some more. */
  public static Set<String> deletedFrom(List<Token> code) {
    String words = Token.words(code);
    return Stream.concat(
            Pattern.compile(" (?:delete from(?: only)?|replace into|update or replace) (\\S+)")
                .matcher(words)
                .results()
                .map(match -> match.group(1)),
            words.matches(".* delete (?!from |on |or ).*")
                ? after(code, "from|join|into")
                : Stream.empty())
        .collect(toSet());
  }

  private static Stream<String> after(List<Token> tokens, String keywords) {
    return IntStream.range(1, tokens.size())
        .filter(i -> tokens.get(i - 1).word().matches(keywords))
        .mapToObj(i -> tokens.get(i).word());
  }

  /** The body of a function is a string, of which only the words are needed. */
  private static List<Token> withBodies(List<Token> tokens) {
    return tokens.stream()
        .flatMap(
            token ->
                token.type() == Token.Type.STRING && tokens.get(0).is("create")
                    ? Splitter.onPattern("\\W+")
                        .omitEmptyStrings()
                        .splitToStream(token.text())
                        .map(word -> new Token(Token.Type.WORD, word, token.line(), true))
                    : Stream.of(token))
        .toList();
  }
}
