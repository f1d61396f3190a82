package org.cellcolony.internal.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.terrain.RandomTerrain;
import org.cellcolony.internal.terrain.TerrainGrid;

class WayTest {
    private static int randomNode(Lattice lattice, SplittableRandom random) {
        return Stream.generate(() ->
                        lattice.nodeNear(random.nextDouble(RandomTerrain.SIDE), random.nextDouble(RandomTerrain.SIDE)))
                .filter(node -> node != Lattice.NONE)
                .findFirst()
                .orElseThrow();
    }

    private static List<Integer> nodesOf(Way way, Lattice lattice, int start, int goal) {
        way.find(lattice, start, goal);
        return IntStream.rangeClosed(0, way.reach(Integer.MAX_VALUE))
                .mapToObj(way::node)
                .toList();
    }

    @Property(tries = 25, seed = "51")
    void aWayDoesNotDependOnWhoAskedBefore(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Lattice lattice = RandomTerrain.of(seed).latticeFor(random.nextDouble(1.5, 5));
        int[] goals =
                IntStream.generate(() -> randomNode(lattice, random)).limit(3).toArray();
        Way warm = new Way();
        for (int walk = 0; walk < 150; walk++) {
            int start = randomNode(lattice, random);
            int goal = goals[random.nextInt(goals.length)];
            if (lattice.areJoined(start, goal)) {
                assertThat(nodesOf(warm, lattice, start, goal)).isEqualTo(nodesOf(new Way(), lattice, start, goal));
            }
        }
    }

    /** Each node of a way has a cheaper one than the node before, so a walker that plans again and again gets there. */
    @Property(tries = 25, seed = "52")
    void aWayLeadsToItsGoalLinkByLinkAndItsRestGetsCheaper(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        TerrainGrid terrain = RandomTerrain.of(seed);
        Lattice lattice = terrain.latticeFor(random.nextDouble(1.5, 5));
        Way way = new Way();
        for (int walk = 0; walk < 20; walk++) {
            int start = randomNode(lattice, random);
            int goal = randomNode(lattice, random);
            if (!lattice.areJoined(start, goal)) {
                continue;
            }
            List<Integer> nodes = nodesOf(way, lattice, start, goal);
            double whole = way.cost();
            assertThat(nodes).startsWith(start).endsWith(goal);
            assertThat(way.costTo(nodes.size() - 1)).isCloseTo(whole, withinPercentage(1));
            for (int index = 1; index < nodes.size(); index++) {
                int from = nodes.get(index - 1);
                int to = nodes.get(index);
                assertThat(Math.hypot(lattice.x(to) - lattice.x(from), lattice.y(to) - lattice.y(from)))
                        .isBetween(0.9 * lattice.mesh.spacing(), 1.5 * lattice.mesh.spacing());
                assertThat(terrain.isClear(
                                lattice.x(from), lattice.y(from), lattice.x(to), lattice.y(to), 0.98 * lattice.radius))
                        .isTrue();
                way.find(lattice, to, goal);
                assertThat(way.cost()).isLessThan(whole);
            }
        }
    }
}
