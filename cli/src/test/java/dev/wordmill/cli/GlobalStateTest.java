package dev.wordmill.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Below {@code main}, a command line is a function of its arguments and streams. */
class GlobalStateTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.wordmill.cli");

  @Test
  void staticFieldsAreConstants() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }

  @Test
  void onlyMainUsesTheProcesssStreamsPropertiesAndExit() {
    assertThat(CLASSES.stream().flatMap(type -> type.getAccessesFromSelf().stream()))
        .filteredOn(
            access ->
                access
                    .getTarget()
                    .getFullName()
                    .matches(
                        "java.lang.System.(in|out|err|exit|console|get(env|Propert)|set).*"
                            + "|java.io.FileDescriptor.*|.*\\.printStackTrace\\(\\)"
                            + "|java.lang.(Boolean.getBoolean|Integer.getInteger|Long.getLong).*"))
        .isNotEmpty()
        .allMatch(access -> access.getOrigin().getName().equals("main"));
  }
}
