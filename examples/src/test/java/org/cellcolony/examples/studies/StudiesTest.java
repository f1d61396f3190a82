package org.cellcolony.examples.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The short forms of docs/studies.md: the same plans, with fewer seeds. */
class StudiesTest {
    @TempDir
    Path folder;

    private List<Figure> run(String study, int replicates) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("studies"))) {
            for (Path file : files.toList()) {
                Files.writeString(
                        folder.resolve(file.getFileName()),
                        Files.readString(file).replaceFirst("replicates: \\d+", "replicates: " + replicates));
            }
        }
        return Studies.run(study, folder, folder.resolve("results"));
    }

    private static List<Figure> named(List<Figure> figures, String pattern) {
        List<Figure> chosen = figures.stream()
                .filter(figure -> figure.name().matches(pattern))
                .toList();
        assertThat(chosen).isNotEmpty();
        return chosen;
    }

    private static void assertWithinPercent(List<Figure> figures, double percent) {
        assertThat(figures)
                .isNotEmpty()
                .allSatisfy(figure -> assertThat(figure.ours())
                        .as(figure.name())
                        .isCloseTo(figure.theory(), withinPercentage(percent)));
    }

    /** Three standard errors of a share of so many trials. */
    private static void assertWithinSamplingError(List<Figure> figures, int trials) {
        assertThat(figures)
                .isNotEmpty()
                .allSatisfy(figure -> assertThat(figure.ours())
                        .as(figure.name())
                        .isCloseTo(
                                figure.theory(),
                                within(3 * Math.sqrt(figure.theory() * (1 - figure.theory()) / trials))));
    }

    @Test
    void aPuffSpreadsAs2DtKeepsItsTotalAndPassesNoWall() throws IOException {
        assertWithinPercent(run("puff", 1), 2);
    }

    @Test
    void survivalIsExponentialAtBothTickLengths() throws IOException {
        assertWithinSamplingError(run("survival", 5), 5 * 4000);
    }

    @Test
    void aChemostatSettlesAtTheLevelWhereGrowthEqualsLoss() throws IOException {
        assertWithinPercent(run("chemostat", 1), 10);
    }

    @Test
    void theSpeciesWithTheLowerLevelWins() throws IOException {
        assertThat(run("competition", 3))
                .allMatch(figure -> figure.ours() == figure.theory())
                .extracting(Figure::ours)
                .containsExactly(1.0, 0.0, 0.0, 1.0);
    }

    @Test
    void underTheLotteryATypeFixesAsOftenAsItsShare() throws IOException {
        List<Figure> figures = run("drift", 120);

        assertWithinSamplingError(named(figures, "lottery.*only red.*"), 120);
        assertThat(named(figures, "lottery.*one type.*")).allMatch(figure -> figure.ours() >= 0.95);
    }

    @Test
    void predatorsCycleBehindTheirPrey() throws IOException {
        List<Figure> figures = run("predators", 2);

        assertWithinPercent(named(figures, ".*period.*"), 10);
        assertWithinPercent(named(figures, ".*behind.*"), 30);
    }

    @Test
    void aRingOfThreeLastsOnlyWhileItIsLocal() throws IOException {
        assertThat(run("ring", 3)).hasSize(4).allMatch(figure -> figure.ours() == figure.theory());
    }

    @Test
    void cellsGatherAtASourceOnlyIfTheySenseIt() throws IOException {
        assertWithinPercent(run("chemotaxis", 4), 10);
    }

    @Test
    void trailFollowersChooseTheShorterBridgeOnlyIfTheySenseTheTrail() throws IOException {
        List<Figure> figures = run("bridges", 15);

        assertThat(named(figures, "Sensitivity 2: runs.*").get(0).ours()).isGreaterThanOrEqualTo(0.8);
        assertWithinPercent(named(figures, "Sensitivity 0: .*"), 5);
    }

    @Test
    void theyChooseEachOfTwoEqualBridgesInAboutHalfOfTheRuns() throws IOException {
        assertWithinSamplingError(run("equal-bridges", 24), 24);
    }

    @Test
    void chemotaxisEvolvesOnlyWhereItPays() throws IOException {
        List<Figure> means = named(run("evolution", 2), ".*mean sensitivity");

        assertThat(means.get(0).ours()).isGreaterThan(1);
        assertThat(means.get(1).ours()).isBetween(-1.0, 1.0);
    }

    @Test
    void theGalleryHasEachStudy() {
        assertThat(Path.of("../docs/studies.md"))
                .content()
                .contains(Studies.names().stream()
                        .map(name -> "`./example study " + name + "`")
                        .toList());
    }
}
