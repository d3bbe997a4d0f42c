package eqgen.data.schema;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import eqgen.sql.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a statement of a user's schema starts, up to the name of the thing that it is about. */
public enum Opening {
  TYPE("create (or replace )?(type|domain|collation)"),
  TABLE("create (or replace )?(global |local )?(temp |temporary |unlogged |virtual )?table"),
  VIEW("create (or replace )?(temp |temporary |materialized )?view"),
  SEQUENCE("create sequence"),
  NAMESPACE("(create (schema|database)|use)"),
  ON_A_TABLE("(alter table|insert (or \\w+ |ignore )?into|copy)"),
  INDEX("create unique index .*? on");

  private static final int MAX_WORDS = 40;

  private final Pattern pattern;

  Opening(String words) {
    pattern = Pattern.compile(" " + words + " (if not exists |if exists |only )*");
  }

  /** The place of the name, if the statement starts in this way. */
  public OptionalInt nameIn(List<Token> tokens) {
    // A quoted name may hold spaces, which would throw the count of words off.
    String words =
        tokens.stream()
            .limit(MAX_WORDS)
            .map(token -> token.type() == Token.Type.WORD ? token.word() : "_")
            .collect(joining(" ", " ", " "));
    Matcher match = pattern.matcher(words);
    int index = match.lookingAt() ? CharMatcher.is(' ').countIn(match.group()) - 1 : tokens.size();
    return index < tokens.size() ? OptionalInt.of(index) : OptionalInt.empty();
  }

  /** The namespaces that the statements make or use, or put something into. */
  public static Set<String> namespaces(List<List<Token>> statements) {
    Set<String> names = new HashSet<>();
    for (List<Token> tokens : statements) {
      NAMESPACE.nameIn(tokens).ifPresent(place -> names.add(tokens.get(place).word()));
      if (tokens.stream().limit(MAX_WORDS).anyMatch(token -> token.is("."))) {
        Stream.of(TYPE, TABLE, VIEW, SEQUENCE)
            .forEach(opening -> opening.qualifier(tokens).ifPresent(names::add));
      }
    }
    return names;
  }

  private Optional<String> qualifier(List<Token> tokens) {
    int first = nameIn(tokens).orElse(tokens.size());
    int last = first;
    while (last + 2 < tokens.size() && tokens.get(last + 1).is(".")) {
      last += 2;
    }
    return last > first ? Optional.of(tokens.get(last - 2).word()) : Optional.empty();
  }
}
