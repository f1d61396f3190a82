package org.cellcolony.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.learn.Environment;

/** The Java half of python/benchmarks/stepping.py. For each line of input, it replays recorded actions and answers. */
final class Stepping {
    private Stepping() {}

    /** The arguments are the worlds, the seed, the file of actions, and the replays in one turn. */
    public static void main(String[] args) throws IOException {
        IntBuffer steps = ByteBuffer.wrap(Files.readAllBytes(Path.of(args[2])))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
        BufferedReader turns = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (Environment environment = Environment.builder(Scenarios.duel(), "red")
                .worlds(Integer.parseInt(args[0]))
                .build()) {
            while (turns.readLine() != null) {
                long start = System.nanoTime();
                long agentSteps = 0;
                for (int left = Integer.parseInt(args[3]); left > 0; left--) {
                    agentSteps += replay(environment, Long.parseLong(args[1]), steps);
                }
                long nanoseconds = System.nanoTime() - start;
                System.out.println(agentSteps + " " + hashes(environment) + " " + nanoseconds);
            }
        }
    }

    private static long replay(Environment environment, long seed, IntBuffer steps) {
        int slots = environment.worlds() * environment.slots();
        ByteBuffer alive = environment.buffers().alive();
        long agentSteps = 0;
        environment.reset(seed);
        for (int offset = 0; offset < steps.limit(); offset += slots) {
            for (int slot = 0; slot < slots; slot++) {
                agentSteps += alive.get(slot);
            }
            environment.buffers().actions().put(0, steps, offset, slots);
            environment.step();
        }
        return agentSteps;
    }

    private static String hashes(Environment environment) {
        return IntStream.range(0, environment.worlds())
                .mapToObj(world -> environment.world(world).hash())
                .collect(Collectors.joining(","));
    }
}
