package eqgen;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  /** Each package may import only from those before it. */
  private static final List<String> LAYERS =
      List.of(
          "plugin",
          "core",
          "sql",
          "dialect",
          "engine",
          "data",
          "experiment",
          "reduce",
          "check",
          "api",
          "fuzz",
          "dialects",
          "cli");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("eqgen");

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "eqgen." + layer + "..").toArray(String[]::new);
  }

  @Test
  void packagesImportOnlyFromThoseBeforeThem() {
    ArchRuleDefinition.classes().should().resideInAnyPackage(packages(LAYERS)).check(CLASSES);
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      ArchRuleDefinition.noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i + 1, LAYERS.size())))
          .allowEmptyShould(true)
          .check(CLASSES);
    }
  }

  @Test
  void theFuzzerNeedsNothingOfCheck() {
    ArchRuleDefinition.noClasses()
        .that()
        .resideInAPackage("eqgen.fuzz..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("eqgen.check..")
        .allowEmptyShould(true)
        .check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource({"java.sql.., plugin engine.jdbc dialects", "picocli.., cli"})
  void aLibraryStaysInItsPackages(String library, String users) {
    ArchRuleDefinition.noClasses()
        .that()
        .resideOutsideOfPackages(packages(List.of(users.split(" "))))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }
}
