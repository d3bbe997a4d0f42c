package eqgen.engine.jdbc;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Plugins;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.util.List;

/** Loads a JDBC driver: the bundled one, or the user's build of it. */
public final class Drivers {
  private Drivers() {}

  static void requireFiles(List<Path> jars) {
    for (Path jar : jars) {
      if (!Files.isRegularFile(jar)) {
        throw new BadInputException("cannot read the driver " + jar + ": no such file");
      }
    }
  }

  static Driver load(String className, List<Path> jars) {
    requireFiles(jars);
    // The platform loader as parent hides the bundled build, which has the same class names.
    ClassLoader loader =
        jars.isEmpty()
            ? Drivers.class.getClassLoader()
            : Plugins.loader(jars, ClassLoader.getPlatformClassLoader());
    String where =
        jars.isEmpty() ? "eqgen's jar" : jars.stream().map(Path::toString).collect(joining(", "));
    try {
      return loader.loadClass(className).asSubclass(Driver.class).getConstructor().newInstance();
    } catch (ClassNotFoundException e) {
      throw new BadInputException(
          "the driver class "
              + className
              + " is not in "
              + where
              + (jars.isEmpty() ? ": give its jar with --driver" : ""));
    } catch (ReflectiveOperationException | LinkageError | ClassCastException e) {
      throw cannotLoad(e);
    }
  }

  /** A missing class is the caller's to mend; anything else means that the engine will not run. */
  public static RuntimeException cannotLoad(Throwable failure) {
    Throwable cause = Throwables.getRootCause(failure);
    if (cause instanceof ClassNotFoundException) {
      return new BadInputException(
          "the driver needs the class "
              + cause.getMessage()
              + ": add its jar with another --driver");
    }
    return new CannotTestException("the driver will not load: " + cause);
  }
}
