package eqgen.generate.rewrite;

import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.Identity;
import eqgen.experiment.Contrast;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.answer.TableTypes;
import eqgen.sql.Query;
import eqgen.sql.Template;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A query that the base side runs with one part replaced by an equal part. The equivalent side runs
 * it as it was made, since most rewrites keep the optimiser from the very objects that it has.
 *
 * @param forms what the sides run; the query itself on both, if an edit has left nothing to rewrite
 */
public record RewrittenQuery(Statement query, Rewrite rewrite, Rewrite.Forms forms)
    implements Step.Transformed {
  private static final List<Rewrite> BY_READING =
      Sequences.concat(
          Sequences.map(List.of(Definition.Clause.values()), Definition::new),
          List.of(
              new InByComparisons(),
              new SwappedOperands(),
              new OtherNames(),
              new OutputAlone(),
              new StoredQuery(true),
              new StoredQuery(false),
              new MirroredJoins(),
              new JoinsByCondition(),
              new StoredRows(StoredRows.Filter.LATER),
              new StoredRows(StoredRows.Filter.EARLIER),
              new StoredRows(StoredRows.Filter.SELECTED),
              new StoredRows(StoredRows.Filter.SPLIT)));

  /**
   * The query under one of the rewrites that apply to it, or under several, or as a plain read if
   * none does.
   */
  public static Step any(Statement query, Rewrite.Context context, Dice dice) {
    Set<String> spellings =
        Set.copyOf(Sequences.map(Trees.exprs(query.tree()), ByIdentity::spelling));
    List<Rewrite> options = new ArrayList<>(BY_READING);
    for (Identity identity : context.rules().identities()) {
      if (identity.isWrapper() || spellings.contains(identity.form().sql())) {
        options.add(new ByIdentity(identity, Template.choose(identity.equal(), dice::pick)));
      }
    }
    while (true) {
      Rewrite rewrite =
          dice.weighted(options, option -> option.weight(context.rules())).orElse(null);
      if (rewrite == null) {
        return new Step.Read(query);
      }
      options.remove(rewrite);
      Optional<RewrittenQuery> step =
          rewrite instanceof InPlace first
              ? combined(query, first, dice.shuffled(options), context)
              : rewrite
                  .apply(query.tree(), context)
                  .map(forms -> new RewrittenQuery(query, rewrite, forms));
      if (step.isPresent()) {
        return step.get();
      }
    }
  }

  /**
   * The first rewrite, if it applies, and then each of the others that still does. Those that only
   * hide an expression are left out, since nothing around that could be rewritten afterwards.
   */
  private static Optional<RewrittenQuery> combined(
      Statement query, InPlace first, List<Rewrite> others, Rewrite.Context context) {
    Query tree = first.rewritten(query.tree(), context);
    if (tree.equals(query.tree())) {
      return Optional.empty();
    }
    List<InPlace> members = new ArrayList<>(List.of(first));
    for (Rewrite other : others) {
      if (other instanceof InPlace next
          && !(next instanceof ByIdentity by && by.identity().isWrapper())) {
        Query before = tree;
        tree = next.rewritten(before, context);
        if (!tree.equals(before)) {
          members.add(next);
        }
      }
    }
    return Optional.of(new RewrittenQuery(query, Combined.of(members), Rewrite.Forms.of(tree)));
  }

  /** The query under each rewrite that applies to it and leaves its answer as it is. */
  public static List<RewrittenQuery> all(Statement query, Rewrite.Context context) {
    return Stream.concat(
            query.isOutside() ? Stream.of(new HiddenConditions()) : BY_READING.stream(),
            context.rules().identities().stream()
                .map(
                    identity ->
                        new ByIdentity(
                            identity,
                            Template.choose(identity.equal(), options -> options.get(0)))))
        .map(rewrite -> of(query, rewrite, context))
        .filter(
            step ->
                step.forms.tested() == null
                    && !step.forms.rewritten().equals(List.of(query.text())))
        .toList();
  }

  /**
   * Whether the filter is only evaluated, row by row, and neither it nor the rest of the query can
   * reach a join or an index.
   */
  public boolean takesApart() {
    return rewrite.equals(new StoredRows(StoredRows.Filter.SELECTED));
  }

  public static RewrittenQuery of(Statement query, Rewrite rewrite, Rewrite.Context context) {
    return (query.isOutside() && rewrite.needsTypes()
            ? Optional.<Rewrite.Forms>empty()
            : rewrite.apply(query.tree(), context))
        .map(forms -> new RewrittenQuery(query, rewrite, forms))
        .orElseGet(() -> unchanged(query, rewrite));
  }

  private static RewrittenQuery unchanged(Statement query, Rewrite rewrite) {
    return new RewrittenQuery(query, rewrite, new Rewrite.Forms(List.of(query.text()), null));
  }

  @Override
  public Contrast contrast() {
    return rewrite.replacesAnExpression() ? Contrast.REPLACED_EXPRESSION : Contrast.REWRITTEN_QUERY;
  }

  @Override
  public List<String> rewrites() {
    return rewrite instanceof Combined combined
        ? Sequences.map(combined.members(), Rewrite::name)
        : List.of(rewrite.name());
  }

  /** A rewrite may have the equivalent side run only a part of the query. */
  @Override
  public Statement statement(SideName side) {
    Query tested = forms.tested();
    return side == SideName.BASE || tested == null
        ? query
        : Statement.generated(tested, query.ordered());
  }

  @Override
  public List<String> lines(SideName side) {
    return side == SideName.BASE ? forms.rewritten() : List.of(statement(side).text());
  }

  @Override
  public Step with(Statement both) {
    return unchanged(both, rewrite);
  }

  @Override
  public Step refreshed(Dialect dialect, Experiment experiment) {
    TableTypes types = TableTypes.of(experiment);
    return of(query, rewrite, new Rewrite.Context(dialect.rewrites(), types.tables(), types));
  }

  @Override
  public List<Step> simpler() {
    List<InPlace> members = rewrite instanceof Combined combined ? combined.members() : List.of();
    return IntStream.range(0, members.size())
        .<Step>mapToObj(i -> unchanged(query, Combined.of(Sequences.without(members, i))))
        .toList();
  }
}
