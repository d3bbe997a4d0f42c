package eqgen.core;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files packed beside our classes: config/, dialects/, templates and the version. */
public final class Bundle {
  private static final Path ROOT = locate();

  private Bundle() {}

  public static Path path(String name) {
    return ROOT.resolve(name);
  }

  public static String version() {
    return TextFiles.read(path("eqgen/version.txt")).strip();
  }

  private static Path locate() {
    try {
      Path code = Path.of(Bundle.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Files.isDirectory(code) ? code : FileSystems.newFileSystem(code).getPath("");
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot open our own jar", e);
    }
  }

  /** The command that starts this very jar, from any folder. */
  public static String launcher() {
    String jar = System.getProperty("java.class.path");
    return "java -jar "
        + (!jar.endsWith(".jar") || jar.contains(File.pathSeparator)
            ? "eqgen.jar"
            : Path.of(jar)
                .toAbsolutePath()
                .toString()
                .transform(
                    path ->
                        path.matches("[\\w./-]+") ? path : "'" + path.replace("'", "'\\''") + "'"));
  }
}
