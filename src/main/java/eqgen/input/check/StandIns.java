package eqgen.input.check;

import eqgen.data.schema.StatementTokens;
import eqgen.dialect.SchemaRules;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Replaces what a check cannot use, such as Android's {@code COLLATE LOCALIZED} or a lock of the
 * server, and says so in a note.
 */
record StandIns(SchemaRules rules, Notes notes) {
  List<Token> in(List<Token> statement) {
    List<Token> tokens = new ArrayList<>(statement);
    for (int i = 1; i < tokens.size(); i++) {
      String name = StatementTokens.unquoted(tokens.get(i));
      String standIn =
          tokens.get(i - 1).is("collate")
              ? rules.query().collations().get(name.toLowerCase(Locale.ROOT))
              : null;
      if (name.equalsIgnoreCase("icu") && i > 1 && tokens.get(i - 2).is("tokenize")) {
        notes.add(
            "unicode61 stands in for the tokenizer icu, so text may be split otherwise than on a"
                + " device.");
        tokens.set(i, new Token(Token.Type.WORD, "unicode61", tokens.get(i).line(), false));
        while (i + 1 < tokens.size() && !tokens.get(i + 1).is(",") && !tokens.get(i + 1).is(")")) {
          tokens.remove(i + 1);
        }
      }
      String function =
          i + 1 < tokens.size() && tokens.get(i + 1).is("(")
              ? rules.query().functions().get(tokens.get(i).word())
              : null;
      if (function != null) {
        notes.add(tokens.get(i).word() + "() is not called, since it would reach other sessions.");
        tokens.set(i, new Token(Token.Type.WORD, function, tokens.get(i).line(), true));
      } else if (standIn != null) {
        notes.add(
            standIn
                + " stands in for the collation "
                + name.toUpperCase(Locale.ROOT)
                + ", so text may sort and match otherwise than on a device.");
        tokens.set(i, new Token(Token.Type.WORD, standIn, tokens.get(i).line(), true));
      }
    }
    return tokens;
  }
}
