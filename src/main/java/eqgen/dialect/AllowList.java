package eqgen.dialect;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.sql.Lexer;
import eqgen.sql.Script;
import eqgen.sql.Template;
import eqgen.sql.Token;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The plain statements, which are all that a user's SQL may hold where no sandbox can be made for
 * it.
 *
 * @param settings the beginnings of the dialect's own SET statements, such as "set work_mem"
 * @param unsafeFunctions those that the server says may change something
 * @param advice why there is no sandbox, and what would give one
 */
public record AllowList(
    Set<String> settings, Set<String> unsafeFunctions, Lexer.Rules lexing, String advice)
    implements Serializable {
  /**
   * With an unqualified name, as in nextval('t_id_seq'::regclass), it can only mean our sequence.
   */
  private static final Pattern OWN_SEQUENCE =
      Pattern.compile("(?i)nextval ?\\(\\(?'\"?[a-z_][\\w ]*\"?'(::text\\))?(::regclass)?\\)");

  private static final int LONGEST_SEQUENCE_CALL = 10;
  private static final Pattern COMMENT_OR_ESCAPE = Pattern.compile("--|/\\*|[\\\\$]");
  private static final Pattern TRIGGER_FLOW =
      Pattern.compile(
          "^ *(BEGIN )?((ELS)?IF TG_OP = '\\w+' THEN |ELSE )?((RETURN (NEW|OLD|NULL)|END("
              + " IF)?)$)?");
  private static final Pattern RETURN_QUERY = Pattern.compile("(?is)BEGIN RETURN QUERY (.*); END");

  public static AllowList of(Dialect dialect, Collection<String> unsafeFunctions, String advice) {
    Set<String> settings =
        Stream.concat(
                dialect.settings().stream()
                    .map(setting -> Template.choose(setting.sql(), options -> options.get(0))),
                dialect.switches().stream().flatMap(option -> Stream.of(option.off(), option.on())))
            .flatMap(sql -> settingsIn(Token.words(Lexer.code(sql))).stream())
            .collect(toSet());
    return new AllowList(settings, Set.copyOf(unsafeFunctions), dialect.literals().rules(), advice);
  }

  /** "set a" and "set b" for SET a = 1, b = 2. Any other statement stands for itself. */
  private static List<String> settingsIn(String words) {
    return Splitter.on(" , ")
        .splitToStream(words.strip())
        .map(part -> part.replaceFirst("^set ", "").replaceFirst(" (=|to) .*", ""))
        .map(name -> words.startsWith(" set ") ? "set " + name : name)
        .toList();
  }

  /** {@code allowed} judges the body of a function as a statement of its own. */
  boolean takes(List<Token> tokens, Guard guard, Predicate<String> allowed) {
    String words = Token.words(tokens);
    Predicate<Pattern> found = pattern -> pattern.matcher(words).find();
    boolean setting = words.matches(" (re)?set .*") && settings.containsAll(settingsIn(words));
    return (setting || Sequences.any(guard.plain(), found))
        && (Confinement.onlyReads(tokens) || !Sequences.any(guard.notPlain(), found))
        && IntStream.range(0, tokens.size()).allMatch(i -> isPlain(tokens, i))
        && (!words.matches(" create (or replace )?function .* language .*")
            || tokens.stream()
                .filter(token -> token.type() == Token.Type.STRING)
                .allMatch(
                    body ->
                        words.contains(" ) returns trigger ")
                            ? isTriggerBody(body, allowed)
                            : isQuery(body, allowed)));
  }

  private boolean isPlain(List<Token> tokens, int index) {
    Token token = tokens.get(index);
    // PostgreSQL reads (x).f as f(x).
    boolean called =
        (index + 1 < tokens.size() && tokens.get(index + 1).is("("))
            || (index > 0 && tokens.get(index - 1).is("."));
    if (called && unsafeFunctions.contains(token.word())) {
      return OWN_SEQUENCE
          .matcher(
              Token.join(
                  tokens.subList(index, Math.min(tokens.size(), index + LONGEST_SEQUENCE_CALL))))
          .lookingAt();
    }
    // What we take for a dollar quote is code to some engines.
    return !token.is(";") && (token.type() != Token.Type.STRING || token.text().startsWith("'"));
  }

  private static String textOf(Token string) {
    return string.text().substring(1, string.text().length() - 1).replace("''", "'");
  }

  /**
   * Plain writes, and around them only the words by which a trigger tells its event and returns.
   */
  private static boolean isTriggerBody(Token string, Predicate<String> allowed) {
    // With a comment or an escape, the engine might cut the body elsewhere than at our semicolons.
    return !COMMENT_OR_ESCAPE.matcher(textOf(string)).find()
        && Splitter.on(';')
            .splitToStream(textOf(string))
            .map(part -> TRIGGER_FLOW.matcher(part).replaceFirst(""))
            .allMatch(
                rest ->
                    rest.isEmpty()
                        || (rest.matches("(?s)(INSERT|UPDATE|DELETE) .*") && allowed.test(rest)));
  }

  private static boolean isQuery(Token string, Predicate<String> allowed) {
    String text = textOf(string);
    Matcher wrapped = RETURN_QUERY.matcher(text);
    String body = wrapped.matches() ? wrapped.group(1) : text;
    return !body.contains("\\") && allowed.test(body) && Confinement.onlyReads(Lexer.code(body));
  }

  /** Whether the engine will cut the text into the very tokens that were judged. */
  boolean readsAlike(String sql) {
    try {
      List<List<Token>> statements = Script.statements(sql, lexing);
      return statements.size() == 1
          && CharMatcher.whitespace()
              .removeFrom(Token.join(statements.get(0)))
              .equals(CharMatcher.whitespace().removeFrom(sql));
    } catch (BadInputException unclosed) {
      return false;
    }
  }
}
