package eqgen.dialect;

import com.google.common.collect.ImmutableMap;
import eqgen.core.Kind;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks the section that says how a user's schema is handled. */
final class SchemaRulesReader {
  private SchemaRulesReader() {}

  static SchemaRules read(YamlNode schema) {
    schema.only("read", "kinds", "values", "load", "query", "statements");
    Map<Kind, Pattern> kinds = new LinkedHashMap<>();
    schema
        .get("kinds")
        .entries()
        .forEach((key, v) -> kinds.put(v.word(Kind.class, key), v.pattern()));
    YamlNode values =
        schema
            .get("values")
            .only("flexible", "cast", "rows", "between-rows", "list", "booleans-are-numbers");
    YamlNode statements =
        schema
            .get("statements")
            .only("defines", "ignored", "left-out", "refused", "behind-a-wall", "syntax-errors");
    return new SchemaRules(
        reading(schema.get("read")),
        kinds,
        new SchemaRules.Values(
            values.get("flexible").flag(),
            values.get("cast").text(),
            values.get("rows").text(),
            values.get("between-rows").text(),
            values.get("list").text("[{0}]"),
            !values.get("booleans-are-numbers").isPresent()
                || values.get("booleans-are-numbers").flag()),
        loading(schema.get("load")),
        querying(schema.get("query")),
        statements.get("defines").namedPatterns(),
        statements.get("ignored").namedPatterns(),
        statements.get("left-out").namedPatterns(),
        statements.get("refused").namedPatterns(),
        statements.get("behind-a-wall").namedPatterns(),
        statements.get("syntax-errors").patterns());
  }

  private static SchemaRules.Reading reading(YamlNode read) {
    read.only(
        "tables",
        "columns",
        "collation",
        "keys",
        "foreign-keys",
        "definitions",
        "unvalidated",
        "keywords",
        "quote",
        "brackets",
        "dump",
        "read-only");
    return new SchemaRules.Reading(
        read.get("tables").text(""),
        read.get("tables").isPresent() ? read.get("columns").text() : "",
        read.get("collation").text(""),
        read.get("keys").text(""),
        read.get("foreign-keys").text(""),
        read.get("definitions").text(""),
        read.get("unvalidated").text(""),
        read.get("keywords").text(""),
        read.get("quote").text(),
        read.get("brackets").flag(),
        read.get("dump").texts(),
        read.get("read-only").pairs());
  }

  private static SchemaRules.Loading loading(YamlNode load) {
    load.only(
        "before-schema",
        "after-schema",
        "begin",
        "rollback",
        "commit",
        "publish",
        "overriding",
        "cycles",
        "defer");
    return new SchemaRules.Loading(
        load.get("before-schema").texts(),
        load.get("after-schema").texts(),
        load.get("begin").texts(),
        load.get("rollback").texts(),
        load.get("commit").texts(),
        load.get("publish").texts(),
        load.get("overriding").text(""),
        load.get("cycles").word(SchemaRules.Cycles.class),
        load.get("defer").texts());
  }

  private static SchemaRules.Querying querying(YamlNode query) {
    query.only(
        "defaults",
        "parameter",
        "empty-list",
        "compile",
        "reverse",
        "forward",
        "strict-quote",
        "collations",
        "in-process",
        "parameter-types",
        "surroundings",
        "reset-counters",
        "migrates");
    return new SchemaRules.Querying(
        query.get("defaults").texts(),
        query.get("parameter").text(),
        query.get("empty-list").text(),
        query.get("compile").text(),
        query.get("reverse").texts(),
        query.get("forward").texts(),
        query.get("strict-quote").text(""),
        query.get("collations").pairs().entrySet().stream()
            .collect(
                ImmutableMap.toImmutableMap(
                    entry -> entry.getKey().toLowerCase(Locale.ROOT),
                    Map.Entry::getValue,
                    (first, second) -> second)),
        query.get("in-process").flag(),
        query.get("parameter-types").texts(),
        query.get("surroundings").pairs(),
        query.get("reset-counters").texts(),
        query.get("migrates").flag());
  }
}
