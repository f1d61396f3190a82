package org.cellcolony.internal.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.internal.space.DiscList.Disc;
import org.cellcolony.internal.util.IntList;

/** The searches of a tree that keeps its shape while discs move, come and go give what brute force gives. */
class ChangingTreeTest {
    /** Whole coordinates, so that distances tie and rims just touch. */
    private static final class Crowd extends DiscList {
        final DiscTree tree;
        private final SplittableRandom random;
        private final int side;

        Crowd(SplittableRandom random, int count, int side) {
            super(new ArrayList<>());
            this.random = random;
            this.side = side;
            tree = new DiscTree(this, side, side);
            IntStream.range(0, count).forEach(item -> add());
            tree.update();
        }

        private void add() {
            discs.add(new Disc(
                    random.nextInt(side),
                    random.nextInt(side),
                    random.nextInt(50) == 0 ? 20 : 5,
                    1L << random.nextInt(2),
                    random.nextLong()));
        }

        private void remove(int item) {
            tree.remove(item, discs.size() - 1);
            discs.set(item, discs.get(discs.size() - 1));
            discs.remove(discs.size() - 1);
        }

        /** Now and then a whole region dies out, which leaves leaves empty. */
        void change() {
            for (int event = random.nextInt(30); event > 0; event--) {
                if (random.nextBoolean() || discs.isEmpty()) {
                    add();
                } else {
                    remove(random.nextInt(discs.size()));
                }
            }
            double edge = random.nextInt(4) == 0 ? random.nextInt(side / 2) : -1;
            for (int item = discs.size() - 1; item >= 0; item--) {
                if (discs.get(item).x() < edge) {
                    remove(item);
                }
            }
            discs.replaceAll(disc -> new Disc(
                    Math.abs(disc.x() + random.nextInt(-2, 3)),
                    Math.abs(disc.y() + random.nextInt(-2, 3)),
                    disc.radius(),
                    disc.groups(),
                    random.nextLong()));
            tree.update();
        }

        Disc at(int entry) {
            return discs.get(tree.item(entry));
        }
    }

    @Property(tries = 12, seed = "8")
    void eachDiscOfAPatchIsPairedWithAllThatAreClose(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Crowd crowd = new Crowd(random, 1500, random.nextInt(1500, 5000));
        ClosePairs pairs = new ClosePairs(crowd.tree);
        for (int round = 0; round < 5; round++) {
            crowd.change();
            double margin = random.nextInt(3) * 4;
            assertThat(IntStream.range(0, crowd.tree.size())
                            .map(crowd.tree::item)
                            .sorted()
                            .toArray())
                    .isEqualTo(IntStream.range(0, crowd.count()).toArray());
            for (int index = 0; index < crowd.tree.patchCount(); index++) {
                TreeNode patch = crowd.tree.patch(index);
                assertThat(pairs.find(patch, margin)).isTrue();
                for (int entry = patch.first; entry < patch.end; entry++) {
                    Disc disc = crowd.at(entry);
                    assertThat(IntStream.iterate(
                                            pairs.firstEnd(entry - patch.first),
                                            end -> end != ClosePairs.NONE,
                                            pairs::nextEnd)
                                    .mapToObj(end -> crowd.at(pairs.entryAt(end ^ 1))))
                            .containsExactlyInAnyOrderElementsOf(crowd.discs.stream()
                                    .filter(other -> !other.equals(disc)
                                            && Math.sqrt(other.distanceSquaredTo(disc.x(), disc.y()))
                                                    <= disc.radius() + other.radius() + margin)
                                    .toList());
                }
            }
        }
    }

    @Property(tries = 25, seed = "9")
    void aPatchFindsTheNearestDiscsOfAnotherTreeAndThoseThatCoverIt(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int side = 1 << random.nextInt(4, 11);
        Crowd askers = new Crowd(random, random.nextInt(1, 700), side);
        Crowd sought = new Crowd(random, random.nextInt(1, 900), side);
        askers.change();
        sought.change();
        PatchSearch search = new PatchSearch(sought.tree, 1);
        IntPredicate isAllowed = item -> item % 5 != 0;
        for (int index = 0; index < askers.tree.patchCount(); index++) {
            TreeNode patch = askers.tree.patch(index);
            search.focusOn(patch);
            IntList entries = new IntList();
            IntStream.range(patch.first, patch.end).forEach(entries::add);
            List<List<Integer>> covers = new ArrayList<>();
            new CoverSearch(sought.tree, askers.tree)
                    .find(patch, entries, 1, (item, entry) -> covers.add(List.of(item, entry)));
            List<List<Integer>> expected = new ArrayList<>();
            entries.forEach(entry -> {
                Disc asker = askers.at(entry);
                double range = random.nextInt(side / 4);
                ToDoubleFunction<Integer> distance =
                        item -> Math.sqrt(sought.discs.get(item).distanceSquaredTo(asker.x(), asker.y()));
                List<Integer> items = IntStream.range(0, sought.count())
                        .filter(item -> sought.groups(item) == 1)
                        .boxed()
                        .toList();
                items.stream()
                        .filter(item -> distance.applyAsDouble(item) <= sought.radius(item))
                        .forEach(item -> expected.add(List.of(item, entry)));

                assertThat(search.find(asker.x(), asker.y(), range, isAllowed))
                        .isEqualTo(items.stream()
                                .filter(item -> isAllowed.test(item) && distance.applyAsDouble(item) <= range)
                                .min(Comparator.comparingDouble(distance).thenComparingLong(sought::rank))
                                .orElse(NearestSearch.NONE));
            });
            assertThat(covers).hasSameSizeAs(expected);
            assertThat(new HashSet<>(covers)).isEqualTo(new HashSet<>(expected));
        }
    }
}
