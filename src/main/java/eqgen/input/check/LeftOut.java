package eqgen.input.check;

import eqgen.core.Sequences;
import eqgen.input.SavedSchema;
import eqgen.input.Tokens;
import eqgen.sql.Token;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A part of a schema that was not run, or that failed.
 *
 * @param place as in "line 3", or a file
 * @param statement how it begins; empty for a whole file or a part of one
 */
public record LeftOut(String place, String statement, String reason) {
  static LeftOut of(List<Token> tokens, String reason) {
    return new LeftOut("line " + tokens.get(0).line(), Tokens.opening(tokens), reason);
  }

  /** The files and parts that its tool would not run. */
  public static List<LeftOut> of(SavedSchema schema) {
    return Sequences.map(schema.skipped(), part -> new LeftOut(part.place(), "", part.reason()));
  }

  public LeftOut located(UnaryOperator<String> places) {
    return new LeftOut(places.apply(place), statement, reason);
  }

  public String describe() {
    String what = statement.isEmpty() ? place : place + ": " + statement;
    return "Left out of the schema, " + what + " (" + reason + ")";
  }
}
