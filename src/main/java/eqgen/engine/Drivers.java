package eqgen.engine;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Driver;
import java.util.List;

/** Loads a JDBC driver: the bundled one, or the user's build of it. */
public final class Drivers {
  private Drivers() {}

  public static Driver load(String className, List<Path> jars) throws IOException {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = jars.get(i).toUri().toURL();
    }
    // The platform loader as parent hides the bundled build, which has the same class names.
    ClassLoader loader =
        jars.isEmpty()
            ? Drivers.class.getClassLoader()
            : new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
    String where =
        jars.isEmpty() ? "eqgen's jar" : jars.stream().map(Path::toString).collect(joining(", "));
    try {
      return loader.loadClass(className).asSubclass(Driver.class).getConstructor().newInstance();
    } catch (ClassNotFoundException e) {
      throw new BadInputException("the driver class " + className + " is not in " + where);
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
