package eqgen.input.check;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import eqgen.core.Sequences;
import eqgen.input.Tokens;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The triggers, rules and functions of a schema, for finding the tables that a write may reach
 * through them.
 */
public final class Triggers {
  private static final Pattern DELETION =
      Pattern.compile(" (?:delete from(?: only)?|replace into|update or replace) (\\S+)");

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
      Tokens.after(tokens, words.contains(" rule ") ? "to" : "on")
          .findFirst()
          .ifPresent(table -> onTable.merge(table.word(), tokens, Sequences::concat));
    }
  }

  /** The statements, and the text of all the code that they may run. */
  public List<Token> reachedFrom(List<Token> statements) {
    Traverser<List<Token>> calls = Traverser.forGraph(code -> runBy(withBodies(code)));
    return Streams.stream(calls.breadthFirst(List.of(statements)))
        .flatMap(code -> withBodies(code).stream())
        .toList();
  }

  private List<List<Token>> runBy(List<Token> code) {
    Stream<String> written =
        Stream.concat(
            Tokens.after(code, "update", "into").map(Token::word), deletedFrom(code).stream());
    return Stream.concat(
            code.stream().map(Token::word).map(functions::get), written.map(onTable::get))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** The names of the tables whose rows the code may delete, and some more. */
  public static Set<String> deletedFrom(List<Token> code) {
    String words = Token.words(code);
    Set<String> tables = new HashSet<>();
    DELETION.matcher(words).results().forEach(match -> tables.add(match.group(1)));
    if (words.matches(".* delete (?!from |on |or ).*")) {
      Tokens.after(code, "from", "join", "into").forEach(name -> tables.add(name.word()));
    }
    return tables;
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
