package eqgen.fuzz.workload;

import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.experiment.Question;
import eqgen.sql.Bracketed;
import eqgen.sql.Clauses;
import eqgen.sql.Lexer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a round's queries come from. */
public interface QuerySource {
  /**
   * The queries of one round, which must depend on nothing but the arguments.
   *
   * @param limit how many the round will take, which says where a fixed list goes on
   */
  Iterator<Draft> queries(Setup setup, Seed seed, int limit);

  /**
   * What a round's queries can read.
   *
   * @param aims by table, the expressions and predicates that its object was built on
   */
  record Setup(long round, List<Table> tables, Map<String, List<SqlFragment>> aims) {}

  /**
   * A query as text. One of our own also has its tree, and with it the promise of one right answer.
   *
   * @param ordered whether it orders its rows totally
   */
  record Draft(String sql, boolean ordered, @Nullable Query tree) {
    /** A query that came as text; a fault in it is reported with the tokens' line numbers. */
    public static Draft outside(String sql, List<Token> tokens) {
      return new Draft(sql, Clauses.of(Bracketed.parse(tokens)).ordersTotally(), null);
    }

    public static Draft outside(String sql) {
      return outside(sql, Lexer.code(sql));
    }

    public Question question() {
      return new Question(sql, ordered, tree == null);
    }
  }
}
