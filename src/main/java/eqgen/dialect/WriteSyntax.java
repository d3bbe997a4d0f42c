package eqgen.dialect;

import java.util.Set;

/** The part of a dialect that is needed to print a write and the queries that predict it. */
public record WriteSyntax(
    WriteRules.Spellings spellings, Set<WriteRules.Trait> traits, TableRules tables) {
  public static WriteSyntax of(Dialect dialect) {
    return new WriteSyntax(
        dialect.writes().spellings(), dialect.writes().traits(), dialect.literals().tables());
  }

  public boolean has(WriteRules.Trait trait) {
    return traits.contains(trait);
  }
}
