package eqgen.sql;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The parts that some statements are made of, such as "outer join", "BETWEEN" and "COALESCE". Each
 * keyword, operator, function and type is a part, so no engine needs a list of its own. Only the
 * ways to spell one thing are listed.
 */
public final class Parts {
  public static final String INDEX = "index";
  private static final String JOIN = "join";
  private static final String SORT = "sort";
  private static final String SET_OPERATION = "set operation";
  private static final String DERIVED_TABLE = "derived table";

  /** Words that nearly every script has, or that belong to a word beside them. */
  private static final Set<String> FILLERS =
      words(
          """
          _ 0 ' ( ) [ ] { } , . * ; : select from as create table insert into values on where and by
          asc inner cross int integer bigint not true false always with temp temporary drop if key
          end then when else all set of new old each for row current preceding following unbounded
          to column do begin changes constraint window\
          """);

  private static final Set<String> TABLE_CONSTRAINTS =
      words("primary unique check foreign constraint index key exclude");

  /** After AS, these go on with the statement and are no alias. */
  private static final Set<String> AFTER_AS =
      words("select with values materialized not table from enum identity");

  private static final Pattern SHORT_NAME = Pattern.compile("[a-z]\\d*");

  /**
   * Runs of words that stand for other parts than themselves, by their first word. A name is
   * written {@code _}, a number {@code 0} and a string {@code '}.
   */
  private static final ListMultimap<String, Phrase> PHRASES =
      Stream.of(
              phrase("{if exists | if not exists | create or replace | stored}"),
              phrase("{rows | range | groups} between", "frame"),
              phrase("{join | from _ , | from _ _ , | from _ as _ ,}", JOIN),
              phrase("join ( _", JOIN, "nested join"),
              phrase("{left | right} {outer  | }join", JOIN, "outer join"),
              phrase("full {outer  | }join", JOIN, "outer join", "FULL JOIN"),
              phrase("join ( {select | with | values}", JOIN, DERIVED_TABLE),
              phrase(
                  "{view | {from | as | materialized} ( {select | with | values}}", DERIVED_TABLE),
              phrase("( {select | with}", "subquery"),
              phrase("lateral ( select", "subquery", "LATERAL"),
              phrase("{( | where | on | and | or | select} ( {_ | 0 | ' | null} ,", "row value"),
              phrase("union all", SET_OPERATION),
              phrase("union", SET_OPERATION, SORT),
              phrase("{except | intersect}", SET_OPERATION, SORT, "EXCEPT or INTERSECT"),
              phrase("{distinct | {group | order | partition} by}", SORT),
              phrase("nulls {first | last}", "NULLS FIRST or LAST"),
              phrase("over", "window"),
              phrase("{count | sum}", "aggregate"),
              phrase("{min | max}", "aggregate", "MIN or MAX"),
              phrase("{lag | lead}", "LAG or LEAD"),
              phrase("{= | ==}", "equality"),
              phrase("{< | <= | > | >= | <> | !=}", "inequality"),
              phrase("{is {not  | }null | isnull | notnull}", "IS NULL"),
              phrase("is {not  | }{true | false}", "IS TRUE"),
              phrase("{is {not  | }distinct from | <=>}", "IS"),
              phrase("{glob | ilike}", "LIKE"),
              phrase("{unlikely | likelihood}", "LIKELY"),
              phrase("ifnull", "COALESCE"),
              phrase("::", "CAST"),
              phrase("collate{ |  nocase |  rtrim |  binary |  _}", "collation"),
              phrase("{text | varchar | string}", "text"),
              phrase("not null", "NOT NULL"),
              phrase("index", INDEX),
              phrase("{primary key | unique}", INDEX, "unique key"),
              phrase("without rowid", "WITHOUT ROWID"),
              phrase("{generated | ) virtual}", "generated column"),
              phrase("virtual table", "virtual table"))
          .flatMap(List::stream)
          .sorted(Comparator.comparing(phrase -> -phrase.words().size()))
          .collect(
              ImmutableListMultimap.toImmutableListMultimap(
                  phrase -> phrase.words().get(0), phrase -> phrase));

  private record Phrase(List<String> words, List<String> parts) {
    boolean standsAt(List<String> text, int start) {
      return start + words.size() <= text.size()
          && text.subList(start, start + words.size()).equals(words);
    }
  }

  private Parts() {}

  private static Set<String> words(String text) {
    return Set.copyOf(Splitter.on(CharMatcher.whitespace()).splitToList(text));
  }

