package eqgen.core;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.jar.JarFile;

/** The services in our own jar and in the user's. */
public final class Plugins {
  private final ClassLoader loader;

  public Plugins(List<Path> jars) {
    for (Path jar : jars) {
      try {
        new JarFile(jar.toFile()).close();
      } catch (IOException e) {
        throw new BadInputException(
            "cannot read the plug-in " + jar + " as a jar: " + TextFiles.reason(e));
      }
    }
    loader = loader(jars, Plugins.class.getClassLoader());
  }

  public static ClassLoader loader(List<Path> jars, ClassLoader parent) {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) {
      try {
        urls[i] = jars.get(i).toUri().toURL();
      } catch (MalformedURLException e) {
        throw new BadInputException("cannot read " + jars.get(i) + ": " + e.getMessage());
      }
    }
    return new URLClassLoader(urls, parent);
  }

  public <T> List<T> all(Class<T> service) {
    try {
      return ServiceLoader.load(service, loader).stream().map(ServiceLoader.Provider::get).toList();
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new BadInputException(
          "a plug-in will not load: "
              + e.getMessage()
              + (e.getCause() == null ? "" : ": " + e.getCause()));
    }
  }

  public <T> Optional<T> named(Class<T> service, Function<T, String> name, String wanted) {
    return all(service).stream()
        .filter(found -> wanted.equalsIgnoreCase(name.apply(found)))
        .findFirst();
  }
}
