package eqgen.engine.jdbc;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Plugins;
import eqgen.dialect.Address;
import eqgen.engine.TempFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Loads a JDBC driver: the bundled one, or the user's build of it. */
public final class Drivers {
  private Drivers() {}

  /** Of two builds of one driver, a class loader would silently take the first. */
  static void requireOne(String className, List<Path> jars) {
    for (Path jar : jars) {
      if (!Files.isRegularFile(jar)) {
        throw new BadInputException("cannot read the driver " + jar + ": no such file");
      }
    }
    List<Path> builds =
        jars.stream()
            .map(jar -> jar.toAbsolutePath().normalize())
            .distinct()
            .filter(
                jar ->
                    Plugins.loader(List.of(jar), ClassLoader.getPlatformClassLoader())
                            .getResource(className.replace('.', '/') + ".class")
                        != null)
            .toList();
    if (builds.size() > 1) {
      throw new BadInputException(
          builds.get(0)
              + " and "
              + builds.get(1)
              + " both hold the driver "
              + className
              + ": a run tests one build");
    }
  }

  /** Hides our own classes, since the bundled build has the same names, but lends a logging API. */
  private static final class Lender extends ClassLoader {
    private final ClassLoader jars;

    Lender(List<Path> jars) {
      super(ClassLoader.getPlatformClassLoader());
      this.jars = Plugins.loader(jars, ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("org.slf4j.") && jars.getResource("org/slf4j/Logger.class") == null) {
        return Drivers.class.getClassLoader().loadClass(name);
      }
      throw new ClassNotFoundException(name);
    }
  }

  private static ClassLoader loader(List<Path> jars) {
    return jars.isEmpty() ? Drivers.class.getClassLoader() : Plugins.loader(jars, new Lender(jars));
  }

  /** The class of a driver that takes the URL: one in these jars or, with none, a bundled one. */
  public static String classFor(Address address, List<Path> jars) {
    requireOne("", jars);
    try {
      for (Driver driver : ServiceLoader.load(Driver.class, loader(jars))) {
        if (driver.acceptsURL(address.url())) {
          return driver.getClass().getName();
        }
      }
    } catch (SQLException | ServiceConfigurationError | LinkageError e) {
      throw cannotLoad(e);
    }
    throw new BadInputException(
        "no driver "
            + (jars.isEmpty() ? "of eqgen's" : "in these jars")
            + " takes the URL "
            + address
            + ": give its jar, and those that it needs, with --driver");
  }

  static Driver load(String className, List<Path> jars) {
    requireOne(className, jars);
    String where =
        jars.isEmpty()
            ? "the class path"
            : jars.stream().map(Path::toString).collect(joining(", "));
    try {
      return loader(jars)
          .loadClass(className)
          .asSubclass(Driver.class)
          .getConstructor()
          .newInstance();
    } catch (ClassNotFoundException e) {
      throw new BadInputException(
          "the driver class "
              + className
              + " is not in "
              + where
              + (jars.isEmpty()
                  ? ": give its jar with --driver or, in a test, add it as a dependency"
                  : ": is --dialect missing?"));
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
    return new CannotTestException("the driver will not load: " + cause + TempFolder.problem());
  }
}
