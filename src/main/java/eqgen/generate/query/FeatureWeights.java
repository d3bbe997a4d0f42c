package eqgen.generate.query;

import static java.util.Objects.requireNonNull;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.Workload;
import eqgen.sql.Form;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One round's share of the workload. Some features are off and a few are favoured, so that rare
 * ones meet more often than under fixed weights.
 */
final class FeatureWeights {
  /** Features of this weight or more are the backbone of a query, and never off. */
  private static final double BACKBONE = 10;

  /** The share of the chances that a round raises far above their usual value. */
  private static final double FAVOURED = 0.1;

  private final Map<Form.Role, List<Weighted<Form>>> forms;
  private final Map<Form.Role, WeightedChoice<Weighted<Form>>> byRole;
  private final Map<Kind, WeightedChoice<Weighted<Form>>> scalars;
  private final Map<Workload.Slot, List<Weighted<String>>> clauses;
  private final QueryStyle style;
  private final Map<Workload.Chance, Double> chances = new EnumMap<>(Workload.Chance.class);
  private final boolean lenient;

  private record Weighted<T>(T item, double weight) {}

  FeatureWeights(Workload workload, Predicate<Form> allowed, Dice dice) {
    lenient = workload.lenient();
    style = QueryStyle.MIXED;
    forms = new EnumMap<>(Form.Role.class);
    byRole = new EnumMap<>(Form.Role.class);
    scalars = new EnumMap<>(Kind.class);
    clauses = new EnumMap<>(Workload.Slot.class);
    for (Form form : workload.forms()) {
      Weighted<Form> entry = new Weighted<>(form, varied(form.weight(), dice));
      if (entry.weight() > 0 && allowed.test(form)) {
        forms.computeIfAbsent(form.role(), role -> new ArrayList<>()).add(entry);
      }
    }
    for (Workload.Clause clause : workload.clauses()) {
      clauses
          .computeIfAbsent(clause.slot(), slot -> new ArrayList<>())
          .add(new Weighted<>(clause.sql(), varied(clause.weight(), dice)));
    }
    for (Workload.Chance chance : Workload.Chance.values()) {
      double usual = workload.chance(chance);
      double factor = usual >= 0.4 ? 1 : dice.pick(List.of(0.0, 0.5, 1.0, 1.0, 2.5));
      // A rule of the optimiser and the clause that should stop it may both be rare.
      boolean favoured = usual > 0 && dice.chance(FAVOURED);
      chances.put(
          chance,
          favoured
              ? Math.max(usual, Math.min(usual * 15, 0.55))
              : Math.min(usual * factor, Math.max(usual, 0.7)));
    }
  }

  /** The same features, with the chances of a style. */
  FeatureWeights(FeatureWeights round, QueryStyle style) {
    this.style = style;
    lenient = round.lenient;
    forms = round.forms;
    byRole = round.byRole;
    scalars = round.scalars;
    clauses = round.clauses;
    round.chances.forEach((chance, usual) -> chances.put(chance, style.adjusted(chance, usual)));
  }

  QueryStyle style() {
    return style;
  }

  private static double varied(double weight, Dice dice) {
    if (weight < BACKBONE && dice.chance(0.4)) {
      return 0;
    }
    return dice.chance(0.1) ? weight * 6 : weight;
  }

  boolean lenient() {
    return lenient;
  }

  /**
   * For a place where the feature pays more than elsewhere: about twice as likely as {@link #roll}.
   */
  boolean rollTwice(Workload.Chance chance, Dice dice) {
    return dice.chance(1 - Math.pow(1 - requireNonNull(chances.get(chance)), 2));
  }

  /** Whether this round has the feature at all. */
  boolean allows(Workload.Chance chance) {
    return requireNonNull(chances.get(chance)) > 0;
  }

  boolean roll(Workload.Chance chance, Dice dice) {
    return dice.chance(requireNonNull(chances.get(chance)));
  }

  Optional<String> clause(Workload.Slot slot, Dice dice) {
    return dice.weighted(clauses.getOrDefault(slot, List.of()), Weighted::weight)
        .map(entry -> Template.choose(entry.item(), dice::pick));
  }

  Optional<Form> form(Form.Role role, Predicate<Form> fits, Dice dice) {
    return pick(byRole.computeIfAbsent(role, key -> lottery(key, form -> true)), fits, dice);
  }

  /** An operator or function that can return the kind. */
  Optional<Form> scalar(Kind kind, Predicate<Form> fits, Dice dice) {
    return pick(
        scalars.computeIfAbsent(
            kind, wanted -> lottery(Form.Role.SCALAR, form -> returns(form, wanted))),
        fits,
        dice);
  }

  private WeightedChoice<Weighted<Form>> lottery(Form.Role role, Predicate<Form> included) {
    return new WeightedChoice<>(
        Sequences.filter(forms.getOrDefault(role, List.of()), entry -> included.test(entry.item())),
        Weighted::weight);
  }

  /** JSON is only made on request: engines keep its subtype through some plans and not others. */
  static boolean returns(Form form, Kind kind) {
    return form.returns() == kind
        || (form.returns() == Kind.SAME && kind != Kind.JSON)
        || (kind == Kind.ANY && form.returns() != Kind.JSON && form.returns() != Kind.BOOL);
  }

  private static Optional<Form> pick(
      WeightedChoice<Weighted<Form>> options, Predicate<Form> fits, Dice dice) {
    return options
        .draw(entry -> fits.test(entry.item()), dice)
        .map(entry -> entry.item().settled(dice::pick));
  }
}
