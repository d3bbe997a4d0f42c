package eqgen.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns trees into SQL, on one line. */
public final class Printer {
  private final StringBuilder out = new StringBuilder();

  private Printer() {}

  public static String print(Query query) {
    Printer printer = new Printer();
    printer.query(query, false);
    return printer.out.toString();
  }

  public static String print(Expr expr) {
    Printer printer = new Printer();
    printer.expr(expr);
    return printer.out.toString();
  }

  private void query(Query query, boolean nameOutputs) {
    if (query instanceof Query.Select select) {
      select(select, nameOutputs);
    } else if (query instanceof Query.Compound compound) {
      query(compound.left(), nameOutputs);
      out.append(' ').append(compound.operator()).append(' ');
      select(compound.right(), false);
      ordering(compound.ordering(), compound.outputExprs());
    } else if (query instanceof Query.With with) {
      out.append("WITH ").append(with.name()).append(" AS ");
      out.append(with.hint().isEmpty() ? "(" : with.hint() + " (");
      query(with.definition(), true);
      out.append(") ");
      query(with.body(), nameOutputs);
    }
  }

  private void select(Query.Select select, boolean nameOutputs) {
    list(
        select.distinct() ? "SELECT DISTINCT " : "SELECT ",
        select.outputs(),
        output -> {
          expr(output.expr());
          if (nameOutputs) {
            out.append(" AS ").append(output.name());
          }
        });
    out.append(" FROM ");
    from(select.from());
    clause(" WHERE ", select.where());
    if (!select.grouping().keys().isEmpty()) {
      String keys = select.grouping().keys().stream().map(Printer::print).collect(joining(", "));
      out.append(" GROUP BY ")
          .append(select.grouping().style().replace(Query.Grouping.PLAIN, keys));
    }
    clause(" HAVING ", select.having());
    clause(" QUALIFY ", select.qualify());
    ordering(select.ordering(), select.outputExprs());
  }

  private void ordering(Query.Ordering ordering, List<Expr> outputs) {
    sortKeys(" ORDER BY ", ordering.keys(), outputs);
    if (!ordering.limit().isEmpty()) {
      out.append(' ').append(ordering.limit());
    }
  }

  /** A key that is also an output goes by position, as DISTINCT and compounds need. */
  private void sortKeys(String keyword, List<SortKey> keys, List<Expr> outputs) {
    list(
        keyword,
        keys,
        key -> {
          int position = outputs.indexOf(key.expr());
          if (position >= 0) {
            out.append(position + 1);
          } else {
            expr(key.expr());
          }
          out.append(key.direction().isEmpty() ? "" : " " + key.direction());
        });
  }

  private void from(From from) {
    if (from instanceof From.Named named) {
      out.append(named.name());
      out.append(named.alias().equals(named.name()) ? "" : " AS " + named.alias());
    } else if (from instanceof From.Derived derived) {
      out.append(derived.lateral() ? "LATERAL (" : "(");
      query(derived.query(), true);
      out.append(") AS ").append(derived.alias());
    } else if (from instanceof From.Join join) {
      from(join.left());
      out.append(join.operator().equals(",") ? "" : " ").append(join.operator()).append(' ');
      boolean nested = join.right() instanceof From.Join;
      out.append(nested ? "(" : "");
      from(join.right());
      out.append(nested ? ")" : "");
      clause(" ON ", join.on());
      if (!join.using().isEmpty()) {
        out.append(" USING (").append(String.join(", ", join.using())).append(')');
      }
    }
  }

  private void expr(Expr expr) {
    if (expr instanceof Expr.Ref ref) {
      out.append(ref.relation()).append(ref.relation().isEmpty() ? "" : ".").append(ref.column());
    } else if (expr instanceof Expr.Literal literal) {
      out.append(literal.sql());
    } else if (expr instanceof Expr.Call call) {
      form(call.form(), call.args(), null);
    } else if (expr instanceof Expr.Subquery subquery) {
      form(subquery.form(), subquery.args(), subquery.query());
    } else if (expr instanceof Expr.Aggregate aggregate) {
      form(aggregate.form(), aggregate.args(), null);
      clause(" FILTER (WHERE ", aggregate.filter());
      out.append(aggregate.filter() == null ? "" : ")");
    } else if (expr instanceof Expr.Window window) {
      expr(window.function());
      out.append(" OVER (");
      list("PARTITION BY ", window.partition(), this::expr);
      sortKeys(
          window.partition().isEmpty() ? "ORDER BY " : " ORDER BY ", window.order(), List.of());
      out.append(window.frame().isEmpty() ? "" : " " + window.frame()).append(')');
    }
  }

  private void form(Form form, List<Expr> args, @Nullable Query query) {
    Template.fill(
        form.sql(),
        out,
        hole -> {
          if (hole.equals("q")) {
            query(requireNonNull(query), false);
          } else {
            expr(args.get(Integer.parseInt(hole)));
          }
        });
  }

  private void clause(String keyword, @Nullable Expr expr) {
    if (expr != null) {
      out.append(keyword);
      expr(expr);
    }
  }

  private <T> void list(String keyword, List<T> items, Consumer<T> print) {
    for (int i = 0; i < items.size(); i++) {
      out.append(i == 0 ? keyword : ", ");
      print.accept(items.get(i));
    }
  }
}
