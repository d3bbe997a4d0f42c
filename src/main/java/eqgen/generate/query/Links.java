package eqgen.generate.query;

import com.google.common.collect.Iterables;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Workload;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Conditions that tie two tables together, in a join or between a subquery and its outer query. */
record Links(FeatureWeights features, ExprGenerator exprs, Dice dice) {
  private static final int FEW_VALUES = 8;

  /** A comparison, mostly an equality, of one of the terms with something of the other scope. */
  Optional<Expr> link(List<Scope.Term> terms, Scope other) {
    List<Scope.Term> candidates = dice.shuffled(terms);
    if (dice.chance(0.7)) {
      // Columns with no value in common mostly make a join that returns nothing.
      List<Scope.Term> meeting = new ArrayList<>();
      List<Scope.Term> apart = new ArrayList<>();
      for (Scope.Term term : candidates) {
        boolean hasPartner =
            Sequences.any(
                other.terms(),
                partner -> TypeInference.fits(term.kind(), partner.kind()) && meets(term, partner));
        (hasPartner ? meeting : apart).add(term);
      }
      candidates = Sequences.concat(meeting, apart);
    }
    for (Scope.Term term : candidates) {
      Kind kind =
          features.lenient() && features.roll(Workload.Chance.OTHER_TYPE, dice)
              ? Kind.ANY
              : term.kind();
      List<Scope.Term> aims = Scope.ofKind(other.aims(), kind);
      List<Scope.Term> partners =
          !aims.isEmpty() && dice.chance(0.4) ? aims : Scope.ofKind(other.terms(), kind);
      if (!partners.isEmpty()) {
        List<Expr> pair = dice.shuffled(List.of(term.expr(), partner(term, partners).expr()));
        return Optional.of(
            dice.chance(0.55)
                ? Operators.compare(pair.get(0), "=", pair.get(1))
                : exprs.comparison(pair.get(0), pair.get(1)));
      }
    }
    return Optional.empty();
  }

  /** Mostly a partner that has a value in common with the term, if any has. */
  Scope.Term partner(Scope.Term term, List<Scope.Term> partners) {
    List<Scope.Term> meeting = Sequences.filter(partners, partner -> meets(term, partner));
    return dice.pick(meeting.isEmpty() || dice.chance(0.1) ? partners : meeting);
  }

  private static boolean meets(Scope.Term term, Scope.Term partner) {
    for (Value value : Iterables.limit(term.values(), FEW_VALUES)) {
      if (!(value instanceof Value.Null) && partner.values().contains(value)) {
        return true;
      }
    }
    return partner.values().isEmpty();
  }
}
