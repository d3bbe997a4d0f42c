package eqgen.generate.mutate;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.Longs;
import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.dialect.MutationRules;
import eqgen.edit.ScriptLine;
import eqgen.sql.Lexer;
import eqgen.sql.Template;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Changes one constant or one word of any statement, whether or not the parser knows its syntax.
 */
final class TokenMutations {
  private static final Pattern MOMENT = Pattern.compile("'(\\d{4}-\\d\\d?-\\d|\\d\\d:\\d\\d).*");
  private static final List<String> SMALL_SIZES = List.of("0", "1", "2", "-1", "3", "2049", "NULL");

  private final MutationRules rules;
  private final List<String> numbers;
  private final List<String> strings;

  /** By the first word of each member of a group. */
  private final ListMultimap<String, Swap> swaps = ArrayListMultimap.create();

  private record Swap(List<Token> from, List<String> group) {}

  TokenMutations(MutationRules rules) {
    this.rules = rules;
    numbers = MutationRules.all(rules.numbers());
    strings = MutationRules.all(rules.strings());
    for (String line : MutationRules.all(rules.swaps())) {
      List<String> group = Splitter.on(", ").splitToList(line);
      group.stream()
          .map(Lexer::code)
          .forEach(from -> swaps.put(from.get(0).word(), new Swap(from, group)));
    }
  }

  static List<Integer> constants(List<Token> tokens) {
    return IntStream.range(0, tokens.size())
        .filter(
            i ->
                tokens.get(i).type() == Token.Type.NUMBER
                    || isPlainString(tokens, i)
                    || (tokens.get(i).is("null")
                        && i > 0
                        && !tokens.get(i - 1).word().matches("is|not")))
        .boxed()
        .toList();
  }

  /**
   * A constant becomes NULL, an edge value, a neighbour, another one of the statement, or a damaged
   * copy.
   */
  String constant(String sql, Dice dice) {
    List<Token> tokens = Lexer.code(sql);
    List<Integer> places = constants(tokens);
    if (places.isEmpty()) {
      return sql;
    }
    int at = dice.pick(places);
    Token old = tokens.get(at);
    String other;
    if (old.type() == Token.Type.NUMBER && Token.argumentsOf(tokens, rules.sizes()).contains(at)) {
      other = dice.pick(SMALL_SIZES);
    } else if (dice.chance(0.2)) {
      other = "NULL";
    } else if (dice.chance(0.15)) {
      other = tokens.get(dice.pick(places)).text();
    } else if (old.type() == Token.Type.STRING) {
      other = string(old.text(), dice);
    } else {
      Long number = Longs.tryParse(old.text());
      other =
          number != null && dice.chance(0.3)
              ? Long.toString(number + dice.pick(List.of(-1, 1)))
              : dice.pick(old.is("null") && dice.chance(0.4) ? strings : numbers);
    }
    return replaced(tokens, at, 1, Template.choose(other, dice::pick));
  }

  private String string(String literal, Dice dice) {
    if (MOMENT.matcher(literal).matches() && dice.chance(0.7)) {
      return "'" + dice.pick(rules.moments()) + "'";
    } else if (dice.chance(0.35)) {
      return dice.pick(strings);
    }
    int[] codes =
        literal.substring(1, literal.length() - 1).replace("''", "'").codePoints().toArray();
    int cut = dice.between(0, codes.length);
    int resume =
        dice.chance(0.2)
            ? codes.length
            : dice.between(Math.max(0, cut - 3), Math.min(codes.length, cut + 2));
    String damaged =
        new String(codes, 0, cut)
            + (dice.chance(0.6) ? dice.pick(rules.pieces()) : "")
            + new String(codes, resume, codes.length - resume);
    return "'" + damaged.replace("'", "''") + "'";
  }

  /** An operator, a keyword, a type or a function becomes another one of its group. */
  String swap(String sql, Dice dice) {
    List<Token> tokens = Lexer.code(sql);
    List<Map.Entry<Integer, Swap>> options = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      int at = i;
      swaps.get(tokens.get(i).word()).stream()
          .filter(swap -> standsAt(swap.from(), tokens, at))
          .max(Comparator.comparingInt(swap -> swap.from().size()))
          .ifPresent(swap -> options.add(Map.entry(at, swap)));
      if (!options.isEmpty() && Sequences.last(options).getKey() == at) {
        i += Sequences.last(options).getValue().from().size() - 1;
      }
    }
    if (options.isEmpty()) {
      return sql;
    }
    Map.Entry<Integer, Swap> chosen = dice.pick(options);
    return replaced(
        tokens,
        chosen.getKey(),
        chosen.getValue().from().size(),
        dice.pick(chosen.getValue().group()));
  }

  /** The star of {@code SELECT *} and of {@code count(*)} is no operator. */
  private static boolean standsAt(List<Token> words, List<Token> tokens, int at) {
    return at + words.size() <= tokens.size()
        && IntStream.range(0, words.size())
            .allMatch(i -> tokens.get(at + i).is(words.get(i).text()))
        && !(tokens.get(at).is("*")
            && at > 0
            && tokens.get(at - 1).word().matches("select|distinct|returning|[(.,]"));
  }

  /** A row of a VALUES list goes, or comes twice. */
  String rows(String sql, Dice dice) {
    List<Token> tokens = Lexer.code(sql);
    List<ScriptLine.Item> rows = new ScriptLine(List.of(), tokens).rows();
    if (rows.isEmpty()) {
      return sql;
    }
    ScriptLine.Item row = dice.pick(rows);
    String text = Token.join(tokens.subList(row.start(), row.end()));
    return rows.size() > 1 && dice.chance(0.3)
        ? Token.join(new ScriptLine(List.of(), tokens).without(List.of(row)).tokens())
        : replaced(
            tokens, row.start(), row.end() - row.start(), text + ", " + constant(text, dice));
  }

  /** The spaces keep two minus signs from becoming a comment. */
  static String replaced(List<Token> tokens, int at, int count, String text) {
    return (Token.join(tokens.subList(0, at))
            + " "
            + text
            + (text.endsWith("(") ? "" : " ")
            + Token.join(tokens.subList(at + count, tokens.size())))
        .strip();
  }

  /** One with a prefix, as in x'00', has a syntax of its own. */
  private static boolean isPlainString(List<Token> tokens, int at) {
    return tokens.get(at).text().startsWith("'")
        && (at == 0
            || tokens.get(at).spaced()
            || tokens.get(at - 1).text().length() > 1
            || !tokens.get(at - 1).isName());
  }
}
