package eqgen.input.check.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.BadInputException;
import eqgen.core.Kind;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplatesTest {
  private static final String CONSTANTS =
      """
      package com.example // it's "fine"
      const val DAY = 24 * 60 * 60L
      data class Bare(val id: Int)
      object Db {
          const val PREFIX = "app_"
          object Tasks {
              const val TABLE = PREFIX + "tasks"
              const val ALL: String = "SELECT * FROM $TABLE " +
                  "WHERE 1"
          }
          class Tags(val f: () -> Unit = {}) : Base("}") {
              fun label() = "${name("x")} {"
              companion object Names { const val TABLE = "${PREFIX}tags" }
          }
      }
      const val LOOP = LOOP + "x"
      const val SHIFTED = 1 shl 3
      interface Columns { String PRICE = "price$usd"; }
      class Old { public final static String A = "a", B = A + 1 + 2; }
      """;

  private static final DeclaredSchema SCHEMA =
      new DeclaredSchema(
          List.of(
              table("categories", "_id", "name", "sortOrder"), table("note_entity", "id", "name")));

  private static DeclaredTable table(String name, String... columns) {
    List<DeclaredColumn> declared =
        Arrays.stream(columns)
            .map(
                column ->
                    new DeclaredColumn(
                        column, column, "", "", Kind.ANY, false, DeclaredColumn.Filling.GIVEN))
            .toList();
    return new DeclaredTable(
        name, name, false, declared, List.of(), List.of(), List.of(), List.of());
  }

  private static String sql(String query) {
    return new Templates(Constants.of(CONSTANTS), false).query(query, () -> SCHEMA);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          @Query(value = "SELECT ${Db.Tasks.TABLE}",) fun all(): List<Task> | SELECT app_tasks
          @Transaction @androidx.room.Query(Tasks.ALL + " LIMIT " + (1 + 2)) | SELECT * FROM app_tasks WHERE 1 LIMIT 3
          /* new */ "SELECT ${Tags.TABLE}, ${com.example.Db.Tags.Companion.TABLE}, $DAY" | SELECT app_tags, app_tags, 86400
          "SELECT " + Columns.PRICE + ", " + Old.B | SELECT price$usd, a12
          "SELECT '\\$x', '${'$'}y', '$.a', \\"q\\"" | SELECT '$x', '$y', '$.a', "q"
          \"""SELECT a LIKE b ESCAPE '\\' FROM $PREFIX\""".trimIndent() | SELECT a LIKE b ESCAPE '\\' FROM app_
          "SELECT ${Category.COLUMN_SORT_ORDER}, ${Category.ID}, $NAME FROM ${Category.TABLE_NAME}" | SELECT sortOrder, _id, name FROM categories
          "SELECT 1 FROM ${NoteEntity.TABLE}, $TABLE_CATEGORIES" | SELECT 1 FROM note_entity, categories
          SELECT $id, '$PREFIXED' FROM t WHERE a > $DAY -- $NOPE | SELECT $id, '$PREFIXED' FROM t WHERE a > 86400 -- $NOPE
          """)
  void reads(String query, String expected) {
    assertThat(sql(query)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          "SELECT $TABLE" | $TABLE: going by the constants it could be app_tasks or app_tags
          "SELECT $ID" | $ID: going by its name it could be _id or id
          "SELECT 1 WHERE name = $name" | cannot place $name
          "SELECT '${State.NAME}'" | cannot place ${State.NAME}
          "SELECT ${Other.TABLE}" | cannot place ${Other.TABLE}
          "SELECT ${ids.joinToString(",")}" | ${ids.joinToString(",")} is an expression
          "SELECT " + ids.joinToString() | ids.joinToString() is an expression
          SELECT ${a + b} | ${a + b} is an expression
          "SELECT $LOOP" | LOOP is built from itself
          "SELECT $SHIFTED" | SHIFTED, because of shl
          @Query("SELECT 1" "2") | expected +
          @Query("SELECT 1) | never closed
          @Insert fun add() | one @Query
          """)
  void neverGuesses(String query, String message) {
    assertThatThrownBy(() -> sql(query))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Property(seed = "1", tries = 300)
  void anEscapedStringReadsBack(
      @ForAll @Chars({'a', ' ', '"', '\\', '$', '{', '}', '\n', '\'', '/', '*', '+'}) String text) {
    assertThat(
            sql("@Query(\"" + text.replaceAll("[\"\\\\$]", "\\\\$0").replace("\n", "\\n") + "\")"))
        .isEqualTo(text);
  }

  @Property(seed = "1", tries = 1000)
  void anyTextIsReadOrRefused(
      @ForAll
          @Chars({
            'A', '1', '"', '\\', '$', '{', '}', '\n', '\'', '(', ')', '+', '-', '.', '@', '='
          })
          String text) {
    for (String start : List.of("", "@Query(", "\"", "\"\"\"")) {
      try {
        assertThat(
                new Templates(Constants.of("const val A = " + start + text), false)
                    .query(start + "$A" + text, () -> SCHEMA))
            .isNotNull();
      } catch (BadInputException refused) {
        assertThat(refused).message().isNotBlank();
      }
    }
  }
}
