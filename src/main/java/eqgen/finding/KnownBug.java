package eqgen.finding;

import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.experiment.Difference;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * One known bug, by the causes of its files. The parts that all of them have are what the bug
 * needs, and those that any has may come with it.
 */
record KnownBug(List<Cause> forms) {
  /** A shorter message, such as "Unknown column ?", is raised in many places of an engine. */
  private static final int SPECIFIC_MESSAGE = 40;

  /** So many forms of an error show that the rest of the statement does not matter. */
  private static final int MANY_FORMS = 3;

  /** Whether the finding is one of these bugs. */
  static boolean anyIs(List<KnownBug> known, Cause hit) {
    List<KnownBug> possible =
        known.stream()
            .map(bug -> new KnownBug(Sequences.filter(bug.forms, hit::mayBe)))
            .filter(bug -> !bug.forms.isEmpty())
            .toList();
    List<KnownBug> curedAlike = Sequences.filter(possible, bug -> bug.isCuredLike(hit));
    // An error that several bugs raise says little about which one this is.
    List<KnownBug> likeliest = curedAlike.isEmpty() ? possible : curedAlike;
    return Sequences.any(possible, bug -> bug.hasForm(hit))
        || (isError(hit) && likeliest.size() == 1 && likeliest.get(0).raisesErrorOf(hit));
  }

  private static boolean isError(Cause hit) {
    return hit.kind().equals(Words.of(Difference.ERROR)) && Cause.hasMessage(hit.error());
  }

  /** Whether one switch cures both, or none cures either. */
  private boolean isCuredLike(Cause hit) {
    return Sequences.any(
        forms,
        form ->
            hit.cures().isEmpty()
                ? form.cures().isEmpty()
                : !Collections.disjoint(form.cures(), hit.cures()));
  }

  private Set<String> needed() {
    Set<String> needed = Cause.essential(forms.get(0).parts());
    forms.forEach(form -> needed.retainAll(form.parts()));
    return needed;
  }

  private boolean hasForm(Cause hit) {
    // An error's message is evidence of its own, so a single file covers its wider forms.
    if (Sequences.any(forms, form -> form.isSameAs(hit) || (isError(hit) && form.covers(hit)))) {
      return true;
    }
    Set<String> further = Cause.essential(hit.parts());
    forms.forEach(form -> further.removeAll(form.parts()));
    boolean oneCure =
        !hit.cures().isEmpty() && Sequences.all(forms, form -> !form.cures().isEmpty());
    int evidence =
        Cause.weight(needed())
            + (Cause.hasMessage(hit.error()) ? Cause.MESSAGE : 0)
            + (oneCure ? Cause.MESSAGE : 0);
    return forms.size() > 1
        && hit.parts().containsAll(needed())
        && evidence > Cause.MOST_SHARED
        && Cause.weight(further) <= Cause.RARE;
  }

  /** For the only bug that is known to raise this error. Types and functions may differ. */
  private boolean raisesErrorOf(Cause hit) {
    return (forms.size() >= MANY_FORMS && hit.parts().containsAll(needed()))
        || (hit.error().length() >= SPECIFIC_MESSAGE
            && Sequences.any(forms, form -> hasSameStructure(form, hit)));
  }

  private static boolean hasSameStructure(Cause form, Cause hit) {
    return hit.parts().containsAll(Sets.intersection(form.parts(), Cause.COMMON))
        && Cause.weight(Cause.essential(Sets.intersection(form.parts(), hit.parts()))) > 1;
  }
}
