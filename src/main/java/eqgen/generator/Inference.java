package eqgen.generator;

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
final class Inference {
  private final Schema schema;
  private final Map<String, Map<String, Traits>> commonTables = new HashMap<>();
  private final Map<String, Map<String, Traits>> aliases = new HashMap<>();

  Inference(Schema schema) {
    this.schema = schema;
    aliases.put("", schema.unqualified());
  }

  void define(String name, Query definition) {
    commonTables.put(name, columns(definition));
  }

  /** Makes a table or a derived table known by its alias, and returns its columns. */
  Map<String, Traits> bind(From leaf) {
    String alias = leaf.alias();
    Map<String, Traits> columns = aliases.get(alias);
    if (columns == null) {
      columns =
          leaf instanceof From.Named named
              ? commonTables.getOrDefault(named.name(), schema.columns(named.name()))
              : columns(((From.Derived) leaf).query());
      aliases.put(alias, columns);
    }
    return columns;
  }

  private Map<String, Traits> columns(Query query) {
    List<Traits> traits = outputs(query);
    Map<String, Traits> columns = new LinkedHashMap<>();
    for (int i = 0; i < traits.size(); i++) {
      columns.put(query.outputs().get(i).name(), traits.get(i));
    }
    return columns;
  }

  List<Traits> outputs(Query query) {
    if (query instanceof Query.With with) {
      define(with.name(), with.definition());
      return outputs(with.body());
    } else if (query instanceof Query.Compound compound) {
      List<Traits> left = outputs(compound.left());
      List<Traits> right = outputs(compound.right());
      return IntStream.range(0, left.size())
          .mapToObj(i -> i < right.size() ? left.get(i).merge(right.get(i)) : Traits.UNKNOWN)
          .toList();
    }
    Query.Select select = (Query.Select) query;
    select.from().leaves().forEach(this::bind);
    return Sequences.map(select.outputs(), output -> of(output.expr()));
  }

  boolean knows(Expr.Ref ref) {
    return aliases.getOrDefault(ref.relation(), Map.of()).containsKey(ref.column());
  }

  Traits of(Expr expr) {
    if (expr instanceof Expr.Ref ref) {
      return aliases
          .getOrDefault(ref.relation(), Map.of())
          .getOrDefault(ref.column(), Traits.UNKNOWN);
    } else if (expr instanceof Expr.Literal literal) {
      return new Traits(literal.kind(), true, false, "");
    } else if (expr instanceof Expr.Call call) {
      return result(call.form(), call.args(), call);
    } else if (expr instanceof Expr.Aggregate aggregate) {
      return result(aggregate.form(), aggregate.args(), aggregate);
    } else if (expr instanceof Expr.Window window) {
      return result(window.function().form(), window.function().args(), window);
    }
    Expr.Subquery subquery = (Expr.Subquery) expr;
    Traits first = outputs(subquery.query()).get(0);
    boolean collated =
        first.collated() || Sequences.any(subquery.args(), arg -> of(arg).collated());
    Kind returns = subquery.form().returns();
    return Traits.of(returns == Kind.SAME ? first.kind() : returns, collated, "");
  }

  private Traits result(Form form, List<Expr> args, Expr whole) {
    List<Traits> children = Sequences.map(whole.children(), this::of);
    boolean collated = form.is(Form.Flag.COLLATES) || Sequences.any(children, Traits::collated);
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
    return Traits.of(kind != null && fits ? kind : Kind.ANY, collated, "");
  }

  static boolean fits(Kind wanted, Kind actual) {
    return wanted == actual
        || wanted == Kind.ANY
        || wanted == Kind.SAME
        || ((wanted == Kind.LIKE || wanted == Kind.GLOB) && actual == Kind.TEXT);
  }
}
