package eqgen.dialect;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import eqgen.core.Sequences;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Keeps a user's statement within the namespace that it is run in. A dump or a trace names the
 * user's real schemas; with those qualifiers taken off, it can only mean our copies.
 */
public final class Confinement {
  private static final Set<String> READS = Set.of("select", "with", "values", "from", "table", "(");
  private static final Set<String> WRITES = Set.of("insert", "update", "delete", "merge");

  private static final int SHOWN = 120;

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

  /** Why the statement must not be sent even with its qualifiers taken off, if that is so. */
  public Optional<String> forbidden(List<Token> tokens) {
    String words = Token.words(tokens);
    for (Pattern pattern : guard.forbidden()) {
      Matcher match = pattern.matcher(words);
      if (match.find()) {
        return Optional.of(match.group().strip());
      }
    }
    AllowList list = guard.allowList();
    if (list == null) {
      return guard.files().refusal(tokens);
    }
    List<Token> sent = unqualified(tokens);
    return !namesANamespace(sent) && list.takes(sent, guard, body -> refusal(body).isEmpty())
        ? Optional.empty()
        : Optional.of(notPlain(Token.join(tokens), list));
  }

  private static String notPlain(String sql, AllowList list) {
    return Ascii.truncate(sql, SHOWN, "...") + " (" + list.advice() + ")";
  }

  /** Why the statement must not be sent as it is written, if that is so. */
  public Optional<String> refusal(String sql) {
    AllowList list = guard.allowList();
    Optional<String> meant =
        list == null || list.readsAlike(sql)
            ? PreparedStatements.meaning(Lexer.code(sql))
            : Optional.empty();
    if (meant.isPresent()) {
      return refusal(meant.get());
    }
    if (list != null
        && (!list.readsAlike(sql) || !unqualified(Lexer.code(sql)).equals(Lexer.code(sql)))) {
      return Optional.of(notPlain(sql, list));
    }
    List<Token> tokens = Lexer.code(sql);
    return forbidden(tokens)
        .or(
            () ->
                !onlyReads(tokens) && namesANamespace(tokens)
                    ? Optional.of(Ascii.truncate(sql, SHOWN, "..."))
                    : Optional.empty());
  }

  /** In {@code prod.1st} the dot is part of what we take for a number. */
  private boolean namesANamespace(List<Token> tokens) {
    return IntStream.range(1, tokens.size())
        .anyMatch(i -> tokens.get(i).text().startsWith(".") && isNamespace(tokens.get(i - 1)));
  }

  /** The statement with each namespace, and whatever qualifies it in turn, taken off its names. */
  public List<Token> unqualified(List<Token> tokens) {
    List<Token> kept = new ArrayList<>();
    Set<String> own = ownNamespaces(tokens);
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      Predicate<Token> isNamespace =
          name -> isNamespace(name) || (name.isName() && own.contains(name.word()));
      if (!isNamespace.test(token) || i + 2 >= tokens.size() || !tokens.get(i + 1).is(".")) {
        kept.add(namesARelation(tokens, i) ? unqualifiedString(token) : token);
        continue;
      }
      while (kept.size() > 1 && Sequences.last(kept).is(".")) {
        kept.subList(kept.size() - 2, kept.size()).clear();
      }
      // Neither a dot nor the name after it may stick to what now comes before them.
      while (i + 2 < tokens.size()
          && isNamespace.test(tokens.get(i))
          && tokens.get(i + 1).is(".")) {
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

  /**
   * An object may be temporary where the user's table is not, so {@code main.t} has to mean any t.
   * But in {@code SELECT temp.a FROM t temp} the name is an alias.
   */
  private Set<String> ownNamespaces(List<Token> tokens) {
    Set<String> own = new HashSet<>(guard.ownNamespaces());
    for (int i = 0; i < tokens.size() && !own.isEmpty(); i++) {
      boolean keyword = i > 0 && tokens.get(i - 1).is("create");
      if (!keyword && (i + 1 == tokens.size() || !tokens.get(i + 1).is("."))) {
        own.remove(tokens.get(i).word());
      }
    }
    return own;
  }

  /** Some engines take a string where a name is expected. */
  private boolean isNamespace(Token token) {
    String text = token.text();
    return text.startsWith("'")
        ? namespaces.contains(text.substring(1, text.length() - 1).toLowerCase(Locale.ROOT))
        : token.isName() && namespaces.contains(token.word());
  }

  /** As in nextval('public.s'), nextval(('public.s'::text)::regclass) or 'public.t'::regclass. */
  private static boolean namesARelation(List<Token> tokens, int index) {
    if (!tokens.get(index).text().startsWith("'")) {
      return false;
    }
    int before = index - 1;
    while (before > 0 && tokens.get(before).is("(")) {
      before--;
    }
    return (before >= 0 && tokens.get(before).word().matches("(next|curr|set)val"))
        || (index + 2 < tokens.size()
            && tokens.get(index + 1).is("::")
            && tokens.get(index + 2).is("regclass"));
  }

  private static Token unqualifiedString(Token string) {
    return new Token(
        string.type(), string.text().replaceFirst("^'.*\\.", "'"), string.line(), string.spaced());
  }
}
