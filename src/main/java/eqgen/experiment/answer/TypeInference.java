package eqgen.experiment.answer;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Query;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Works out the traits of the expressions of one query, in which no alias is used twice. */
public final class TypeInference {
  private final TableTypes schema;
  private final Map<String, Map<String, ExprType>> commonTables = new HashMap<>();
  private final Map<String, Map<String, ExprType>> aliases = new HashMap<>();

  public TypeInference(TableTypes schema) {
    this.schema = schema;
    aliases.put("", schema.unqualified());
  }

  public void define(String name, Query definition) {
    commonTables.put(name, columns(definition));
  }

  /** Makes a table or a derived table known by its alias, and returns its columns. */
  public Map<String, ExprType> bind(From leaf) {
    String alias = leaf.alias();
    Map<String, ExprType> columns = aliases.get(alias);
    if (columns == null) {
      columns =
          leaf instanceof From.Named named
              ? commonTables.getOrDefault(named.name(), schema.columns(named.name()))
              : columns(((From.Derived) leaf).query());
      aliases.put(alias, columns);
    }
    return columns;
  }

  private Map<String, ExprType> columns(Query query) {
    List<ExprType> traits = outputs(query);
    Map<String, ExprType> columns = new LinkedHashMap<>();
    for (int i = 0; i < traits.size(); i++) {
      columns.put(query.outputs().get(i).name(), traits.get(i));
    }
    return columns;
  }

  public List<ExprType> outputs(Query query) {
    if (query instanceof Query.With with) {
      define(with.name(), with.definition());
      return outputs(with.body());
    } else if (query instanceof Query.Compound compound) {
      List<ExprType> left = outputs(compound.left());
      List<ExprType> right = outputs(compound.right());
      return IntStream.range(0, left.size())
          .mapToObj(i -> i < right.size() ? left.get(i).merge(right.get(i)) : ExprType.UNKNOWN)
          .toList();
    }
    Query.Select select = (Query.Select) query;
    select.from().leaves().forEach(this::bind);
    return Sequences.map(select.outputs(), output -> of(output.expr()));
  }

  public boolean knows(Expr.Ref ref) {
    return aliases.getOrDefault(ref.relation(), Map.of()).containsKey(ref.column());
  }

  public ExprType of(Expr expr) {
    if (expr instanceof Expr.Ref ref) {
      return aliases
          .getOrDefault(ref.relation(), Map.of())
          .getOrDefault(ref.column(), ExprType.UNKNOWN);
    } else if (expr instanceof Expr.Literal literal) {
      return new ExprType(literal.kind(), true, false, "");
    } else if (expr instanceof Expr.Call call) {
      return result(call.form(), call.args(), call);
    } else if (expr instanceof Expr.Aggregate aggregate) {
      return result(aggregate.form(), aggregate.args(), aggregate);
    } else if (expr instanceof Expr.Window window) {
      return result(window.function().form(), window.function().args(), window);
    }
    Expr.Subquery subquery = (Expr.Subquery) expr;
    ExprType first = outputs(subquery.query()).get(0);
    boolean collated =
        first.collated() || Sequences.any(subquery.args(), arg -> of(arg).collated());
    Kind returns = subquery.form().returns();
    return ExprType.of(returns == Kind.SAME ? first.kind() : returns, collated, "");
  }

  private ExprType result(Form form, List<Expr> args, Expr whole) {
    List<ExprType> children = Sequences.map(whole.children(), this::of);
    boolean collated = form.is(Form.Flag.COLLATES) || Sequences.any(children, ExprType::collated);
    Kind same = null;
    boolean fits = true;
    for (int i = 0; i < args.size(); i++) {
      Kind actual = children.get(i).kind();
      if (form.args().get(i) == Kind.SAME) {
        same = same == null || same == actual ? actual : Kind.ANY;
      } else {
        fits &= form.is(Form.Flag.LENIENT) || fits(form.args().get(i), actual);
      }
    }
    Kind kind = form.returns() == Kind.SAME ? same : form.returns();
    return ExprType.of(kind != null && fits ? kind : Kind.ANY, collated, "");
  }

  public static boolean fits(Kind wanted, Kind actual) {
    return wanted == actual
        || wanted == Kind.ANY
        || wanted == Kind.SAME
        || ((wanted == Kind.LIKE || wanted == Kind.GLOB) && actual == Kind.TEXT);
  }
}
