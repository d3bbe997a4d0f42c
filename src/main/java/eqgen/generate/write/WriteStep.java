package eqgen.generate.write;

import static java.util.Objects.requireNonNull;

import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.Routine;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteRules;
import eqgen.dialect.WriteSyntax;
import eqgen.engine.Outcome;
import eqgen.experiment.Contrast;
import eqgen.experiment.Directive;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.generate.object.Ddl;
import eqgen.sql.Expr;
import eqgen.sql.Lexer;
import eqgen.sql.Printer;
import eqgen.sql.Template;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A write that both sides make, and one check of it against a SELECT.
 *
 * @param around the audit trigger or the snapshot that its check needs
 * @param when the condition {when} of that trigger, on the table's columns
 * @param refused whether it is known to fail, as it then must in a script
 * @param counted whether its count means anything on this object
 */
public record WriteStep(
    WriteSyntax syntax,
    Write write,
    Check check,
    @Nullable Routine around,
    Expr when,
    boolean refused,
    boolean counted)
    implements Step.Change {

  /**
   * What is compared when this is the last step. All but the first hold the equivalent side to a
   * reading of the base side.
   */
  enum Check {
    /** Whether it is refused, and its count or the rows that it returns. */
    OUTCOME,
    /** A refused write leaves the table as it was. */
    REFUSAL,
    /** The table holds the rows that a query worked out beforehand. */
    ROWS,
    /** Likewise its count, or the rows that it returns. */
    REPORT,
    /** Likewise the rows that a trigger sees, as they were. */
    AUDIT_OLD,
    AUDIT_UPDATED,
    AUDIT_INSERTED,
    /** A snapshot that was taken before does not see it. */
    SNAPSHOT
  }

  private static final String AUDIT = "audit";

  WriteStep with(Write other) {
    return new WriteStep(syntax, other, check, around, when, refused, counted);
  }

  WriteStep with(Check other, @Nullable Routine routine) {
    return new WriteStep(syntax, write, other, routine, when, refused, counted);
  }

  WriteStep asRefused(boolean value) {
    return new WriteStep(syntax, write, check, around, when, value, counted);
  }

  WriteStep withCondition(Expr other) {
    return new WriteStep(syntax, write, check, around, other, refused, counted);
  }

  @Override
  public Contrast contrast() {
    return check == Check.OUTCOME ? Contrast.SAME_WRITE : Contrast.PREDICTION;
  }

  @Override
  public Optional<String> describe(Outcome.Rows base, Outcome.Rows equivalent) {
    String verb = Lexer.code(new WriteSql(write, syntax).lines().get(0)).get(0).text();
    boolean returns = write.form().returnsRows();
    return Optional.of(
        switch (check) {
          case OUTCOME ->
              returns
                  ? verb + " returns other rows on the equivalent side than on the plain tables"
                  : verb
                      + " reports "
                      + count(equivalent)
                      + " changed on the equivalent side, and "
                      + count(base)
                      + " on the plain tables";
          case REFUSAL -> verb + " is refused, but changes the table";
          case ROWS ->
              verb + " leaves other rows than a SELECT with the same condition and values predicts";
          case REPORT ->
              returns
                  ? verb + " returns other rows than a SELECT with the same condition finds"
                  : verb
                      + " reports "
                      + count(equivalent)
                      + " changed, but a SELECT with the same condition finds "
                      + count(base);
          case AUDIT_OLD, AUDIT_UPDATED, AUDIT_INSERTED ->
              "a trigger sees other rows than a SELECT with the same condition as "
                  + verb
                  + " finds";
          case SNAPSHOT -> "a snapshot that was taken before " + verb + " does not stay as it was";
        });
  }

  @Override
  public List<String> prediction() {
    WriteStep report = with(Check.REPORT, null);
    return check == Check.OUTCOME && !refused && report.isCheckable()
        ? report.expected()
        : List.of();
  }

  private static String count(Outcome.Rows answer) {
    return answer.rows().size() == 1 && answer.rows().get(0).get(0) instanceof Value.Int number
        ? Words.count(number.value().longValue(), "row")
        : "no count";
  }

  /** Whether its check applies to its write. */
  boolean isCheckable() {
    WriteForm form = write.form();
    boolean predicted = Prediction.isPossible(write, syntax);
    boolean audited =
        predicted
            && around != null
            && !form.is(WriteForm.Flag.UNAUDITED)
            && write.effect() != WriteForm.Effect.REPLACE;
    return switch (check) {
      case OUTCOME -> true;
      case REFUSAL -> refused && !form.is(WriteForm.Flag.PARTIAL);
      case ROWS -> predicted;
      case REPORT -> predicted && reports();
      case AUDIT_OLD ->
          audited && (write.effect().assigns() || write.effect() == WriteForm.Effect.DELETE);
      case AUDIT_UPDATED -> audited && write.effect().assigns();
      case AUDIT_INSERTED -> audited && write.effect().inserts();
      case SNAPSHOT ->
          around != null && !form.is(WriteForm.Flag.COMMITS) && !form.is(WriteForm.Flag.LOCKS);
    };
  }

  /** Whether its own answer says what it changed. */
  boolean reports() {
    return write.form().returnsRows()
        || (counted
            && !write.form().is(WriteForm.Flag.UNCOUNTED)
            && !syntax.has(WriteRules.Trait.NO_COUNTS));
  }

  /** The write, with its count or its rows as the answer. */
  List<String> reporting() {
    List<String> sql = new WriteSql(write, syntax).lines();
    String count = syntax.spellings().count();
    return write.form().returnsRows() || !reports()
        ? sql
        : count.isEmpty()
            ? Sequences.concat(List.of(Directive.COUNT.line()), sql)
            : Sequences.concat(sql, List.of(count));
  }

  private List<String> plain() {
    return Sequences.concat(
        refused ? List.of(Directive.REFUSED.line()) : List.of(),
        new WriteSql(write, syntax).lines());
  }

  /** What the base side reads before the write. */
  List<String> expected() {
    Prediction prediction = new Prediction(write, syntax);
    String all = Ddl.names("", write.table().columns());
    return switch (check) {
      case OUTCOME -> List.of();
      case REFUSAL, SNAPSHOT -> List.of(read(write.table().name()));
      case ROWS -> prediction.select(all, prediction.left());
      case REPORT ->
          prediction.select(
              write.form().returnsRows()
                  ? String.join(", ", Sequences.map(write.returned(), Printer::print))
                  : "count(*)",
              prediction.changed());
      case AUDIT_OLD -> prediction.select(all, List.of(Prediction.Part.OLD));
      case AUDIT_UPDATED -> prediction.select(all, List.of(Prediction.Part.UPDATED));
      case AUDIT_INSERTED -> prediction.select(all, List.of(Prediction.Part.INSERTED));
    };
  }

  /** What the equivalent side runs before the write. */
  List<String> before() {
    if (around == null) {
      return List.of();
    } else if (around.role() == Routine.Role.SNAPSHOT) {
      return Sequences.concat(
          filled(around.sql()), List.of(read(write.table().name()), Directive.SESSION.line(1)));
    }
    return Sequences.concat(
        syntax
            .tables()
            .complete(
                Ddl.create(AUDIT, write.table().withConstraints(constraint -> false).columns())),
        filled(around.sql()));
  }

  /** What it reads after the write, if the write's own answer is not the one to compare. */
  List<String> after() {
    return switch (check) {
      case OUTCOME, REPORT -> List.of();
      case REFUSAL, ROWS -> List.of(read(write.table().name()));
      case AUDIT_OLD, AUDIT_UPDATED, AUDIT_INSERTED -> List.of(read(AUDIT));
      case SNAPSHOT -> List.of(Directive.SESSION.line(2), read(write.table().name()));
    };
  }

  List<String> cleanUp() {
    return around == null
        ? List.of()
        : around.role() == Routine.Role.SNAPSHOT
            ? List.of(Directive.SESSION.line(2), "COMMIT", Directive.SESSION.line(1))
            : Sequences.concat(filled(around.later()), List.of("DROP TABLE " + AUDIT));
  }

  private String read(String table) {
    return Ddl.selectAll(table, write.table().columns());
  }

  private List<String> filled(List<String> templates) {
    // If the write's own outcome differs, that becomes the check, and the trigger stays.
    boolean deletes = write.effect() == WriteForm.Effect.DELETE;
    String image = check == Check.AUDIT_OLD || deletes ? "OLD" : "NEW";
    return Sequences.map(
        templates,
        template ->
            Template.fill(
                template,
                hole ->
                    switch (hole) {
                      case "t" -> write.table().name();
                      case "C" -> Ddl.names("", write.table().columns());
                      case "event" ->
                          deletes
                              ? "DELETE"
                              : check != Check.AUDIT_INSERTED && write.effect().assigns()
                                  ? "UPDATE"
                                  : "INSERT";
                      case "image" -> image;
                      case "when" ->
                          Printer.print(
                              when.rewrite(
                                  node ->
                                      node instanceof Expr.Ref ref
                                          ? new Expr.Ref(image, ref.column())
                                          : node));
                      case "row" -> Ddl.names(image + ".", write.table().columns());
                      // Before a write, NEW may still be turned away, or be converted.
                      case "timing" ->
                          check == Check.AUDIT_OLD && write.returned().size() % 2 == 0
                              ? "BEFORE"
                              : "AFTER";
                      default ->
                          throw new BadInputException(
                              "routine "
                                  + requireNonNull(around).name()
                                  + ": {"
                                  + hole
                                  + "} cannot be used there");
                    }));
  }

  @Override
  public List<String> lines(SideName side) {
    return side == SideName.BASE
        ? plain()
        : Sequences.concat(Sequences.concat(before(), plain()), cleanUp());
  }

  @Override
  public List<String> asked(SideName side) {
    if (side == SideName.BASE) {
      return check == Check.OUTCOME ? reporting() : expected();
    }
    return Sequences.concat(
        before(), after().isEmpty() ? reporting() : Sequences.concat(plain(), after()));
  }
}
