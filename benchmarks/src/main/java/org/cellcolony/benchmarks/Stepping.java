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

/** The Java half of python/benchmarks/stepping.py. Each line of input names a range of recorded steps to replay. */
final class Stepping {
    private Stepping() {}

    /** The arguments are the worlds, the seed, and the file of actions. */
    public static void main(String[] args) throws IOException {
        IntBuffer steps = ByteBuffer.wrap(Files.readAllBytes(Path.of(args[2])))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
        BufferedReader ranges = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (Environment environment = Environment.builder(Scenarios.duel(), "red")
                .worlds(Integer.parseInt(args[0]))
                .build()) {
            int length = steps.limit() / (environment.worlds() * environment.slots());
            for (String line = ranges.readLine(); line != null; line = ranges.readLine()) {
                String[] range = line.split(" ", -1);
                int first = Integer.parseInt(range[0]);
                int end = Integer.parseInt(range[1]);
                long start = System.nanoTime();
                if (first == 0) {
                    environment.reset(Long.parseLong(args[1]));
                }
                long agentSteps = replay(environment, steps, first, end);
                long nanoseconds = System.nanoTime() - start;
                System.out.println(agentSteps + " " + (end == length ? hashes(environment) : "") + " " + nanoseconds);
            }
        }
    }

    private static long replay(Environment environment, IntBuffer steps, int first, int end) {
        int slots = environment.worlds() * environment.slots();
        ByteBuffer alive = environment.buffers().alive();
        long agentSteps = 0;
        for (int step = first; step < end; step++) {
            for (int slot = 0; slot < slots; slot++) {
                agentSteps += alive.get(slot);
            }
            environment.buffers().actions().put(0, steps, step * slots, slots);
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
