package eqgen.generate.rewrite;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.Identity;
import eqgen.dialect.RewriteRules;
import eqgen.experiment.answer.ExprType;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Template;
import eqgen.sql.Trees;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes the innermost expressions that match an identity in its other way. Each is replaced
 * wherever it stands, so that a key of GROUP BY and its output still match.
 *
 * @param equal the other way, with its choices settled
 */
public record ByIdentity(Identity identity, String equal) implements InPlace {
  @Override
  public String name() {
    return "identity " + identity.name();
  }

  @Override
  public double weight(RewriteRules rules) {
    // A rare function has few chances to meet its identity, and any query suits a wrapper.
    return identity.isWrapper() ? 1 : identity.form().weight() > 0 ? 12 : 2;
  }

  @Override
  public boolean replacesAnExpression() {
    return true;
  }

  @Override
  public Query rewritten(Query query, Context context) {
    // Which outputs a grouping set turns to NULL depends on which keys are spelled alike: with an
    // identity for f, CUBE (a, f(a)) would become CUBE (a, a).
    if (Sequences.any(
        Trees.queries(query),
        part ->
            part instanceof Query.Select select
                && !select.grouping().style().equals(Query.Grouping.PLAIN))) {
      return query;
    }
    List<Expr> exprs = Trees.exprs(query);
    // Inside such a call, an aggregate belongs to the query whose columns it has, and the other way
    // may have count(*).
    if (identity.form().role() == Form.Role.AGGREGATE
        && Sequences.any(
            exprs, expr -> expr instanceof Expr.Call call && call.form().is(Form.Flag.NESTS))) {
      return query;
    }
    if (!identity.isWrapper()
        && !Sequences.any(exprs, expr -> spelling(expr).equals(identity.form().sql()))) {
      return query;
    }
    TypeInference inference = context.inference(query);
    // A rewritten operand is opaque, so what stands around it matches no longer.
    return Trees.rewrite(query, node -> matches(node, inference) ? respelled(node) : node);
  }

  /** The spelling by which an identity is looked up for this expression. */
  static String spelling(Expr expr) {
    return expr instanceof Expr.Call call
        ? call.form().sql()
        : expr instanceof Expr.Aggregate aggregate
            ? aggregate.form().sql()
            : expr instanceof Expr.Window window
                ? window.function().form().sql()
                : expr instanceof Expr.Subquery subquery ? subquery.form().sql() : "";
  }

  private List<Expr> operands(Expr expr) {
    return identity.isWrapper()
        ? List.of(expr)
        : expr instanceof Expr.Window window
            ? window.function().args()
            : expr instanceof Expr.Aggregate aggregate ? aggregate.args() : expr.children();
  }

  private boolean matches(Expr expr, TypeInference inference) {
    Form form = identity.form();
    boolean spelledSo =
        identity.isWrapper()
            ? (identity.ofConstants() ? expr instanceof Expr.Literal : expr instanceof Expr.Call)
            : spelling(expr).equals(form.sql());
    if (!spelledSo || Sequences.any(Trees.exprs(expr), Expr.Opaque.class::isInstance)) {
      return false;
    }
    List<Expr> operands = operands(expr);
    // Of two COLLATEs the first counts, and the other way may have them in another order.
    if (operands.stream().filter(NumberedRows::namesACollation).count() > 1) {
      return false;
    }
    // In a subquery, count(*) would count that query's rows.
    if (operands.size() != form.args().size()
        || (equal.contains("SELECT")
            && Sequences.any(
                operands,
                operand ->
                    operand.has(
                        part ->
                            part instanceof Expr.Aggregate
                                || part instanceof Expr.Window
                                || spelling(part).startsWith("GROUPING("))))) {
      return false;
    }
    List<ExprType> types = Sequences.map(operands, inference::of);
    List<Kind> wanted = form.args();
    if (expr instanceof Expr.Subquery subquery && !identity.isWrapper() && !operands.isEmpty()) {
      types = Sequences.concat(types, inference.outputs(subquery.query()));
      wanted =
          Sequences.concat(wanted, Collections.nCopies(types.size() - wanted.size(), Kind.SAME));
    }
    Set<Kind> same = new HashSet<>();
    for (int i = 0; i < types.size(); i++) {
      ExprType type = types.get(i);
      if (!TypeInference.fits(wanted.get(i), type.kind())
          || (!identity.anyValues()
              && (type.collated() || !type.exact() || type.kind() == Kind.ANY))) {
        return false;
      } else if (wanted.get(i) == Kind.SAME) {
        same.add(type.kind());
      }
    }
    return same.size() <= 1 || identity.anyValues();
  }

  private Expr respelled(Expr expr) {
    List<Expr> operands = operands(expr);
    return new Expr.Opaque(
        Template.fill(
            equal,
            hole ->
                switch (hole) {
                  case "q" -> Printer.print(((Expr.Subquery) expr).query());
                  case "w" -> clauses(expr);
                  default -> Printer.print(operands.get(Integer.parseInt(hole)));
                }));
  }

  /** The FILTER and OVER clauses that follow a function. */
  private static String clauses(Expr expr) {
    Expr.Aggregate function =
        expr instanceof Expr.Window window
            ? window.function()
            : expr instanceof Expr.Aggregate aggregate ? aggregate : null;
    return function == null
        ? ""
        : Printer.print(expr)
            .substring(
                Printer.print(new Expr.Aggregate(function.form(), function.args(), null)).length());
  }
}
