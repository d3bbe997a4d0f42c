package eqgen.generate.mutate;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.MutationRules;
import eqgen.edit.ScriptLine;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Template;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes mutants of a test's statements. They are only text, which may be no valid SQL at all. */
public final class Mutator {
  /** A column of the outer query that takes the place of a constant. */
  private static final String OUTER_COLUMN = "o.x";

  private static final int LONGEST_REWRAPPED = 1000;

  private final Dialect dialect;
  private final TokenMutations tokens;
  private final TreeMutations trees;
  private final List<String> wraps;

  /** A query of a test, with the rows that it gave. */
  public record Original(String sql, List<List<Value>> rows) {
    public Original {
      // PostgreSQL has rows of no columns.
      rows = Sequences.filter(rows, row -> !row.isEmpty());
    }

    int width() {
      return rows.isEmpty() ? Math.max(1, Parser.query(sql).outputs().size()) : rows.get(0).size();
    }
  }

  public Mutator(Dialect dialect) {
    this.dialect = dialect;
    tokens = new TokenMutations(dialect.mutation());
    trees = new TreeMutations(dialect.mutation());
    wraps = MutationRules.all(dialect.mutation().wraps());
  }

  /**
   * One to three edits of the query, which may then be put inside another. The {@code donor} gives
   * expressions to splice in.
   */
  public String query(Original original, String donor, Dice dice) {
    // The generator finds most of the bugs that a wrapper shows, but has few of a test's functions.
    boolean wrapped = dice.chance(0.25);
    String sql = original.sql();
    for (int edits = dice.pick(wrapped ? List.of(0, 0, 1) : List.of(1, 1, 1, 2, 2, 3));
        edits > 0;
        edits--) {
      sql = edited(sql, donor, dice);
    }
    if (!wrapped && !sql.equals(original.sql())) {
      return sql;
    }
    sql = wrapped(sql, original, dice);
    return dice.chance(0.15) && sql.length() < LONGEST_REWRAPPED
        ? wrapped(sql, new Original(sql, List.of()), dice)
        : sql;
  }

  private String edited(String sql, String donor, Dice dice) {
    return switch (dice.below(9)) {
      case 0, 1, 2 -> tokens.constant(sql, dice);
      case 3, 4 -> tokens.swap(sql, dice);
      case 5, 6 -> Printer.print(trees.expression(Parser.query(sql), Parser.query(donor), dice));
      default -> Printer.print(trees.clause(Parser.query(sql), dice));
    };
  }

  private String wrapped(String sql, Original original, Dice dice) {
    int width = original.width();
    int column = dice.below(width);
    String names = IntStream.range(0, width).mapToObj(i -> "c" + i).collect(joining(", "));
    List<Token> words = Lexer.code(sql);
    List<Integer> constants = TokenMutations.constants(words);
    int constant = constants.isEmpty() ? -1 : dice.pick(constants);
    String correlated =
        constant < 0 ? sql : TokenMutations.replaced(words, constant, 1, OUTER_COLUMN);
    BinaryOperator<String> relation =
        (query, alias) ->
            Template.fill(
                dialect.mutation().relation(),
                hole -> hole.equals("q") ? query : hole.equals("a") ? alias : names);
    String other = "c" + dice.below(width);
    return Template.fill(
        Template.choose(dice.pick(wraps), dice::pick),
        hole ->
            switch (hole) {
              case "q" -> sql;
              case "a", "b" -> relation.apply(sql, hole);
              case "e" -> relation.apply(tokens.constant(sql, dice), hole);
              case "r" -> relation.apply(correlated, hole);
              case "x" -> constant < 0 ? "1" : words.get(constant).text();
              case "C" -> names;
              case "c" -> "c" + column;
              case "d" -> other;
              default ->
                  original.rows().isEmpty()
                      ? "NULL"
                      : literal(dice.pick(original.rows()).get(column));
            });
  }

  /** Every engine reads a value of another type from a string. */
  private String literal(Value value) {
    return dialect
        .literals()
        .sql(
            value instanceof Value.Other
                    || (value instanceof Value.Real real && !Double.isFinite(real.value()))
                ? new Value.Text(value.show())
                : value);
  }

  /** The set-up with a few statements changed, left out, or followed by a changed copy. */
  public List<String> setup(List<String> original, List<String> queries, Dice dice) {
    List<String> setup =
        new ArrayList<>(
            Sequences.concat(
                original, dice.chance(0.5) ? furtherRows(original, queries, dice) : List.of()));
    for (int edits = dice.pick(List.of(0, 0, 1, 1, 2, 4, 8));
        edits > 0 && !setup.isEmpty();
        edits--) {
      int at = dice.below(setup.size());
      String old = setup.get(at);
      boolean writes = !old.matches("(?i)(create|alter) .*");
      String changed =
          switch (dice.below(writes ? 4 : 3)) {
            case 0 -> tokens.constant(old, dice);
            case 1 -> tokens.swap(old, dice);
            case 2 -> withItsQueryEdited(old, dice);
            default -> tokens.rows(old, dice);
          };
      if (writes && dice.chance(0.15)) {
        // Its table may be left empty.
        setup.remove(at);
      } else if (writes && dice.chance(0.6)) {
        setup.add(dice.between(at + 1, setup.size()), changed);
      } else {
        setup.set(at, changed);
      }
    }
    return setup;
  }

  /**
   * Many tests have a row or none. These hold the constants that the queries ask for, so that they
   * pass filters and joins.
   */
  private static List<String> furtherRows(List<String> setup, List<String> queries, Dice dice) {
    List<Token> words = Lexer.code(String.join(" ", queries));
    List<String> values =
        Sequences.concat(
            List.of("NULL", "0", "1"),
            dice.shuffled(TokenMutations.constants(words)).stream()
                .limit(3)
                .map(at -> words.get(at).text())
                .toList());
    List<String> inserts = new ArrayList<>();
    for (String sql : setup) {
      ScriptLine line = new ScriptLine(List.of(), Lexer.code(sql));
      int width = line.columns().size();
      for (int rows = width == 0 ? 0 : dice.below(4); rows > 0; rows--) {
        inserts.add(
            Stream.generate(() -> dice.pick(values))
                .limit(width)
                .collect(
                    joining(
                        ", ",
                        "INSERT INTO "
                            + Token.join(Parser.head(line.tokens()).name())
                            + " VALUES (",
                        ")")));
      }
    }
    return inserts;
  }

  /** For the query that ends a CREATE or an INSERT. */
  private String withItsQueryEdited(String sql, Dice dice) {
    List<Token> words = Lexer.code(sql);
    int start = Iterables.indexOf(words, token -> token.is("select"));
    if (start < 0 || !Token.areBalanced(words.subList(0, start))) {
      return tokens.constant(sql, dice);
    }
    String query = Token.join(words.subList(start, words.size()));
    return TokenMutations.replaced(words, start, words.size() - start, edited(query, query, dice));
  }
}
