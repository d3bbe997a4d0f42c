package eqgen.probe.init;

import eqgen.core.Bundle;
import eqgen.core.TextFiles;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** What config/init.yaml says to try. */
record Candidates(
    List<Map<String, String>> namespaces,
    Map<String, Type> types,
    Map<String, List<String>> casts,
    List<String> characters,
    Map<String, List<String>> errors,
    List<String> noise,
    Map<String, Map<String, List<String>>> spellings,
    List<List<String>> respellings) {
  /** A column type; it has a literal {@code value}, or {@code samples} that are strings to cast. */
  record Type(
      String kind,
      int weight,
      List<String> sql,
      @Nullable String value,
      @Nullable List<String> edges,
      @Nullable List<String> samples) {}

  static Candidates bundled() {
    return YAMLMapper.shared()
        .readValue(TextFiles.read(Bundle.path("config/init.yaml")), Candidates.class);
  }
}
