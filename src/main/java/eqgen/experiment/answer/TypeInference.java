package eqgen.experiment.answer;

import com.google.common.collect.Lists;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.experiment.Origin;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Works out the types of the expressions of one query, in which no alias is used twice. We have no
 * signatures for the functions of a query from outside, so there an expression counts as exact
 * unless a column or a COLLATE under it says otherwise.
 */
public final class TypeInference {
  private static final Pattern SMALL_OR_ZERO =
      Pattern.compile("(?i)-?\\d{1,6}|0\\.0*|null|true|false");

  /** The functions whose sum is exact if that of their arguments is. */
  private static final Set<String> KEEP_SUMS_EXACT =
      Set.of("abs", "coalesce", "ifnull", "nullif", "min", "max", "sum");

  /** The one column of a table function of ours. */
  public static final String TABLE_COLUMN = "value";

  private final TableTypes schema;
  private final Origin origin;
  private final Map<String, Map<String, ExprType>> commonTables = new HashMap<>();
  private final Map<String, Map<String, ExprType>> aliases = new HashMap<>();

  public TypeInference(TableTypes schema) {
    this(schema, Origin.GENERATED);
  }

  TypeInference(TableTypes schema, Origin origin) {
    this.origin = origin;
    this.schema = schema;
    aliases.put("", schema.unqualified());
  }

  /** It knows every relation of the query. */
  public static TypeInference of(Query query, TableTypes schema) {
    TypeInference inference = new TypeInference(schema);
    for (Query part : Lists.reverse(Trees.queries(query))) {
      // Outer parts come first, since an inner one may read their relations and common tables.
      inference.outputs(part);
    }
    return inference;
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
              : leaf instanceof From.Derived derived
                  ? columns(derived.query())
                  : leaf instanceof From.Computed computed
                          && computed.source() instanceof Expr.Call call
                          && call.form().role() == Form.Role.TABLE
                      ? Map.of(TABLE_COLUMN, of(call))
                      : Map.of();
      columns = renamed(columns, leaf.label().columns());
      aliases.put(alias, columns);
    }
    return columns;
  }

  /** How many columns of this name the relation has. */
  public int copies(From from, String name) {
    if (!(from instanceof From.Join join)) {
      return (int) from.leaves().stream().filter(leaf -> bind(leaf).containsKey(name)).count();
    }
    int left = copies(join.left(), name);
    int right = copies(join.right(), name);
    return left > 0 && right > 0 && (join.using().contains(name) || join.isNatural())
        ? left + right - 1
        : left + right;
  }

  private Map<String, ExprType> columns(Query query) {
    List<ExprType> types = outputs(query);
    Map<String, ExprType> columns = new LinkedHashMap<>();
    for (int i = 0; i < types.size(); i++) {
      columns.put(query.outputs().get(i).name(), types.get(i));
    }
    return columns;
  }

  public List<ExprType> outputs(Query query) {
    if (query instanceof Query.With with) {
      define(with);
      return outputs(with.body());
    } else if (query instanceof Query.Nested nested) {
      return outputs(nested.inner());
    } else if (query instanceof Query.Rows) {
      return List.of();
    } else if (query instanceof Query.Compound compound) {
      List<ExprType> left = outputs(compound.left());
      List<ExprType> right = outputs(compound.right());
      return IntStream.range(0, left.size())
          .mapToObj(i -> i < right.size() ? merge(left.get(i), right.get(i)) : unknown())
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
      return aliases.getOrDefault(ref.relation(), Map.of()).getOrDefault(ref.column(), unknown());
    } else if (expr instanceof Expr.Literal literal) {
      return new ExprType(
          literal.kind(),
          true,
          false,
          "",
          origin == Origin.OUTSIDE && SMALL_OR_ZERO.matcher(literal.sql()).matches());
    } else if (expr instanceof Expr.Opaque || expr instanceof Expr.Parameter) {
      return unknown();
    } else if (expr instanceof Expr.Call call) {
      return result(call.form(), call.args(), call);
    } else if (expr instanceof Expr.Aggregate aggregate) {
      return result(aggregate.form(), aggregate.args(), aggregate);
    } else if (expr instanceof Expr.Window window) {
      return result(window.function().form(), window.function().args(), window);
    }
    Expr.Subquery subquery = (Expr.Subquery) expr;
    List<ExprType> outputs = outputs(subquery.query());
    ExprType first = outputs.isEmpty() ? unknown() : outputs.get(0);
    if (subquery.form().is(Form.Flag.PARSED)) {
      return subquery.form().role() == Form.Role.SINGLE_ROW
          ? first
          : parsed(subquery.form(), List.of());
    }
    boolean collated =
        first.collated() || Sequences.any(subquery.args(), arg -> of(arg).collated());
    Kind returns = subquery.form().returns();
    return ExprType.of(returns == Kind.SAME ? first.kind() : returns, collated, "");
  }

  private ExprType result(Form form, List<Expr> args, Expr whole) {
    List<ExprType> children = Sequences.map(whole.children(), this::of);
    if (form.is(Form.Flag.PARSED)) {
      return parsed(form, children.subList(0, args.size()));
    }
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

  void define(Query.With with) {
    if (with.recursive()
        && origin == Origin.GENERATED
        && with.definition() instanceof Query.Compound compound) {
      define(with.name(), compound.left());
    }
    commonTables.put(with.name(), renamed(columns(with.definition()), with.columns()));
  }

  private static Map<String, ExprType> renamed(Map<String, ExprType> columns, List<String> names) {
    if (names.isEmpty()) {
      return columns;
    }
    Map<String, ExprType> renamed = new LinkedHashMap<>();
    columns.forEach(
        (name, type) ->
            renamed.put(renamed.size() < names.size() ? names.get(renamed.size()) : name, type));
    return renamed;
  }

  private ExprType unknown() {
    return origin == Origin.GENERATED
        ? ExprType.UNKNOWN
        : new ExprType(Kind.ANY, true, false, "", false);
  }

  private ExprType merge(ExprType left, ExprType right) {
    ExprType both = left.merge(right);
    return origin == Origin.GENERATED
        ? both
        : new ExprType(
            both.kind(),
            left.exact() && right.exact(),
            both.collated(),
            both.declared(),
            left.addsExactly() && right.addsExactly());
  }

  private static ExprType parsed(Form form, List<ExprType> args) {
    if (form.returns() == Kind.BOOL
        || form.name().equals("count")
        || form.name().equals("exists")) {
      return new ExprType(form.returns(), true, false, "", true);
    }
    boolean keepsSums =
        form.is(Form.Flag.FUNCTION)
            ? KEEP_SUMS_EXACT.contains(form.name())
            : !Set.of("/", "::", "^").contains(form.name());
    return new ExprType(
        Kind.ANY,
        !form.name().equals("collate") && Sequences.all(args, ExprType::exact),
        false,
        "",
        keepsSums && Sequences.all(args, ExprType::addsExactly));
  }
}
