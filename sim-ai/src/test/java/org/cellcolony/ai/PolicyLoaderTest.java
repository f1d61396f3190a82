package org.cellcolony.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.learn.Network;
import org.cellcolony.ai.learn.Trainer;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyLoaderTest {
    /** Leaves a trace in this JVM once it is set up. */
    private static final String WALKER = """
            import org.cellcolony.policy.*;
            public class Walker implements PolicyProvider {
                static { System.setProperty("walker.ran", "yes"); }
                static final Parameter GOAL = Parameter.of("goal", 100, 0, 500);
                public String name() { return "walker"; }
                public java.util.List<Parameter> parameters() { return java.util.List.of(GOAL); }
                public Policy create(PolicySpec spec) { return (cell, next) -> next.walkTo(spec.get(GOAL), 50, 0); }
            }
            """;

    @TempDir
    Path folder;

    private static World play(Policy policy) {
        World world = World.builder(500, 500).colony("red", policy).build();
        world.addCell("red", 50, 50);
        world.advance(8);
        return world;
    }

    @Test
    void codeRunsOnlyWhereItIsAllowed() throws IOException {
        Files.writeString(folder.resolve("Walker.java"), WALKER);
        System.clearProperty("walker.ran");
        PolicyLoader careful = PolicyLoader.withoutCode().withFolder(folder);
        PolicySpec withSource = PolicySpec.of("Walker.java").withData(WALKER.getBytes(UTF_8));

        for (PolicySpec spec : List.of(PolicySpec.of("Walker.java"), withSource, PolicySpec.of("lib.JAR:a.B"))) {
            assertThatThrownBy(() -> careful.load(spec))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll(spec.name(), "is code", "allowingCode()");
        }
        assertThat(System.getProperty("walker.ran")).isNull();

        Policy walker = PolicyLoader.allowingCode().withFolder(folder).load("Walker.java");
        assertThat(play(walker).cells().get(0).x()).isEqualTo(100);
        assertThat(System.getProperty("walker.ran")).isEqualTo("yes");
    }

    @Test
    void aMakerAndASnapshotNeedTheFileNoLonger() throws IOException {
        Path file = Files.writeString(folder.resolve("Walker.java"), WALKER);
        PolicySpec spec = PolicySpec.of(file.toString());
        Function<PolicySpec, Policy> maker = PolicyLoader.allowingCode().maker(spec);
        Files.delete(file);

        World world = play(maker.apply(spec.with("goal", 300)));
        PolicySpec stored =
                Snapshot.fromBytes(world.snapshot().toBytes()).policies().get("red");

        assertThat(world.cells().get(0).x()).isEqualTo(300);
        assertThat(play(PolicyLoader.allowingCode().load(stored)).hash()).isEqualTo(world.hash());
        assertThatThrownBy(() -> maker.apply(spec.with("goal", 501))).hasMessageContaining("parameters.goal: 501");
    }

    @Test
    void namesAndWeightsNeedNoPermission() throws IOException {
        PolicyLoader loader = PolicyLoader.withoutCode().withFolder(folder);
        Network network = Trainer.builder(Scenarios.duel(), "red").build().network();
        Files.writeString(folder.resolve("net.json"), network.toJson());
        PolicySpec forager = PolicySpec.of("forager").with("fleeDistance", 9);

        assertThat(loader.load("net.json").spec().orElseThrow().data())
                .isEqualTo(network.toJson().getBytes(UTF_8));
        assertThat(loader.maker(PolicySpec.of("forager")).apply(forager).spec()).contains(forager);
        assertThat(loader.file("lib.jar:com.acme.Hunter")).contains(folder.resolve("lib.jar"));
        assertThat(loader.file("classic")).isEmpty();
    }

    @Test
    void whatCannotBeLoadedIsRefusedByItsCause() throws IOException {
        PolicyLoader loader = PolicyLoader.allowingCode().withFolder(folder);
        Files.createFile(folder.resolve("empty.json"));

        assertThatThrownBy(() -> loader.load("clasic")).hasMessageContaining("did you mean 'classic'");
        assertThatThrownBy(() -> loader.load("None.java")).hasMessageContainingAll("None.java", "no such file");
        assertThatThrownBy(() -> loader.load("empty.json")).hasMessageContaining("empty.json: it is empty");
        assertThatThrownBy(() -> loader.maker(PolicySpec.of("forager")).apply(PolicySpec.of("raider")))
                .hasMessageContaining("makes 'forager', not 'raider'");
    }
}
