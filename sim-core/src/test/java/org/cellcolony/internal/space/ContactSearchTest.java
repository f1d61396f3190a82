package org.cellcolony.internal.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.internal.space.DiscList.Disc;

class ContactSearchTest {
    @Property(tries = 60, seed = "7")
    void eachDiscGetsItsLowestRankedContacts(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int side = 1 << random.nextInt(10);
        List<Disc> discs = Stream.generate(() -> new Disc(
                        random.nextInt(side),
                        random.nextInt(side),
                        random.nextInt(30) == 0 ? 60 : 5,
                        1,
                        random.nextLong()))
                .limit(random.nextInt(1, 600))
                .toList();
        DiscTree tree = new DiscTree(new DiscList(discs), 1000, 1000);
        tree.rebuild();
        Map<Disc, List<Disc>> found = new HashMap<>();
        new ContactSearch(
                        tree,
                        (entry, others, count) -> found.put(
                                discs.get(tree.item(entry)),
                                Arrays.stream(others, 0, count)
                                        .mapToObj(other -> discs.get(tree.item(other)))
                                        .toList()))
                .resolve(0, tree.firstLeafOf(tree.patchCount()));

        for (Disc disc : discs) {
            List<Disc> expected = discs.stream()
                    .filter(other -> !other.equals(disc) && other.touches(disc))
                    .sorted(Comparator.comparingLong(Disc::rank))
                    .limit(ContactSearch.MAX_CONTACTS)
                    .toList();
            assertThat(found.getOrDefault(disc, List.of())).isEqualTo(expected);
        }
    }
}
