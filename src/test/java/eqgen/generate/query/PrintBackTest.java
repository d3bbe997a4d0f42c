package eqgen.generate.query;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.file.FindingFile;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The parser, held against the generator and the findings that are bundled. */
class PrintBackTest {
  static Stream<String> dialects() {
    return Dialects.names().stream();
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void everyGeneratedQueryParsesWholeAndPrintsBackTheSame(String name) {
    Dialect dialect = Dialects.load(name, null);
    GeneratedQueries.forEach(
        dialect,
        (tables, query) -> {
          Query parsed = Parser.query(query.text());
          assertThat(Printer.print(parsed)).isEqualTo(query.text());
          assertThat(Trees.opaqueParts(new TableTypes(tables).resolve(parsed, dialect.unstable())))
              .as(query.text())
              // The parser does not know what a table function or a VALUES list calls its columns,
              // the variable of a nested list comprehension, or ClickHouse's word for infinity.
              .allMatch(part -> part.matches("a\\d+\\.(value|col(umn)?\\d)|\\*|x|lambda|inf"));
        });
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void nothingOfAKnownFindingsQueryIsOpaque(String name) {
    for (Path file : TextFiles.sqlFiles(Path.of("dialects", name, "known"))) {
      String last = FindingFile.read(file).query();
      // A finding may end in a write that has a RETURNING clause.
      if (!last.contains(" RETURNING ")) {
        assertThat(Trees.opaqueParts(Parser.query(last))).as(file.toString()).isEmpty();
      }
    }
  }
}
