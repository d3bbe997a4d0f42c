package eqgen.input.check;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.input.Tokens;
import eqgen.input.check.InputGuard.Definition;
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
    List<List<Token>> conditions = new ArrayList<>();
    for (String assumption : Sequences.filter(assumptions, any -> !isOnATable(any))) {
      String condition = guard.condition(PARAMETERS.matcher(assumption).replaceFirst(""));
      if (!BindParameters.areIn(condition)) {
        throw refusal(assumption);
      }
      conditions.add(BindParameters.marked(Lexer.code(" (" + condition + ")")));
    }
    return conditions;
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
  static List<Definition> added(
      List<Definition> definitions, List<String> assumptions, InputGuard guard, boolean alters) {
    List<Definition> all = new ArrayList<>(definitions);
    for (String assumption : Sequences.filter(assumptions, Assumptions::isOnATable)) {
      List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(assumption);
      String table = Token.wordOf(parts.get(0).replaceFirst(".*\\.", ""));
      int place =
          IntStream.range(0, all.size())
              .filter(i -> creates(all.get(i).tokens(), table))
              .max()
              .orElse(-1);
      String condition = guard.condition(parts.get(1));
      if (place < 0 || BindParameters.areIn(condition)) {
        throw refusal(assumption);
      }
      List<Token> create = all.get(place).tokens();
      for (String check :
          List.of("CHECK (" + condition + ")", "CHECK ((" + condition + ") IS NOT NULL)")) {
        if (alters) {
          String name = Sequences.last(Parser.command(create).name()).text();
          all.add(new Definition(Lexer.code("ALTER TABLE " + name + " ADD " + check), ""));
        } else {
          int end = endOfColumns(create);
          create = Sequences.spliced(create, end, end, Lexer.code(", " + check));
          all.set(place, new Definition(create, ""));
        }
      }
    }
    return all;
  }

  private static boolean creates(List<Token> tokens, String table) {
    Command command = Parser.head(tokens);
    return command.creates("table") && Tokens.lastWord(command.name()).equals(table);
  }

  private static int endOfColumns(List<Token> create) {
    return IntStream.range(0, create.size())
        .filter(i -> create.get(i).is(")"))
        .max()
        .orElse(create.size());
  }
}
