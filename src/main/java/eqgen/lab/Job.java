package eqgen.lab;

import eqgen.engine.Session;
import java.io.Serializable;

/** Work on a session that takes more than running statements, for {@link Lab#perform}. */
public interface Job<T extends Serializable> extends Serializable {
  T run(Session session);
}
