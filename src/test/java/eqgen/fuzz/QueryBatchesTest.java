package eqgen.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.BadInputException;
import eqgen.experiment.Statement;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryBatchesTest {
  @ParameterizedTest
  @CsvSource({"0, 5", "250, 1", "250, 100", "250, 201", "200, 1000"})
  void theQueriesComeInOrderUpToTheLimit(int available, int limit) {
    List<Statement> all =
        IntStream.range(0, available).mapToObj(i -> Statement.outside("SELECT " + i)).toList();
    QueryBatches batches = new QueryBatches(all.iterator(), limit, ForkJoinPool.commonPool());
    List<Statement> taken = new ArrayList<>();
    for (List<Statement> batch = batches.next(); !batch.isEmpty(); batch = batches.next()) {
      taken.addAll(batch);
    }

    assertThat(taken).isEqualTo(all.subList(0, Math.min(available, limit)));
  }

  @Test
  void aComplaintOfTheSourceReachesTheCallerAsItIs() {
    Iterator<Statement> broken =
        Stream.generate(() -> Statement.outside(Token.join(Lexer.code("SELECT 'open")))).iterator();

    assertThatThrownBy(new QueryBatches(broken, 1, ForkJoinPool.commonPool())::next)
        .isInstanceOf(BadInputException.class);
  }
}
