package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.experiment.file.FindingFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a known finding suppresses. */
class FingerprintTest {
  private static final String JOIN = "SELECT 1 FROM t0 AS a0 LEFT JOIN t0 AS a1 ON a0.c_int = 1";
  private static final String OTHER_JOIN = "SELECT 2 FROM t0 AS a0 LEFT JOIN t0 AS a1 ON FALSE";
  private static final String CURE = "filter_pushdown (changes the base answer)";

  private static FindingFile file(String query, String blame, String plan) {
    FindingFile.Section side = new FindingFile.Section(List.of(), List.of(query));
    return new FindingFile(Map.of(), side, List.of(), side)
        .with("kind", "wrong-rows")
        .with("blame", blame)
        .with("plan", plan);
  }

  private static boolean suppresses(FindingFile known, FindingFile hit) {
    return Fingerprint.of(known).suppresses(Fingerprint.of(hit));
  }

  @Test
  void aWeakKeyNeedsTheSameCaseOrTheSameCureAndPlans() {
    FindingFile known = file(JOIN, CURE, "+filter");

    assertThat(
            suppresses(known, file(JOIN.replace("t0", "t2").replace("a1", "a4"), "none", "none")))
        .isTrue();
    assertThat(suppresses(known, file(OTHER_JOIN, CURE, "+filter"))).isTrue();
    assertThat(suppresses(known, file(OTHER_JOIN, CURE, "-empty"))).isFalse();
    assertThat(
            suppresses(
                known,
                file(OTHER_JOIN, CURE + ", join_order (changes the base answer)", "+filter")))
        .isFalse();
    assertThat(suppresses(file(JOIN, CURE, "none"), file(OTHER_JOIN, CURE, "none"))).isFalse();
  }

  @Test
  void aStrongKeyIsEnough() {
    String more = " WHERE EXISTS (SELECT 1) GROUP BY 1";

    assertThat(
            suppresses(file(JOIN + more, CURE, "+filter"), file(OTHER_JOIN + more, CURE, "-empty")))
        .isTrue();
  }

  @Test
  void whatOneCannotExcuseGetsAFileOfItsOwnOrALineInTheGroups() {
    assertThat(Fingerprint.id(file(JOIN, CURE, "+filter")))
        .isNotEqualTo(Fingerprint.id(file(JOIN, CURE, "-empty")));

    List<FindingFile> hits = List.of(file(JOIN, CURE, "none"), file(OTHER_JOIN, CURE, "none"));
    FindingGroup group =
        hits.stream()
            .map(hit -> new FindingGroup("", hit, false, 1, 0, 0))
            .reduce(FindingGroup::merge)
            .orElseThrow();
    assertThat(hits).allMatch(hit -> suppresses(group.file(), hit));
  }

  @Test
  void aKnownFileNeverStandsForANewOne() {
    FindingGroup known = new FindingGroup("", file(OTHER_JOIN, CURE, "none"), true, 1, 0, 0);

    FindingGroup both = known.merge(new FindingGroup("", file(JOIN, CURE, "none"), false, 1, 0, 0));

    assertThat(both.known()).isFalse();
    assertThat(both.file().query()).isEqualTo(JOIN);
  }
}
