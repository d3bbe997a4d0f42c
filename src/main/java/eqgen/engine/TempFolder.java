package eqgen.engine;

import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The temporary folder, into which embedded engines unpack the library that they then load. */
public final class TempFolder {
  /** DuckDB's library takes 71 MB. */
  private static final long NEEDED_MEGABYTES = 80;

  private TempFolder() {}

  /** A worker is started in another folder, so a relative path would not do. */
  static Path path() {
    return Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
  }

  /** What is wrong with it, to end the message about an engine that will not load; mostly empty. */
  public static String problem() {
    String fault = "";
    try {
      long free = Files.getFileStore(path()).getUsableSpace() >> 20;
      if (free < NEEDED_MEGABYTES) {
        fault = "has only " + free + " MB free";
      } else {
        Path trial = Files.createTempFile(path(), "eqgen-", "");
        fault =
            trial.toFile().setExecutable(true) && Files.isExecutable(trial)
                ? ""
                : "is mounted noexec";
        Files.delete(trial);
      }
    } catch (IOException e) {
      fault = "cannot be used (" + TextFiles.reason(e) + ")";
    }
    return fault.isEmpty()
        ? ""
        : "; the temporary folder "
            + path()
            + " "
            + fault
            + ": choose another with java -Djava.io.tmpdir=DIR";
  }

  /**
   * Deletes the libraries that this process has loaded from the folder. Their drivers would do so
   * at a normal exit, but not after a signal. Only Linux lists them, and lets a file in use go.
   */
  public static void releaseLibraries() {
    try (Stream<String> mappings =
        Files.lines(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1)) {
      Path folder = path().toRealPath();
      for (String file :
          mappings
              .filter(line -> line.contains(" r-xp ") && line.endsWith(".so"))
              .map(line -> line.substring(line.indexOf('/')))
              .toList()) {
        // The lock file marks it as a driver's own copy, and not a library of the user's.
        if (folder.equals(Path.of(file).getParent()) && Files.exists(Path.of(file + ".lck"))) {
          Files.delete(Path.of(file));
          Files.delete(Path.of(file + ".lck"));
        }
      }
    } catch (IOException elsewhere) {
      // They are left to their drivers.
    }
  }
}
