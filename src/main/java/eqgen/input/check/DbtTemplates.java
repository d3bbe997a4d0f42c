package eqgen.input.check;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.graph.Traverser;
import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.interpret.RenderResult;
import com.hubspot.jinjava.interpret.TemplateError;
import eqgen.core.BadInputException;
import eqgen.core.Bundle;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * Renders a dbt model as its first, full build would. It has the project's macros and variables,
 * and a few of dbt's own macros.
 */
final class DbtTemplates {
  /** What ref() and source() are rendered as. The groups are the source, if any, and the name. */
  static final Pattern RELATION = Pattern.compile("<eqgen (\\w*) (\\w+)>");

  private static final Pattern MACRO =
      Pattern.compile("(?s)\\{%-?\\s*macro\\s+(\\w+).*?\\{%-?\\s*endmacro\\s*-?%}");
  private static final Pattern TAG = Pattern.compile("(?s)\\{\\{.*?}}|\\{%.*?%}");
  private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\(");
  private static final Pattern DISPATCH =
      Pattern.compile("adapter\\.dispatch\\(\\s*(?:macro_name\\s*=\\s*)?['\"](\\w+)['\"][^)]*\\)");
  private static final String START = "<eqgen start>";
  private static final int MAX_OUTPUT = 1 << 20;

  private final String engine;
  private final Map<String, String> macros = new HashMap<>();
  private final Map<String, Object> variables = new HashMap<>();
  private final List<String> packages = new ArrayList<>(List.of("dbt", "dbt_utils"));
  private final Jinjava jinja =
      new Jinjava(
          JinjavaConfig.newBuilder()
              .withFailOnUnknownTokens(true)
              .withEnableRecursiveMacroCalls(true)
              .withMaxMacroRecursionDepth(20)
              .withNestedInterpretationEnabled(true)
              .withMaxOutputSize(MAX_OUTPUT)
              .build());

  DbtTemplates(Project project, String engine) {
    this.engine = engine;
    // A model has no business reading other files.
    jinja.setResourceLocator(
        (name, encoding, interpreter) -> {
          throw new IOException("a model cannot include " + name);
        });
    define(TextFiles.read(Bundle.path("eqgen/check/dbt-macros.sql")));
    project.nearest(Project.DBT_PROJECT).map(project::at).ifPresent(this::configure);
  }

  /** Reads the variables of the project's settings file, and the macros that it points to. */
  private void configure(Project project) {
    String root = project.file().substring(0, project.file().lastIndexOf('/') + 1);
    JsonNode yaml = settings(project.text());
    packages.add(yaml.path("name").asString("dbt"));
    Stream.of(yaml.path("vars"), yaml.path("vars").path(Sequences.last(packages)))
        .flatMap(JsonNode::propertyStream)
        .forEach(entry -> variables.put(entry.getKey(), variable(entry.getValue())));
    List<String> folders =
        yaml.has("macro-paths")
            ? yaml.path("macro-paths").valueStream().map(JsonNode::asString).toList()
            : List.of("macros");
    project.files().get().stream()
        .filter(path -> path.endsWith(".sql"))
        .filter(path -> Sequences.any(folders, folder -> path.startsWith(root + folder + "/")))
        .map(project.read())
        .forEach(this::define);
  }

  private Object variable(JsonNode value) {
    return value.isString()
        ? plain(value.asString())
        : YAMLMapper.shared().treeToValue(value, Object.class);
  }

  private static JsonNode settings(String text) {
    try {
      return YAMLMapper.shared().readTree(text);
    } catch (JacksonException e) {
      throw new BadInputException(Project.DBT_PROJECT + ": " + TextFiles.reason(e));
    }
  }

  static boolean definesMacros(String text) {
    return MACRO.matcher(text).find();
  }

  private void define(String text) {
    MACRO.matcher(text).results().forEach(macro -> macros.put(macro.group(1), macro.group()));
  }

  String render(String model) {
    // A variable may hold a template, which is rendered where the variable is used.
    String text = plain(model);
    StringBuilder template = new StringBuilder();
    for (String name :
        Traverser.<String>forGraph(macro -> calls(plain(macros.getOrDefault(macro, ""))))
            .depthFirstPostOrder(calls(text + " " + variables.values()))) {
      template.append(plain(macros.getOrDefault(name, "")));
    }
    Map<String, String> target = Map.of("name", "dev", "type", engine);
    RenderResult result =
        jinja.renderForResult(
            template + START + text,
            Map.of("eqgen_variables", variables, "target", target, "execute", true));
    for (TemplateError error : result.getErrors()) {
      if (error.getSeverity() == TemplateError.ErrorType.FATAL) {
        String why = Printable.line(error.getMessage().replace("eqgen_variables.get", "var"));
        throw new BadInputException(
            "this dbt template cannot be rendered, so give the compiled query: "
                + Ascii.truncate(why, 160, "..."));
      }
    }
    return result.getOutput().substring(result.getOutput().indexOf(START) + START.length());
  }

  private List<String> calls(String text) {
    return CALL.matcher(text)
        .results()
        .map(call -> call.group(1))
        .filter(macros::containsKey)
        .distinct()
        .toList();
  }

  /** Without what dbt adds to Jinja: packages, dispatch by engine, var() and return(). */
  private String plain(String text) {
    return TAG.matcher(text).replaceAll(tag -> Matcher.quoteReplacement(plainTag(tag.group())));
  }

  private String plainTag(String tag) {
    String anyPackage = String.join("|", Sequences.map(packages, Pattern::quote));
    return DISPATCH
        .matcher(tag)
        .replaceAll(
            call ->
                (macros.containsKey(engine + "__" + call.group(1)) ? engine : "default") + "__$1")
        .replaceAll("\\b(" + anyPackage + ")\\.(?=\\w+\\s*\\()", "")
        .replaceAll("(?<![\\w.])var\\s*\\(", "eqgen_variables.get(")
        .replaceAll("\\breturn\\s*\\(", "(")
        .replaceAll("(?s)\\A\\{\\{-?\\s*config\\s*\\(.*", CharMatcher.is('\n').retainFrom(tag));
  }
}
