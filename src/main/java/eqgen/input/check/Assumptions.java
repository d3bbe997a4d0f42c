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
import java.util.stream.IntStream;

/**
 * Conditions that all rows of a table meet. Each becomes two CHECKs, since one alone lets NULL
 * through; rows are then aimed at them and judged as for any other.
 */
final class Assumptions {
  private Assumptions() {}

  /** With {@code alters}, the engine can add a CHECK to a table that it has. */
  static List<InputGuard.Definition> added(
      List<InputGuard.Definition> definitions,
      List<String> assumptions,
      InputGuard guard,
      boolean alters) {
    List<InputGuard.Definition> all = new ArrayList<>(definitions);
    for (String assumption : assumptions) {
      List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(assumption);
      String table = Token.wordOf(parts.get(0).replaceFirst(".*\\.", ""));
      int place =
          IntStream.range(0, all.size())
              .filter(i -> creates(all.get(i).tokens(), table))
              .max()
              .orElse(-1);
      if (parts.size() < 2 || place < 0) {
        throw new BadInputException(
            "--assume takes 'TABLE: CONDITION' for a table of the schema, and not: "
                + Ascii.truncate(assumption, 50, "..."));
      }
      String condition = guard.condition(parts.get(1));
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