  private static List<Phrase> phrase(String template, String... parts) {
    return Sequences.map(
        List.copyOf(Template.spellings(template)),
        spelling ->
            new Phrase(Splitter.on(' ').omitEmptyStrings().splitToList(spelling), List.of(parts)));
  }

  /** The names that a script gives to its tables, columns and other objects. */
  public static Set<String> names(List<String> script) {
    Set<String> names = new HashSet<>();
    for (String sql : script) {
      if (sql.regionMatches(true, 0, "create", 0, "create".length())) {
        List<Token> tokens = Lexer.code(sql);
        Command command = Parser.command(tokens);
        command.name().forEach(token -> names.add(token.word()));
        for (Command.Element element :
            command.creates("table") ? command.elements() : List.<Command.Element>of()) {
          String first = element.tokens().get(0).word();
          names.addAll(TABLE_CONSTRAINTS.contains(first) ? Set.of() : Set.of(first));
        }
        names.addAll(aliases(tokens));
      }
    }
    return names;
  }

  /**
   * The names that one statement shows to be such: qualified ones, and those that AS introduces.
   */
  private static Set<String> aliases(List<Token> tokens) {
    Set<String> names = new HashSet<>();
    Deque<Boolean> inCast = new ArrayDeque<>();
    for (int i = 1; i < tokens.size(); i++) {
      Token before = tokens.get(i - 1);
      Token token = tokens.get(i);
      if (token.is("(")) {
        inCast.push(before.word().endsWith("cast"));
      } else if (token.is(")")) {
        inCast.poll();
      } else if (token.is(".")) {
        names.add(before.word());
      } else if (token.isName()
          && (before.is(".")
              || (before.is("as")
                  && !AFTER_AS.contains(token.word())
                  && !Boolean.TRUE.equals(inCast.peek())))) {
        names.add(token.word());
      }
    }
    return names;
  }

  /** {@code names} are those of the script that the statement stands in. */
  public static Set<String> of(String sql, Set<String> names) {
    List<Token> tokens = Lexer.code(sql);
    List<String> text = anonymous(tokens, Sets.union(names, aliases(tokens)));
    Set<String> parts = new HashSet<>();
    int covered = 0;
    for (int i = 0; i < text.size(); i++) {
      for (Phrase phrase : PHRASES.get(text.get(i))) {
        if (i + phrase.words().size() > covered && phrase.standsAt(text, i)) {
          parts.addAll(phrase.parts());
          covered = i + phrase.words().size();
        }
      }
      if (i >= covered && !FILLERS.contains(text.get(i))) {
        parts.add(text.get(i).toUpperCase(Locale.ROOT));
      }
    }
    if (Collections.frequency(text, "join") > 1) {
      parts.add("three tables");
    }
    if (text.contains("create")) {
      parts.addAll(ofDefinition(Parser.command(tokens)));
    }
    return parts;
  }

  private static List<String> anonymous(List<Token> tokens, Set<String> names) {
    List<String> text = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      String word = tokens.get(i).word();
      if (word.equals(".")) {
        // A qualified name counts as one.
        i++;
        continue;
      } else if (word.equals("-")
          && i + 1 < tokens.size()
          && tokens.get(i + 1).type() == Token.Type.NUMBER
          && !tokens.get(i + 1).spaced()) {
        continue;
      }
      text.add(
          switch (tokens.get(i).type()) {
            case NUMBER -> "0";
            case STRING -> "'";
            case QUOTED_NAME -> "_";
            case WORD -> names.contains(word) || SHORT_NAME.matcher(word).matches() ? "_" : word;
            default -> word;
          });
    }
    return text;
  }

  /** The parts of the expressions that a statement indexes, or defines a column by. */
  public static Set<String> ofStoredExpressions(String sql, Set<String> names) {
    Command command = Parser.command(Lexer.code(sql));
    return Stream.concat(
            Stream.ofNullable(command.where()),
            command.elements().stream().flatMap(element -> Stream.ofNullable(element.value())))
        .flatMap(expr -> of(Printer.print(expr), names).stream())
        .filter(part -> !part.equals("collation"))
        .collect(toSet());
  }

  /** What a definition has by its structure, with no keyword of its own. */
  private static Set<String> ofDefinition(Command command) {
    Set<String> parts = new HashSet<>();
    boolean index = command.creates("index");
    if (index && command.where() != null) {
      parts.add("partial index");
    }
    for (Command.Element element : command.elements()) {
      Expr value = element.value();
      if (value != null && !(index && (value instanceof Expr.Ref || value.isCall("collate")))) {
        parts.add(index ? "expression index" : "generated column");
      }
    }
    return parts;
  }
}
