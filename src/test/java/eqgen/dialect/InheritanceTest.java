package eqgen.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.BadInputException;
import eqgen.core.ColumnType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InheritanceTest {
  @TempDir Path folder;

  private Dialect child(String sections) throws IOException {
    Files.writeString(
        folder.resolve("dialect.yaml"), "inherits: duckdb\ninherited-sections: " + sections);
    return Dialects.load(folder.toString(), null);
  }

  @Test
  void theOtherSectionsComeFromTheDefaults() throws IOException {
    Dialect child = child("[connection, types, catalogs]");
    // A child gets its parent's language.yaml only if it has one too.
    assertThat(child.types())
        .extracting(ColumnType::name)
        .contains("huge", "nocase")
        .doesNotContain("map");
    assertThat(child.builders())
        .extracting(BuilderDefinition::name)
        .contains("view")
        .doesNotContain("duckdb-macro");
    assertThat(child.switches()).isEmpty();
  }

  @Test
  void aSectionThatTheParentLacksIsNamed() {
    assertThatThrownBy(() -> child("[connection, typos]"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("inherited-sections: there is no section typos");
  }
}
