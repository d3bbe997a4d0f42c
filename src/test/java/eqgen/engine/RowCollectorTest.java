package eqgen.engine;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowCollectorTest {
  private static Outcome.Rows collected(List<List<Value>> rows, int bucket) {
    RowCollector collector = new RowCollector(100, bucket);
    rows.forEach(collector::add);
    return (Outcome.Rows) collector.outcome();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aDigestIgnoresOrderAndItsBucketHoldsTheRowThatDiffers(int seed) {
    Dice dice = new Seed(seed).dice();
    List<List<Value>> rows =
        IntStream.range(0, 5000)
            .<List<Value>>mapToObj(
                i -> List.of(Value.of(i), new Value.Text("x" + dice.between(0, 9))))
            .toList();
    int place = dice.between(0, rows.size() - 1);
    List<Value> changed = List.of(new Value.Real(place), rows.get(place).get(1));
    List<List<Value>> others = Sequences.with(rows, place, changed);
    Outcome.Rows whole = collected(rows, RowCollector.NO_BUCKET);
    Digest shuffled = collected(dice.shuffled(rows), RowCollector.NO_BUCKET).digest();

    assertThat(whole.rows()).isEmpty();
    assertThat(whole.digest().firstDifference(shuffled)).isEmpty();
    assertThat(whole.digest().sequence()).isNotEqualTo(shuffled.sequence());
    int bucket =
        whole
            .digest()
            .firstDifference(collected(others, RowCollector.NO_BUCKET).digest())
            .orElseThrow();
    assertThat(Sequences.concat(collected(rows, bucket).rows(), collected(others, bucket).rows()))
        .hasSizeLessThan(50)
        .containsAnyOf(changed, rows.get(place));
  }
}
