package eqgen.sql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TemplateSpellingsTest {
  @Test
  void nestedAndLaterChoicesAreAllListedOnce() {
    assertThat(Template.spellings("{a{1 | 2} | b | b}({0}{ | , x})"))
        .containsExactlyInAnyOrder(
            "a1({0})", "a2({0})", "b({0})", "a1({0}, x)", "a2({0}, x)", "b({0}, x)");
    assertThat(Template.spellings("f({0})")).containsExactly("f({0})");
  }
}
