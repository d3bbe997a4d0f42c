package eqgen.generate.object;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.generate.query.PredicateSource;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A builder declines the tables on which it would not be an identity, or would not build. */
class DecliningTest {
  private final Dialect dialect = Dialects.load("mysql", null);

  private ColumnType type(String name) {
    return dialect.types().stream()
        .filter(type -> type.name().equals(name))
        .findAny()
        .orElseThrow();
  }

  private Table emptyTable(String... types) {
    List<Column> columns =
        IntStream.range(0, types.length)
            .mapToObj(i -> new Column("c" + i, type(types[i])))
            .toList();
    return new Table("t", columns, List.of());
  }

  private Table strings(String type, String... texts) {
    return emptyTable(type)
        .withRows(Stream.of(texts).map(text -> List.<Value>of(new Value.Text(text))).toList());
  }

  private boolean applies(String builder, Table table) {
    BuilderDefinition definition = dialect.builder(builder);
    return new ObjectGenerator(dialect, PredicateSource.NONE)
        .alone(table, definition, definition.variants().get(0), new Seed(1))
        .isPresent();
  }

  @Test
  void oneColumnOfALostTypeIsEnough() {
    assertThat(applies("union-empty", emptyTable("int", "txt"))).isTrue();
    assertThat(applies("union-empty", emptyTable("int", "enum"))).isFalse();
  }

  @Test
  void anIndexOnTwoColumnsNeedsTwoThatFit() {
    assertThat(applies("early-index", emptyTable("int", "doc", "txt"))).isTrue();
    assertThat(applies("early-index", emptyTable("int", "doc"))).isFalse();
  }

  @Test
  void stringsThatDifferByAControlCharacterMayTie() {
    assertThat(applies("unique-index", strings("txt", "a\0b", "AB"))).isTrue();
    assertThat(applies("unique-index", strings("nocase", "a\0b", "c"))).isTrue();
    assertThat(applies("unique-index", strings("nocase", "a\0b", "AB"))).isFalse();
    assertThat(applies("unique-index", strings("nocase", "a\0b", "A"))).isFalse();
  }

  @Test
  void textIsCutToTheDeclaredLengthInCharacters() {
    assertThat(type("txt").fit("😀".repeat(41))).isEqualTo("😀".repeat(40));
    assertThat(type("txt").fit("ab")).isEqualTo("ab");
  }
}
