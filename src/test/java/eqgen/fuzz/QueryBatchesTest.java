package eqgen.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.BadInputException;
import eqgen.fuzz.workload.QuerySource.Draft;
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
    List<Draft> all =
        IntStream.range(0, available).mapToObj(i -> Draft.outside("SELECT " + i)).toList();
    QueryBatches batches = new QueryBatches(all.iterator(), limit, ForkJoinPool.commonPool());
    List<Draft> taken = new ArrayList<>();
    for (List<Draft> batch = batches.next(); !batch.isEmpty(); batch = batches.next()) {
      taken.addAll(batch);
    }

    assertThat(taken).isEqualTo(all.subList(0, Math.min(available, limit)));
  }

  @Test
  void aComplaintOfTheSourceReachesTheCallerAsItIs() {
    Iterator<Draft> broken = Stream.generate(() -> Draft.outside("SELECT 'open")).iterator();

    assertThatThrownBy(new QueryBatches(broken, 1, ForkJoinPool.commonPool())::next)
        .isInstanceOf(BadInputException.class);
  }
}
