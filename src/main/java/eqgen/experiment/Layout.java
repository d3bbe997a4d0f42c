package eqgen.experiment;

import eqgen.data.Dataset;
import java.util.List;

/**
 * How one side stores an experiment's rows: in plain tables, or behind views, indexes and so on.
 */
public interface Layout {
  /** For a side whose rows come by other means, such as the statements of a file. */
  Layout NONE = data -> List.of();

  /** The statements that make the tables and fill them. */
  List<String> statements(Dataset data);

  /** False if these rows cannot be stored in this way, as with duplicates under a unique index. */
  default boolean fits(Dataset data) {
    return true;
  }
}
