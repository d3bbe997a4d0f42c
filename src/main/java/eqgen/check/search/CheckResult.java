package eqgen.check.search;

import eqgen.core.Sequences;
import eqgen.experiment.file.FindingFile;
import eqgen.input.check.Input;
import eqgen.input.check.LeftOut;
import eqgen.input.check.room.Templates;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a check found.
 *
 * @param engine its name and version
 * @param culprit for an invalid pair, the input that is at fault, if it is one of them
 * @param templates each Room template that was read
 * @param cases every case that ran, if the settings ask for them
 * @param coverage null unless cases ran and none showed a difference
 */
public record CheckResult(
    Verdict verdict,
    String message,
    String engine,
    long seed,
    int ran,
    @Nullable Input culprit,
    @Nullable Witness witness,
    List<String> notes,
    List<Templates.Placed> templates,
    List<Case> cases,
    Coverage.@Nullable Result coverage,
    List<LeftOut> leftOut) {
  /** The answer to whether the queries are equivalent. */
  public enum Verdict {
    NO_DIFFERENCE,
    DIFFERENT,
    ORDER_ONLY,
    ROUNDING_ONLY,
    INCONCLUSIVE,
    INVALID
  }

  /**
   * The case that shows the verdict, made as small as it gets, the statements that fill it, and a
   * script that shows it in the engine's own client.
   */
  public record Witness(Case smallest, List<String> inserts, String script, FindingFile file) {}

  /** The message, after the input that it is about if there is one. */
  public String explanation() {
    return (culprit == null ? "" : culprit.label() + ": ") + message;
  }

  /** With the lines of the schema as {@code places} names them, and the files that were skipped. */
  public CheckResult located(UnaryOperator<String> places, List<LeftOut> skipped) {
    return new CheckResult(
        verdict,
        culprit == Input.SCHEMA ? places.apply(message) : message,
        engine,
        seed,
        ran,
        culprit,
        witness,
        notes,
        templates,
        cases,
        coverage,
        Sequences.concat(Sequences.map(leftOut, statement -> statement.located(places)), skipped));
  }

  public CheckResult withNote(String note) {
    return withNotes(List.of(note));
  }

  public CheckResult withNotes(List<String> more) {
    return new CheckResult(
        verdict,
        message,
        engine,
        seed,
        ran,
        culprit,
        witness,
        Sequences.concat(notes, more),
        templates,
        cases,
        coverage,
        leftOut);
  }

  /** For a pair on which the engine broke down, or that needed no case. */
  public static CheckResult withoutCases(Verdict verdict, String message, long seed) {
    return withoutCases(verdict, message, seed, null);
  }

  private static CheckResult withoutCases(
      Verdict verdict, String message, long seed, @Nullable Input culprit) {
    return new CheckResult(
        verdict, message, "", seed, 0, culprit, null, List.of(), List.of(), List.of(), null,
        List.of());
  }

  public static CheckResult invalid(@Nullable Input culprit, String message, long seed) {
    return withoutCases(Verdict.INVALID, message, seed, culprit);
  }
}
