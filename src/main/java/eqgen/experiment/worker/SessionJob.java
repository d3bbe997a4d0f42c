package eqgen.experiment.worker;

import eqgen.engine.Session;
import java.io.Serializable;

/** Work on a session that takes more than running statements, for {@link WorkerClient#perform}. */
public interface SessionJob<T extends Serializable> extends Serializable {
  T run(Session session);
}
