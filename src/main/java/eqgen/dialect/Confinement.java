package eqgen.dialect;

import static java.util.stream.Collectors.toSet;

import eqgen.core.Sequences;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps a user's statement within the namespace that it is run in. A dump or a trace names the
 * user's real schemas; with those qualifiers taken off, it can only mean our copies.
 */
public final class Confinement {
  private static final Set<String> READS = Set.of("select", "with", "values", "from", "table", "(");
  private static final Set<String> WRITES = Set.of("insert", "update", "delete", "merge");

  private final Guard guard;
  private final Set<String> namespaces;

  /**
   * {@code namespaces} are those on the server and those that the user's files are known to use.
   */
  public Confinement(Guard guard, Collection<String> namespaces) {
    this.guard = guard;
    this.namespaces =
        namespaces.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(toSet());
  }

  /** Whether the statement is a query, and has no part that writes. */
  public static boolean onlyReads(List<Token> tokens) {
    for (int i = 1; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean function = i + 1 < tokens.size() && tokens.get(i + 1).is("(");
      if (token.type() == Token.Type.WORD
          && !tokens.get(i - 1).is(".")
          && (token.is("into") || (!function && WRITES.contains(token.word())))) {
        return false;
      }
    }
    return !tokens.isEmpty() && READS.contains(tokens.get(0).word());
  }

  /** The words for which the statement must not be sent at all, if it has any. */
  public Optional<String> forbidden(List<Token> tokens) {
    String words = Token.words(tokens);
    for (Pattern pattern : guard.forbidden()) {
      Matcher match = pattern.matcher(words);
      if (match.find()) {
        return Optional.of(match.group().strip());
      }
    }
    return Optional.empty();
  }

  /** Whether it is more than a query, and names a namespace. */
  public boolean writesElsewhere(List<Token> tokens) {
    return !onlyReads(tokens) && !unqualified(tokens).equals(tokens);
  }

  /** The statement with each namespace, and whatever qualifies it in turn, taken off its names. */
  public List<Token> unqualified(List<Token> tokens) {
    List<Token> kept = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (!isNamespace(token) || i + 2 >= tokens.size() || !tokens.get(i + 1).is(".")) {
        kept.add(namesARelation(tokens, i) ? unqualifiedString(token) : token);
        continue;
      }
      while (kept.size() > 1 && Sequences.last(kept).is(".")) {
        kept.subList(kept.size() - 2, kept.size()).clear();
      }
      // Neither a dot nor the name after it may stick to what now comes before them.
      while (i + 2 < tokens.size() && isNamespace(tokens.get(i)) && tokens.get(i + 1).is(".")) {
        i += 2;
      }
      Token name = tokens.get(i);
      kept.add(
          new Token(
              name.type(),
              name.text(),
              name.line(),
              token.spaced()
                  || (!kept.isEmpty() && Sequences.last(kept).type() != Token.Type.SYMBOL)));
    }
    return kept;
  }

  /** Some engines take a string where a name is expected. */
  private boolean isNamespace(Token token) {
    String text = token.text();
    return text.startsWith("'")
        ? namespaces.contains(text.substring(1, text.length() - 1).toLowerCase(Locale.ROOT))
        : token.isName() && namespaces.contains(token.word());
  }

  /** As in nextval('public.orders_id_seq'). */
  private static boolean namesARelation(List<Token> tokens, int index) {
    return tokens.get(index).text().startsWith("'")
        && ((index > 1 && tokens.get(index - 2).word().matches("(next|curr|set)val"))
            || (index + 2 < tokens.size()
                && tokens.get(index + 1).is("::")
                && tokens.get(index + 2).is("regclass")));
  }

  private static Token unqualifiedString(Token string) {
    return new Token(
        string.type(), string.text().replaceFirst("^'.*\\.", "'"), string.line(), string.spaced());
  }
}
