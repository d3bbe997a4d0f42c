package eqgen.generate.write;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteSyntax;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class WriteProofTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final Dialect MYSQL = Dialects.load("mysql", null);
  private static final ColumnType INT = SQLITE.keyType();
  private static final Table PARENT =
      new Table(
          "t",
          List.of(
              with("id", Column.Sort.PRIMARY_KEY, ""), new Column("a", INT), new Column("b", INT)),
          List.of());
  private static final Table CHILD =
      new Table(
          "u",
          List.of(with("parent", Column.Sort.REFERENCE, "t"), new Column("a", INT)),
          List.of());
  private static final Table GRANDCHILD =
      new Table("w", List.of(with("parent", Column.Sort.REFERENCE, "u")), List.of());
  private static final Table OTHER = new Table("v", List.of(new Column("a", INT)), List.of());
  private static final Expr ONE = Operators.number(1);

  private static Column with(String name, Column.Sort sort, String parent) {
    return new Column(name, INT, List.of(new Column.Constraint(sort, "", parent)));
  }

  private static WriteForm form(Dialect dialect, String name) {
    return dialect.writes().forms().stream()
        .filter(form -> form.name().equals(name))
        .findFirst()
        .orElseThrow()
        .settled(options -> options.get(0));
  }

  private static boolean holds(Dialect dialect, Write write) {
    return new WriteProof(dialect, List.of(PARENT, CHILD, GRANDCHILD, OTHER)).holds(write);
  }

  private static Write update(Dialect dialect, Expr where, Query.Output... assignments) {
    return new Write(
        form(dialect, "update"),
        PARENT,
        null,
        Write.Changes.NONE.with(List.of(assignments), where),
        List.of(),
        false);
  }

  private static Query.Output set(String column, Expr value) {
    return new Query.Output(value, column);
  }

  private static Expr count(String table) {
    Form scalar =
        SQLITE.workload().forms().stream()
            .filter(form -> form.name().equals("scalar-subquery"))
            .findFirst()
            .orElseThrow();
    return new Expr.Subquery(
        scalar,
        List.of(),
        Query.Select.of(
            List.of(new Query.Output(Operators.countAll(), "v0")),
            new From.Named(table, "a0"),
            null));
  }

  @Test
  void aKeyGetsOnlyAConstant() {
    assertThat(holds(SQLITE, update(SQLITE, null, set("id", ONE)))).isTrue();
    assertThat(holds(SQLITE, update(SQLITE, null, set("id", new Expr.Ref("t", "a"))))).isFalse();
  }

  @Test
  void noWriteReadsWhatItsOwnCascadeChanges() {
    assertThat(holds(SQLITE, update(SQLITE, count("v"), set("a", ONE)))).isTrue();
    assertThat(holds(SQLITE, update(SQLITE, count("u"), set("a", ONE)))).isFalse();
    assertThat(holds(SQLITE, update(SQLITE, count("w"), set("a", ONE)))).isFalse();
  }

  @Test
  void returningReadsNoTableThatTheWriteChanges() {
    Write write = update(SQLITE, null, set("a", ONE)).with(form(SQLITE, "update-returning"));

    assertThat(holds(SQLITE, write.withReturned(List.of(count("v"))))).isTrue();
    assertThat(holds(SQLITE, write.withReturned(List.of(count("t"))))).isFalse();
    assertThat(holds(SQLITE, write.withReturned(List.of(count("u"))))).isFalse();
    assertThat(holds(SQLITE, write.withReturned(List.of(new Expr.Ref("t", "gone"))))).isFalse();
  }

  @Test
  void aWriteReadsItsOwnTableOnlyWhereTheEngineHidesItsChanges() {
    assertThat(holds(SQLITE, update(SQLITE, count("t"), set("a", ONE)))).isTrue();
    assertThat(holds(SQLITE, update(SQLITE, null, set("a", count("t"))))).isFalse();
    assertThat(holds(MYSQL, update(MYSQL, count("t"), set("a", ONE)))).isFalse();
  }

  @Test
  void aSwapIsLeftOutWhereAssignmentsRunInOrder() {
    Query.Output[] swap = {set("a", new Expr.Ref("t", "b")), set("b", new Expr.Ref("t", "a"))};
    assertThat(holds(SQLITE, update(SQLITE, null, swap))).isTrue();
    assertThat(holds(MYSQL, update(MYSQL, null, swap))).isFalse();
  }

  @Test
  void aColumnKeepsToItsKind() {
    assertThat(holds(SQLITE, update(SQLITE, null, set("a", new Expr.Literal(Kind.FLOAT, "1.5")))))
        .isFalse();
  }

  @Test
  void theRowsOfOneWriteNeverShareAKey() {
    Function<Expr, Write> replace =
        second ->
            new Write(
                form(SQLITE, "replace"),
                PARENT,
                new Write.Inserted(
                    List.of("id", "a", "b"),
                    List.of(List.of(ONE, ONE, ONE), List.of(second, ONE, ONE)),
                    null),
                Write.Changes.NONE,
                List.of(),
                false);
    assertThat(holds(SQLITE, replace.apply(Operators.number(2)))).isTrue();
    assertThat(holds(SQLITE, replace.apply(ONE))).isFalse();
    assertThat(holds(SQLITE, replace.apply(new Expr.Literal(Kind.INT, "NULL")))).isFalse();
  }

  @Test
  void anUpdateThatSettlesConflictsMeetsOneRow() {
    Write all = update(SQLITE, null, set("id", ONE)).with(form(SQLITE, "update-or"));
    assertThat(holds(SQLITE, all)).isFalse();
    Write one =
        all.with(
            new Write.Changes(
                all.target().assignments(),
                List.of(),
                null,
                null,
                new Write.KeyRange(3, 1, false)));
    assertThat(holds(SQLITE, one)).isTrue();
    assertThat(new WriteSql(one, WriteSyntax.of(SQLITE)).lines())
        .containsExactly("UPDATE OR REPLACE t SET id = 1 WHERE t.id = 3");
  }
}
