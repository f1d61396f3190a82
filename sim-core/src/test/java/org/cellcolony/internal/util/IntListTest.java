package org.cellcolony.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class IntListTest {
    @Property(tries = 200, seed = "71")
    void itSortsAsTheJdkDoesAndKeepsTheOrderOfTies(@ForAll List<Integer> values) {
        Comparator<Integer> byLastDigit = Comparator.comparingInt(value -> value % 10);
        IntList list = new IntList();
        values.forEach(list::add);

        assertThat(list.sort(byLastDigit::compare).stream().boxed().toList())
                .isEqualTo(values.stream().sorted(byLastDigit).toList());
    }
}
