package eqgen.core;

import static java.util.stream.Collectors.toSet;

import com.google.common.primitives.Doubles;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Something that is certainly true of a column's values, and so of any subset of its rows. */
public enum Fact {
  NOT_NULL,
  /** No two values, NULLs aside, compare equal. */
  UNIQUE,
  /** Values that compare equal are identical, so it does not matter which one an engine keeps. */
  EXACT,
  /** Every row holds the same value. */
  CONSTANT,
  /** No string holds a control character, at which some text functions stop. */
  PRINTABLE,
  /** It is declared the primary key, as only a column in a history can be. */
  PRIMARY_KEY,
  /** Likewise, and the table has no other key. */
  ONLY_KEY;

  public static Set<Fact> of(ColumnType type, List<Value> values) {
    Set<Fact> facts = EnumSet.of(NOT_NULL, UNIQUE, EXACT, PRINTABLE);
    Map<Object, Value> seen = new HashMap<>();
    for (Value value : values) {
      if (value instanceof Value.Null) {
        facts.remove(NOT_NULL);
        continue;
      }
      if (value instanceof Value.Text text && !Printable.isPrintable(text.value())) {
        facts.remove(PRINTABLE);
      }
      for (Object tieClass : tieClasses(type, value)) {
        Value tied = seen.put(tieClass, value);
        if (tied != null) {
          facts.remove(UNIQUE);
          if (!tied.equals(value)) {
            facts.remove(EXACT);
          }
        }
      }
    }
    if (!values.isEmpty() && values.stream().allMatch(values.get(0)::equals)) {
      facts.add(CONSTANT);
    }
    return facts;
  }

  /** Values that share no class never compare equal; a class may be wider than it need be. */
  private static Set<Object> tieClasses(ColumnType type, Value value) {
    if (type.kind() == Kind.ANY) {
      String text = Value.bare(value);
      Double number = Doubles.tryParse(text.strip());
      if (number != null) {
        return Set.of(number + 0.0);
      }
    }
    if (type.collated() && type.kind() == Kind.DECIMAL) {
      return Set.of(Objects.requireNonNullElse(Doubles.tryParse(value.show()), Double.NaN));
    } else if (type.collated() && value instanceof Value.Text string) {
      String folded =
          Normalizer.normalize(string.value(), Normalizer.Form.NFKD)
              .replaceAll("\\p{M}", "")
              .toUpperCase(Locale.ROOT);
      // One collation stops at a control character, and another passes over it.
      return Stream.of("\\p{Cc}.*", "\\p{Cc}")
          .map(ignored -> folded.replaceAll(ignored, "").stripTrailing())
          .collect(toSet());
    }
    return Set.of(value);
  }
}
