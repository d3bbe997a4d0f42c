package eqgen.generate.query;

import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.experiment.Statement;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Where a round's queries come from. */
public interface QuerySource {
  /**
   * The queries of one round, which must depend on nothing but the arguments.
   *
   * @param limit how many the round will take, which says where a fixed list goes on
   */
  Iterator<Statement> queries(Setup setup, Seed seed, int limit);

  /**
   * What a round's queries can read.
   *
   * @param aims by table, the expressions and predicates that its object was built on
   */
  record Setup(long round, List<Table> tables, Map<String, List<SqlFragment>> aims) {}
}
