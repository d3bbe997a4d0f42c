package eqgen.data;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredColumn;
import eqgen.dialect.SchemaRules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lists, ranges and structs, spelled as strings that an engine converts, and made of given items.
 */
public record Containers(DeclaredColumn column, SchemaRules rules) {
  private static final int MOST_ITEMS = 8;
  private static final Pattern FIELD = Pattern.compile("[(,]\\s*\"?(\\w+)\"? ([A-Za-z]+)");

  /** The domain of one item or bound. */
  ColumnDomain items() {
    String type =
        column.kind() == Kind.RANGE
            ? column
                .type()
                .replaceFirst("(?i)^ts.*", "timestamp")
                .replaceFirst("(?i)^num.*", "numeric")
                .replaceFirst("(?i)(multi)?range$", "")
            : column.type().replaceFirst("\\[\\d*]$", "");
    return domain(column.kind() == Kind.STRUCT ? "text" : type);
  }

  private ColumnDomain domain(String type) {
    return new ColumnDomain(
        new DeclaredColumn(
            "",
            "",
            type,
            "",
            Objects.requireNonNullElse(rules.kindOf(type), Kind.TEXT),
            false,
            DeclaredColumn.Filling.GIVEN),
        rules);
  }

  /**
   * Containers that hold those of the values that suit them, and a few plain ones: each alone, and
   * in pairs.
   */
  public List<Value> of(List<Value> wanted) {
    if (column.kind() == Kind.STRUCT) {
      return structs(wanted);
    }
    ColumnDomain domain = items();
    List<Value> items =
        Stream.concat(
                wanted.stream()
                    .flatMap(Containers::parts)
                    .flatMap(value -> domain.fit(value).stream())
                    .filter(value -> !(value instanceof Value.Null))
                    .distinct()
                    .limit(MOST_ITEMS),
                domain.plain().stream().limit(column.kind() == Kind.RANGE ? 4 : 2))
            .distinct()
            .toList();
    List<String> texts = new ArrayList<>();
    if (column.kind() == Kind.RANGE) {
      List<String> bounds =
          items.stream()
              .sorted(
                  Comparator.comparing(
                          (Value value) -> ColumnDomain.number(value).orElse(BigDecimal.ZERO))
                      .thenComparing(Value::bare))
              .map(Containers::item)
              .toList();
      for (int i = 0; i < bounds.size(); i++) {
        for (String upper : bounds.subList(i + 1, Math.min(bounds.size(), i + 3))) {
          texts.addAll(
              List.of(
                  "[" + bounds.get(i) + "," + upper + ")",
                  "[" + bounds.get(i) + "," + upper + "]"));
        }
      }
      texts.addAll(List.of("empty", "[" + bounds.get(0) + ",)", "(," + bounds.get(0) + ")"));
      texts.replaceAll(range -> column.type().contains("multirange") ? "{" + range + "}" : range);
    } else {
      items.forEach(item -> texts.add(list(List.of(item))));
      texts.add(list(List.of()));
      items.forEach(first -> items.forEach(second -> texts.add(list(List.of(first, second)))));
      texts.addAll(List.of(list(items), list(List.of(items.get(0), Value.NULL))));
    }
    return Sequences.map(texts, Value.Text::new);
  }

  private List<Value> structs(List<Value> wanted) {
    Map<String, ColumnDomain> fields = new LinkedHashMap<>();
    FIELD
        .matcher(column.type())
        .results()
        .forEach(field -> fields.put(field.group(1), domain(field.group(2))));
    List<Value> structs = new ArrayList<>();
    for (Value value :
        Iterables.concat(
            Iterables.limit(wanted, MOST_ITEMS), List.of(Value.of(1), Value.of(2), Value.NULL))) {
      for (Value other : Iterables.concat(List.of(value), Iterables.limit(wanted, MOST_ITEMS))) {
        structs.add(
            new Value.Text(
                fields.entrySet().stream()
                    .map(
                        field ->
                            field.getKey()
                                + ": "
                                + item(
                                    field
                                        .getValue()
                                        .fit(field.getValue().kind() == Kind.TEXT ? value : other)
                                        .orElse(field.getValue().plain().get(0))))
                    .collect(joining(", ", "{", "}"))));
      }
    }
    return structs;
  }

  /** The items of a literal such as '{red,blue}' or '[1,5)', or else the literal itself. */
  private static Stream<Value> parts(Value literal) {
    return literal instanceof Value.Text text && text.value().matches("[\\[{(].*[\\]})]")
        ? Splitter.on(',')
            .trimResults(CharMatcher.anyOf(" \"'[]{}()"))
            .omitEmptyStrings()
            .splitToStream(text.value())
            .map(Value.Text::new)
        : Stream.of(literal);
  }

  /** The list of those of the values that suit it. */
  Value listOf(List<Value> values) {
    ColumnDomain domain = items();
    return new Value.Text(
        list(values.stream().flatMap(value -> domain.fit(value).stream()).toList()));
  }

  private String list(List<Value> items) {
    return rules
        .values()
        .list()
        .replace("{0}", items.stream().map(Containers::item).collect(joining(",")));
  }

  private static String item(Value value) {
    String text = value instanceof Value.Bytes bytes ? "\\x" + bytes.hex() : Value.bare(value);
    return text.matches("[\\w.-]+")
            && !(value instanceof Value.Text && text.equalsIgnoreCase("null"))
        ? text
        : '"' + text.replaceAll("[\"\\\\]", "\\\\$0") + '"';
  }
}
