package eqgen.generate.write;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.Routine;
import eqgen.sql.Expr;
import eqgen.sql.Operators;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WriteStepTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);

  @ParameterizedTest
  @CsvSource({
    "delete, AUDIT, DELETE ON t BEGIN INSERT INTO audit VALUES (OLD.c)",
    "update, AUDIT, UPDATE ON t BEGIN INSERT INTO audit VALUES (NEW.c)",
    "insert, AUDIT, INSERT ON t BEGIN INSERT INTO audit VALUES (NEW.c)",
    "delete, SNAPSHOT, -- [session] 1"
  })
  void whatSurroundsAWriteStaysValidWhenItsOwnOutcomeDiffers(
      String form, Routine.Role role, String expected) {
    Table table = new Table("t", List.of(new Column("c", SQLITE.keyType())), List.of());
    WriteStep insert = (WriteStep) GeneratedHistories.insert(SQLITE, table, Value.of(1));
    Write write =
        new Write(
            Sequences.filter(SQLITE.writes().forms(), each -> each.name().equals(form)).get(0),
            table,
            null,
            Write.Changes.NONE,
            List.of(),
            false);
    Routine around =
        Sequences.filter(SQLITE.writes().routines(), each -> each.role() == role).get(0);

    assertThat(insert.with(write).with(WriteStep.Check.OUTCOME, around).before())
        .anyMatch(line -> line.contains(expected));
  }

  @Test
  void theConditionOfAnAuditTriggerReadsTheRowThatFiresIt() {
    Table table = new Table("t", List.of(new Column("c", SQLITE.keyType())), List.of());
    WriteStep insert = (WriteStep) GeneratedHistories.insert(SQLITE, table, Value.of(1));
    Routine audit = Sequences.filter(SQLITE.writes().routines(), each -> each.has("{when}")).get(0);

    assertThat(
            insert
                .with(WriteStep.Check.AUDIT_INSERTED, audit)
                .withCondition(Operators.not(new Expr.Ref("", "c")))
                .before())
        .anyMatch(line -> line.contains("AFTER INSERT ON t WHEN (NOT NEW.c) BEGIN"));
  }
}
