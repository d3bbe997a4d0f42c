package eqgen.dialect;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How {@link YamlBinder} reads a component of a record, where that differs from its usual way. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
@interface Setting {
  /** The key, if it is not the component's name with hyphens between the words. */
  String key() default "";

  /** The value if the key is absent. */
  String otherwise() default "";

  /** Whether a section that is present must have the key. */
  boolean required() default false;

  /** The least number, for a number or a list of them. */
  double min() default 0;

  double max() default 1_000_000;
}
