package eqgen.dialect;

import com.google.common.base.CaseFormat;
import eqgen.core.Value;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a section of YAML into a record, with one key for each component. An absent key gives an
 * empty text, list or map, zero, false, or null where the component allows that. Jackson's own
 * binding is not used, since it takes longer to start than all our files take to read, and cannot
 * say which of several layered files a wrong value came from.
 */
final class YamlBinder {
  private record Usual(@Setting String component) {}

  private static final Setting USUAL =
      Usual.class.getRecordComponents()[0].getAnnotation(Setting.class);

  private YamlBinder() {}

  static <T extends Record> T bind(YamlNode section, Class<T> type) {
    return bind(section, type, Map.of());
  }

  /**
   * {@code given} has the values of the components that the caller has worked out, by name. {@code
   * otherKeys} are the keys of the section that it read for those.
   */
  static <T extends Record> T bind(
      YamlNode section, Class<T> type, Map<String, ?> given, String... otherKeys) {
    List<RecordComponent> components = List.of(type.getRecordComponents());
    section.only(
        Stream.concat(
                components.stream()
                    .filter(component -> !given.containsKey(component.getName()))
                    .map(YamlBinder::key),
                Stream.of(otherKeys))
            .toArray(String[]::new));
    Object[] values =
        components.stream()
            .map(
                component ->
                    given.containsKey(component.getName())
                        ? given.get(component.getName())
                        : read(section, component))
            .toArray();
    try {
      return type.getDeclaredConstructor(
              components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
          .newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Setting setting(RecordComponent component) {
    return Objects.requireNonNullElse(component.getAnnotation(Setting.class), USUAL);
  }

  private static String key(RecordComponent component) {
    String key = setting(component).key();
    return key.isEmpty()
        ? CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, component.getName())
        : key;
  }

  private static @Nullable Object read(YamlNode section, RecordComponent component) {
    Setting setting = setting(component);
    YamlNode node = section.get(key(component));
    if (setting.required() && section.isPresent() && node.items().isEmpty()) {
      throw node.problem("missing");
    } else if (!node.isPresent()
        && component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
      return null;
    }
    return value(
        setting.otherwise().isEmpty() ? node : node.or(setting.otherwise()),
        component.getGenericType(),
        setting);
  }

  private static Object value(YamlNode node, Type type, Setting setting) {
    if (type instanceof ParameterizedType generic) {
      return collection(node, generic, setting);
    } else if (type == String.class) {
      return node.text("");
    } else if (type == boolean.class) {
      return node.flag();
    } else if (type == double.class || type == Double.class) {
      return node.isPresent() ? node.number(setting.min(), setting.max()) : 0.0;
    } else if (type == int.class || type == Integer.class) {
      return node.isPresent() ? (int) node.number(setting.min(), setting.max()) : 0;
    } else if (type == Duration.class) {
      return Duration.ofMillis(Math.round(node.number(setting.min(), setting.max()) * 1000));
    } else if (type == Pattern.class) {
      return node.pattern();
    } else if (type == Value.class) {
      return node.text().matches("-?\\d+")
          ? new Value.Int(new BigInteger(node.text()))
          : new Value.Other(node.text());
    }
    Class<?> named = (Class<?>) type;
    return named.isEnum()
        ? node.constant(named, node.text())
        : bind(node, named.asSubclass(Record.class));
  }

  private static Object collection(YamlNode node, ParameterizedType type, Setting setting) {
    Type[] arguments = type.getActualTypeArguments();
    if (type.getRawType() == Map.class) {
      Map<Object, Object> map = new LinkedHashMap<>();
      node.entries()
          .forEach(
              (key, entry) ->
                  map.put(
                      arguments[0] == String.class
                          ? key
                          : entry.constant((Class<?>) arguments[0], key),
                      value(entry, arguments[1], setting)));
      return Collections.unmodifiableMap(map);
    }
    // Patterns may have names, so that a later file can replace one of them.
    Collection<YamlNode> items =
        node.isMap() && arguments[0] == Pattern.class ? node.entries().values() : node.items();
    Stream<Object> values = items.stream().map(item -> value(item, arguments[0], setting));
    return type.getRawType() == Set.class
        ? values.collect(Collectors.toUnmodifiableSet())
        : values.toList();
  }
}
