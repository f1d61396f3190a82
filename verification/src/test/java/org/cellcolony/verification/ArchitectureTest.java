package org.cellcolony.verification;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String ROOT = "org.cellcolony.";

    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(place -> !place.contains("jmh_generated"))
            .importPackages("org.cellcolony");

    private static final JavaClasses LIBRARY = ALL.that(resideOutsideOfPackages("..examples..", "..benchmarks.."));
    private static final JavaClasses CORE =
            LIBRARY.that(resideOutsideOfPackages(ROOT + "ai..", ROOT + "sweep..", ROOT + "cli..", ROOT + "spark.."));

    @Test
    void everyModuleIsSeen() {
        assertThat(ALL.stream().map(JavaClass::getSimpleName))
                .contains("World", "Policies", "Sweep", "Main", "SparkMain", "Embed", "PeerSuite");
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(ALL);
    }

    /** As each package-info says. All may use the API, internal.document and internal.util. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            internal.tick           | internal.(decision,walking,sensing,state,physics,path,space,terrain,scenario,order,edit,catalog)
            internal.edit           | internal.(state,space,terrain,scenario,order,catalog)
            internal.frame          | internal.(state,space,terrain,scenario,order,encoding,physics,snapshot,catalog)
            internal.lockstep       | internal.(state,terrain,scenario,order,encoding,catalog)
            internal.walking        | internal.(sensing,state,physics,path,space,terrain,scenario)
            internal.decision       | internal.(sensing,state,physics,space,terrain,scenario,order)
            internal.sensing        | internal.(state,physics,path,space,terrain,scenario)
            internal.snapshot       | internal.(state,encoding,scenario,order,catalog,terrain)
            internal.physics        | internal.(state,space,terrain,scenario)
            internal.state          | internal.(scenario,order,space,terrain,encoding)
            internal.order          | internal.(scenario,catalog)
            internal.scenario       | internal.(terrain,catalog,tiled)
            internal.tiled          | none
            internal.catalog        | none
            internal.path           | internal.terrain
            internal.terrain        | none
            internal.space          | none
            internal.encoding       | none
            internal.document       | none
            internal.util           | none
            ai.internal             | none
            ai.internal.scripted    | none
            ai.internal.senses      | ai.internal.scripted
            ai.internal.levels      | none
            ai.observe              | internal.catalog,ai.internal.(senses,scripted)
            ai.internal.batch       | ai.internal
            ai.internal.guard       | ai.internal
            ai.internal.process     | internal.catalog,ai.internal
            ai.internal.code        | internal.catalog,ai.internal,ai.internal.(guard,process)
            ai.internal.contest     | internal.catalog,ai.internal,ai.internal.(batch,code)
            ai.internal.trained     | ai.internal.scripted
            sweep.internal          | ai.internal.batch,sweep.internal.plan
            sweep.internal.plan     | internal.catalog
            sweep.internal.output   | none
            sweep.internal.recording | sweep.internal.output
            sweep.internal.running  | ai.internal,ai.internal.(batch,contest),sweep.internal,sweep.internal.(plan,recording)
            sweep.internal.storage  | internal.catalog,ai.internal,ai.internal.(batch,contest),sweep.internal,sweep.internal.plan
            sweep.internal.report   | ai.internal,sweep.internal,sweep.internal.(plan,storage,output)
            sweep.internal.tournament | ai.internal.(batch,contest),sweep.internal,sweep.internal.(running,storage,output)
            cli.replay              | sweep.internal.output
            cli.internal.options    | internal.catalog,sweep.internal.plan
            cli.internal.python     | none
            cli.internal.output     | none
            cli.internal.run        | cli.internal.(options,output),sweep.internal.(output,recording)
            cli.internal.train      | cli.internal.(options,output),sweep.internal.output
            cli.internal.check      | ai.internal.contest,cli.internal.(options,output)
            cli.internal.tournament | internal.catalog,ai.internal.contest,cli.internal.(options,output,run),sweep.internal.storage
            cli.internal.tune       | cli.internal.(options,output),internal.catalog
            cli.internal.sweep      | cli.internal.(options,output,run),sweep.internal.storage
            cli.internal.scenario   | cli.internal.(options,output,sweep),sweep.internal.plan
            """)
    void aPackageUsesOnlyTheInternalPackagesThatItMay(String user, String allowed) {
        JavaClasses classes = ALL.that(resideInAPackage(ROOT + user));
        String pattern = user + "|internal.(document|util)|" + allowed.replace(',', '|');

        assertThat(classes).isNotEmpty();
        assertThat(classes.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(use -> use.getTargetClass().getPackageName())
                        .filter(name -> name.startsWith(ROOT) && name.contains(".internal"))
                        .map(name -> name.substring(ROOT.length()))
                        .filter(name -> !name.matches(pattern))
                        .distinct())
                .isEmpty();
    }

    @Test
    void otherModulesShareOnlyTwoOfTheCoresInternalPackages() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "ai..", ROOT + "sweep..", ROOT + "cli..", ROOT + "spark..")
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + "internal..")
                        .and(resideOutsideOfPackages(ROOT + "internal.document", ROOT + "internal.catalog")))
                .check(ALL);
    }

    @Test
    void theExamplesUseOnlyTheApi() {
        noClasses()
                .that()
                .resideInAPackage("..examples..")
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + ".internal.."))
                .check(ALL);
    }

    @Test
    void onlyThoseThatAskPermissionRunAUsersCode() {
        classes()
                .that()
                .resideInAPackage(ROOT + "ai.internal.code")
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching(
                        ".*\\.ai\\.(PolicyLoader|Code|check\\.CheckedPolicy|internal\\.contest\\.(Entrant|EntryFolder)|internal\\.code\\..*)")
                .check(ALL);
    }

    @ParameterizedTest
    @CsvSource({
        "org.jbox2d, internal.physics",
        "org.snakeyaml, internal.document",
        "ai.onnxruntime, ai.onnx",
        "org.objectweb, ai.internal",
        "picocli, cli",
        "me.tongfei, cli",
        "org.apache.spark, spark"
    })
    void aLibraryStaysInItsOwnPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + home + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(LIBRARY);
    }

    @Test
    void theCoreKeepsJacksonInOnePackageAndUsesNoEdgeShape() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..internal.document")
                .should()
                .dependOnClassesThat(resideInAnyPackage("tools.jackson.."))
                .check(CORE);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Edge|Chain)Shape")
                .check(CORE);
    }

    @Test
    void theCoreIsHeadlessAndKnowsNoClockOrAmbientChance() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.awt..", "java.util.logging..", "org.slf4j..", "java.time..", "java.util.random..")
                .check(CORE);
        assertThat(CORE.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getName().startsWith("javax.")))
                .allMatch(use -> use.getOriginClass().getSimpleName().equals("TmxParser")
                        && use.getTargetClass().getName().startsWith("javax.xml."));
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\..*(Random|Executors|ForkJoinPool|Object(In|Out)putStream)")
                .check(CORE);
        assertThat(CORE.stream()
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        // The one place that starts a thread, and only for threads(n).
                        .filter(access ->
                                !(access.getOriginOwner().getSimpleName().equals("WorkerThread")
                                        && access.getName().equals("start")))
                        .map(access -> access.getTarget().getFullName()))
                .noneMatch(name ->
                        name.matches("java\\.lang\\.(System\\.(exit|nanoTime|currentTimeMillis|out|err)|Thread\\.start"
                                + "|Math\\.(random|sin|cos|tan|atan2?|exp|log|pow|hypot))\\b.*"));
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(LIBRARY);
    }

    @Test
    void oneNameIsOneClass() {
        assertThat(LIBRARY.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    /** SparkCluster is public only for the service loader. */
    @Test
    void theApiShowsNoInternalType() {
        assertThat(LIBRARY.stream()
                        .filter(type -> !type.getPackageName().contains(".internal")
                                && type.getModifiers().contains(JavaModifier.PUBLIC)
                                && !type.getSimpleName().equals("SparkCluster"))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                || member.getModifiers().contains(JavaModifier.PROTECTED))
                        .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                        .map(JavaClass::getName))
                .isNotEmpty()
                .noneMatch(name -> name.matches(".*(\\.internal\\.|jbox2d|jackson|picocli|hipparchus).*"));
        classes()
                .that()
                .arePublic()
                .and()
                .resideOutsideOfPackage("..internal..")
                .should()
                .notBeRecords()
                .check(LIBRARY);
    }
}
