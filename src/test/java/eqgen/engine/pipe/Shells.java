package eqgen.engine.pipe;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import eqgen.core.Sequences;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The engines' own programs, from the PATH. Without one its tests are skipped, except under CI. */
public final class Shells {
  private Shells() {}

  public static String require(String program) {
    assumeTrue(
        System.getenv("CI") != null
            || Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
        program + " is not on the PATH");
    return program;
  }

  /**
   * The two on the PATH, and the further programs that EQGEN_TEST_SHELLS lists with commas between
   * them.
   */
  public static List<String> all() {
    return Sequences.concat(
        List.of("sqlite3", "duckdb"),
        Splitter.on(',')
            .omitEmptyStrings()
            .splitToList(System.getenv().getOrDefault("EQGEN_TEST_SHELLS", "")));
  }
}
