package eqgen.lab;

import eqgen.dialect.Connector;
import java.nio.file.Path;
import java.util.List;

/**
 * What a lab is set up with.
 *
 * @param readOnly whether queries run in read-only mode, since some are not our own
 * @param outages shared by all labs that use this bench
 */
public record Bench(Connector connector, List<Path> driverJars, boolean readOnly, Outages outages) {
  public Bench(Connector connector, List<Path> driverJars, boolean readOnly) {
    this(connector, driverJars, readOnly, new Outages());
  }
}
