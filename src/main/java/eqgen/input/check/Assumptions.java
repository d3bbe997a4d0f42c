package eqgen.input.check;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Conditions that all rows of a table meet. Each becomes two CHECKs, since one alone lets NULL
 * through; rows are then aimed at them and judged as for any other.
 */
public final class Assumptions {
  private static final Pattern ON_A_TABLE =
      Pattern.compile("(?s)\\s*[\\w.\"`]+(:(?!:)|\\s+:\\s).*");
  private static final Pattern PARAMETERS = Pattern.compile("(?i)^\\s*param(eter)?s?\\s*:(?!:)");

  private Assumptions() {}

  /** Those that name no table, and so are about the parameters, as {@code :from <= :to} is. */
  public static List<List<Token>> onParameters(List<String> assumptions, InputGuard guard) {
    return assumptions.stream()
        .filter(assumption -> !isOnATable(assumption))
        .map(
            assumption -> {
              List<Token> condition =
                  BindParameters.marked(
                      Lexer.code(guard.condition(PARAMETERS.matcher(assumption).replaceFirst(""))));
              if (BindParameters.names(condition).isEmpty()) {
                throw refusal(assumption);
              }
              return BindParameters.marked(Lexer.code(" (" + Token.join(condition) + ")"));
            })
        .toList();
  }

  private static boolean isOnATable(String assumption) {
    return ON_A_TABLE.matcher(assumption).matches() && !PARAMETERS.matcher(assumption).find();
  }

  private static BadInputException refusal(String assumption) {
    return new BadInputException(
        "--assume takes 'TABLE: CONDITION' for a table of the schema, or a condition on parameters"
            + " alone, and not: "
            + Ascii.truncate(assumption, 50, "..."));
  }

  /** With {@code alters}, the engine can add a CHECK to a table that it has. */
  static List<InputGuard.Definition> added(
      List<InputGuard.Definition> definitions,
      List<String> assumptions,
      InputGuard guard,
      boolean alters) {
    List<InputGuard.Definition> all = new ArrayList<>(definitions);
    for (String assumption : Sequences.filter(assumptions, Assumptions::isOnATable)) {
      List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(assumption);
      String table = Token.wordOf(parts.get(0).replaceFirst(".*\\.", ""));
      int place =
          IntStream.range(0, all.size())
              .filter(i -> creates(all.get(i).tokens(), table))
              .max()
              .orElse(-1);
      String condition = guard.condition(parts.get(1));
      if (place < 0
          || !BindParameters.names(BindParameters.marked(Lexer.code(condition))).isEmpty()) {
        throw refusal(assumption);
      }
      List<Token> create = all.get(place).tokens();
      for (String check :
          List.of("CHECK (" + condition + ")", "CHECK ((" + condition + ") IS NOT NULL)")) {
        if (alters) {
          all.add(
              new InputGuard.Definition(
                  Lexer.code(
                      "ALTER TABLE "
                          + Sequences.last(Parser.command(create).name()).text()
                          + " ADD "
                          + check),
                  ""));
        } else {
          int end = endOfColumns(create);
          create = Sequences.spliced(create, end, end, Lexer.code(", " + check));
          all.set(place, new InputGuard.Definition(create, ""));
        }
      }
    }
    return all;
  }

  private static boolean creates(List<Token> tokens, String table) {
    Command command = Parser.head(tokens);
    return command.creates("table")
        && !command.name().isEmpty()
        && Sequences.last(command.name()).word().equals(table);
  }

  private static int endOfColumns(List<Token> create) {
    return IntStream.range(0, create.size())
        .filter(i -> create.get(i).is(")"))
        .max()
        .orElse(create.size());
  }
}
