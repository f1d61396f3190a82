package org.cellcolony.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.cellcolony.World;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/** The sources of small policies. Their members are on line 3, and the body of their decision on line 5. */
public final class Bots {
    public static final String HUNTER = "../examples/policies/Hunter.java";

    private Bots() {}

    public static String source(String name, String members, String body) {
        return "import java.util.*; import java.util.stream.*; import org.cellcolony.policy.*;\npublic class " + name
                + " implements Policy {\n" + members.replace('\n', ' ')
                + "\npublic void decide(Perception cell, Intention next) {\n"
                + body.replace('\n', ' ') + "\n}}";
    }

    public static PolicySpec spec(String members, String body) {
        return PolicySpec.of("Bot.java").withData(source("Bot", members, body).getBytes(UTF_8));
    }

    public static String write(Path folder, String name, String members, String body) throws IOException {
        return Files.writeString(Files.createDirectories(folder).resolve(name + ".java"), source(name, members, body))
                .toString();
    }

    /** Compiles the sources of a folder into a jar beside it. */
    public static String jar(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            tool(
                    "javac",
                    Stream.concat(Stream.of("-proc:none", "-g"), files.map(Path::toString))
                            .toArray(String[]::new));
        }
        tool("jar", "cf", folder + ".jar", "-C", folder.toString(), ".");
        return folder + ".jar";
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    /** Returns the hash. */
    public static String play(Policy red, double seconds) {
        try (World world = World.builder(Scenarios.duel()).policy("red", red).build()) {
            world.runFor(seconds);
            return world.hash();
        }
    }
}
