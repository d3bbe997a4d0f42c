package eqgen.finding;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * What tells a finding from others of the same {@link Cause}, where that is too weak to name one
 * bug.
 *
 * @param cure all switches that make the difference vanish
 * @param plan its {@link PlanDifference}
 * @param cases digests of its reduced case, and of the others in its group
 */
public record Fingerprint(Cause cause, String cure, String plan, Set<String> cases) {
  static final String OTHER_CASES = "other cases";

  private static final int MOST_CASES = 50;
  private static final Pattern OUR_NAME =
      Pattern.compile("\\b(t\\d*(__\\w+)?|[a-z]\\d+|c_\\w+)\\b");

  public static Fingerprint of(FindingFile file) {
    String plan = file.get(Headers.PLAN);
    Set<String> cases = new TreeSet<>(file.list(OTHER_CASES));
    cases.add(digestOfCase(file));
    return new Fingerprint(
        Cause.of(file),
        String.join(", ", Sequences.map(file.blame(), Blame::name)),
        plan.isEmpty() ? PlanDifference.NONE : plan,
        cases);
  }

  /** Names are numbered in their order, since t1 may be t0 in another round. */
  static String digestOfCase(FindingFile file) {
    Map<String, String> names = new HashMap<>();
    String script = String.join(";", Sequences.concat(file.base().all(), file.equivalent().all()));
    return Words.digest(
        OUR_NAME
            .matcher(script)
            .replaceAll(name -> names.computeIfAbsent(name.group(), unseen -> "n" + names.size())));
  }

  /** The file, which now also stands for the reduced cases of the other. */
  static FindingFile joined(FindingFile kept, FindingFile other) {
    Fingerprint own = of(kept);
    Set<String> others = new TreeSet<>(Sets.union(own.cases, of(other).cases));
    others.remove(digestOfCase(kept));
    return others.isEmpty() || !own.cause.isWeak() || own.isTelling()
        ? kept
        : kept.with(OTHER_CASES, others.stream().limit(MOST_CASES).collect(joining(", ")));
  }

  /** With no message and plans that look alike, nothing but the case itself is known of a bug. */
  private boolean isTelling() {
    return !plan.equals(PlanDifference.NONE) || cause.hasMessage();
  }

  /** Whether this known finding is surely the same bug as the other. */
  boolean suppresses(Fingerprint hit) {
    boolean sameCase =
        cause.kind().equals(hit.cause.kind())
            && cause.error().equals(hit.cause.error())
            && !Collections.disjoint(cases, hit.cases);
    return sameCase
        || (cause.equals(hit.cause)
            && (!cause.isWeak()
                || (isTelling() && cure.equals(hit.cure) && plan.equals(hit.plan))));
  }

  /**
   * The name of a file's group. Files of the first release have no plan, and keep the name of their
   * cause.
   */
  public static String id(FindingFile file) {
    Fingerprint own = of(file);
    return own.cause.isWeak() && !file.get(Headers.PLAN).isEmpty()
        ? own.cause
            .id()
            .replaceFirst(
                "\\w+$", Words.digest(String.join("\n", own.cause.id(), own.cure, own.plan)))
        : own.cause.id();
  }
}
