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
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.job.options.JobOption;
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
    "text, ''",
    "storage, text",
    "tokenizers, text",
    "input, storage text tokenizers",
    "cluster, input storage text",
    "job, cluster input storage text tokenizers",
    "datasets, input job storage text tokenizers",
    "results, storage",
    "minicluster, ''",
    "baselines, ''",
    "micro, datasets input job text tokenizers",
    "harness, baselines cluster datasets input job micro minicluster results storage text tokenizers",
    "chooser, cluster datasets harness input job results storage text tokenizers",
    "planner, cluster datasets harness input job results storage text tokenizers"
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
                    type.getName().startsWith("dev.wordmill.") && !allowed.contains(module(type))))
        .check(CLASSES);
  }

  @Test
  void noModuleUsesTheInternalPackagesOfAnother() {
    assertThat(CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
        .filteredOn(
            use -> use.getTargetClass().getName().matches("dev\\.wordmill\\..*\\.internal\\..*"))
        .isNotEmpty()
        .allMatch(use -> module(use.getOriginClass()).equals(module(use.getTargetClass())));
  }

  private static String module(JavaClass type) {
    return type.getName().split("\\.")[2];
  }

  /**
   * The classes that are named here write only into a scratch folder, a task's own or the build's.
   */
  @Test
  void usersFilesAreWrittenOnlyByTheStorageModule() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "..wordmill.storage..", "..baselines..", "..minicluster..", "..jmh_generated..")
        .and()
        .haveNameNotMatching(
            ".*\\.(BuiltInCompiler|Child|ForeignCounts|UserProgramRunner|JobJar|Machine|CountOutputFormat|CountRun|Counts|CountSorter|MicroBench|PeerRunner|Probe|ProfilerAgent|RunFile|CalibrationRunner|Shipment|StandardInput|TaskNotes)")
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
  void hadoopsPrivateClassesAreUsedOnlyByTheseClasses() {
    ourClassesOutside(
            ".*\\.(job\\.internal\\.shuffle\\.|cluster\\.history\\.|Submission|NamelessUser|UnstartedMetrics|TaskMemory|Committers|SequenceContainer).*")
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
    var count =
        Main.commandLine(new Terminal(System.in, System.out, System.err))
            .getSubcommands()
            .get("count")
            .getCommandSpec();
    assertThat(JobOption.values())
        .allMatch(option -> count.findOption("--" + option.key()) != null);
  }

  @Test
  void theApiIsTheseTypes() {
    assertThat(CLASSES)
        .filteredOn(
            type ->
                type.getPackageName()
                    .matches("dev.wordmill.(tokenizers|input|job|job.counts|job.run)"))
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
            "..tokenizers..",
            "..results..",
            "..planner.model..",
            "..job.table..",
            "..wordmill.text..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.hadoop..")
        .check(CLASSES);
  }
}
