package eqgen.sql;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Kind;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OperatorsTest {
  @Test
  void anyFunctionMayBecomeThePlainestOneAndThatOneNoOther() {
    Form nullif =
        new Form(
            "nullif",
            Form.Role.SCALAR,
            "nullif({0}, {1})",
            List.of(Kind.SAME, Kind.SAME),
            Kind.SAME,
            Set.of(),
            1);
    List<Expr> plainer =
        Operators.plainer(
            new Expr.Call(nullif, List.of(new Expr.Ref("t", "a"), Operators.number(1))));

    assertThat(plainer)
        .map(Printer::print)
        .containsExactly("coalesce(t.a, NULL)", "coalesce(1, NULL)");
    assertThat(Operators.plainer((Expr.Call) plainer.get(0))).isEmpty();
  }
}
