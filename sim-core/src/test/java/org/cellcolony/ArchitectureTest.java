package org.cellcolony;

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

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.cellcolony");

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void librariesStayInTheirOwnPackages() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..internal.physics")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jbox2d..")
                .check(CORE);
        noClasses()
                .that()
                .resideOutsideOfPackage("..internal.document")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("tools.jackson..", "org.snakeyaml..")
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
                        "java.awt..",
                        "javax..",
                        "java.util.logging..",
                        "org.slf4j..",
                        "java.time..",
                        "java.util.random..")
                .check(CORE);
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
    void thereIsNoStaticMutableState() {
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    @Test
    void theApiShowsNoInternalType() {
        assertThat(CORE.stream()
                        .filter(type -> !type.getPackageName().contains(".internal")
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                || member.getModifiers().contains(JavaModifier.PROTECTED))
                        .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                        .map(JavaClass::getName))
                .isNotEmpty()
                .noneMatch(name -> name.matches(".*(\\.internal\\.|jbox2d|jackson).*"));
        classes()
                .that()
                .arePublic()
                .and()
                .resideOutsideOfPackage("..internal..")
                .should()
                .notBeRecords()
                .check(CORE);
    }
}
