package dev.wordmill.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.elements.ClassesShould;
import dev.wordmill.job.internal.JobOptions;
import java.util.List;
import org.apache.hadoop.classification.InterfaceAudience;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleRulesTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(place -> !place.contains("-tests.jar"))
          .importPackages("dev.wordmill");

  @ParameterizedTest
  @CsvSource({
    "tokenizers, ''",
    "input, tokenizers",
    "job, input tokenizers",
    "datasets, input job tokenizers",
    "results, ''",
    "minicluster, ''",
    "baselines, ''",
    "micro, datasets input job tokenizers",
    "harness, baselines datasets input job micro minicluster results tokenizers",
    "chooser, datasets harness input job results tokenizers",
    "planner, datasets harness input job results tokenizers"
  })
  void aModuleUsesOnlyThoseBelowIt(String module, String below) {
    List<String> allowed = List.of((module + " " + below).split(" "));
    noClasses()
        .that()
        .resideInAPackage("dev.wordmill." + module + "..")
        .should()
        .dependOnClassesThat(
            DescribedPredicate.<JavaClass>describe(
                "are in another module",
                type ->
                    type.getName().startsWith("dev.wordmill.")
                        && !allowed.contains(type.getName().split("\\.")[2])))
        .check(CLASSES);
  }

  /**
   * The classes that are named here write only into a scratch folder, a task's own or the build's.
   */
  @Test
  void usersFilesAreWrittenOnlyByTheOutputPackage() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "..job.internal.output..", "..baselines..", "..minicluster..", "..jmh_generated..")
        .and()
        .haveNameNotMatching(
            ".*\\.(BuiltInCompiler|Child|JobJar|Machine|CountOutputFormat|CountRun|Counts|CountSorter|MicroBench|PeerRunner|Probe|RunFile|TrialRuns|Shipment|StandardInput|TaskNotes)")
        .should()
        .callCodeUnitWhere(
            DescribedPredicate.describe(
                "a file is written",
                call ->
                    call.getTarget()
                        .getFullName()
                        .matches(
                            "java.nio.file.Files.(write|new(Output|BufferedWriter)|create|copy|move).*"
                                + "|.*FileSystem.(create|rename|mkdirs).*|.*writeValue\\(java.io.File.*"
                                + "|java.io.File(OutputStream|Writer).<init>\\((?!java.io.FileDescriptor).*")))
        .check(CLASSES);
  }

  /** The peers and the mini cluster are programs of their own. */
  private static ClassesShould ourClassesOutside(String name) {
    return noClasses()
        .that()
        .resideOutsideOfPackages("..baselines..", "..minicluster..")
        .and()
        .haveNameNotMatching(name)
        .should();
  }

  /** SequenceFile's public reader asks for one of them, a buffer. */
  @Test
  void hadoopsPrivateClassesAreUsedInOnePackage() {
    ourClassesOutside(".*\\.(job\\.internal\\.hadoop\\.|SequenceContainer).*")
        .dependOnClassesThat(
            DescribedPredicate.<JavaClass>describe(
                "Hadoop keeps private",
                type ->
                    type.isAnnotatedWith(InterfaceAudience.Private.class)
                        || type.isAnnotatedWith(InterfaceAudience.LimitedPrivate.class)))
        .check(CLASSES);
  }

  @Test
  void propertiesAreReadAndSetByOneClass() {
    ourClassesOutside(".*\\.Property")
        .callMethodWhere(
            DescribedPredicate.describe(
                "a property is named",
                call ->
                    call.getTargetOwner().isAssignableTo(Configuration.class)
                        && call.getTarget()
                            .getFullName()
                            .matches(
                                ".*\\.(get(?!ClassByName)|set|unset)\\w*\\(java.lang.String.*")))
        .check(CLASSES);
  }

  @Test
  void eachSettingIsAnOptionOfCount() {
    var count = Main.commandLine().getSubcommands().get("count").getCommandSpec();
    assertThat(JobOptions.names()).allMatch(name -> count.findOption("--" + name) != null);
  }

  @Test
  void theApiIsTheseTypes() {
    assertThat(CLASSES)
        .filteredOn(
            type ->
                type.getPackageName().matches("dev.wordmill.(tokenizers|input|job)(?!.internal).*"))
        .filteredOn(
            type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
        .extracting(JavaClass::getSimpleName)
        .containsOnly(
            "CharTokenizer",
            "Normalization",
            "Purpose",
            "Scope",
            "Tokenizer",
            "TokenizerException",
            "TokenizerProvider",
            "Tokenizers",
            "WhitespaceTokenizer",
            "WordCutter",
            "WordRules",
            "WordSink",
            "InputException",
            "InputOptions",
            "Quoting",
            "SortOrder",
            "CombinerMode",
            "ShuffleMode",
            "JobSettings",
            "Count",
            "CountSink",
            "Counts",
            "JobFailedException",
            "JobReport",
            "JobRunner");
  }

  @Test
  void thePureModulesKnowNothingOfHadoop() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..tokenizers..", "..results..", "..planner.model..", "..job.internal.table..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.hadoop..")
        .check(CLASSES);
  }
}
