package eqgen.input.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the files of two folders are paired. */
class QueryFilesTest {
  @TempDir Path folder;

  @Test
  void aFolderMayBeNamedThroughALink() throws IOException {
    Path old = Files.createDirectory(folder.resolve("release-1"));
    Path now = Files.createDirectory(folder.resolve("new"));
    Files.writeString(old.resolve("gone.sql"), "SELECT 1");
    Files.writeString(old.resolve("kept.sql"), "SELECT 2");
    Files.writeString(now.resolve("kept.sql"), "SELECT 3");

    List<QueryFiles.Named> pairs =
        QueryFiles.inFolders(Files.createSymbolicLink(folder.resolve("old"), old), now);

    assertThat(pairs).extracting(QueryFiles.Named::name).containsExactly("gone.sql", "kept.sql");
    assertThat(pairs.get(1).projects().get(0).nearest("gone.sql")).contains("gone.sql");
  }
}
