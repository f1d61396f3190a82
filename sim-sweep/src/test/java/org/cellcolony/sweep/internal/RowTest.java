package org.cellcolony.sweep.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RowTest {
    private static final String FORMAT_2 = """
            {"run":3,"rules":5,"status":"OK","error":"","tick":20,"measures":{"world":["food"],"colony":["population","mean.speed"]},\
            "end":{"hash":"ab","stopReason":"time","winner":"red","last":[20,1.0,[0.5],{"red":[null,70.0]}]},\
            "series":[[0,0.0,[null],{"red":[2.0,null]}]]}""";

    @Test
    void aRowNamesEachMeasureOnceAndKeepsItsGaps() {
        Row.Moment first = new Row.Moment(0, 0, Map.of(), Map.of("red", Map.of("population", 2.0)));
        Row.Moment last = new Row.Moment(20, 1, Map.of("food", 0.5), Map.of("red", Map.of("mean.speed", 70.0)));
        Row row = new Row(3, 5, Row.Status.OK, "", 20, new Row.End("ab", "time", "red", last), List.of(first));

        assertThat(new String(row.toBytes(), UTF_8)).isEqualTo(FORMAT_2);
        assertThat(Row.fromBytes(FORMAT_2.getBytes(UTF_8))).isEqualTo(row);
    }

    @Test
    void anUnfinishedRowComesBackWhole() {
        Row row = Row.unfinished(7, Row.Status.FAILED, 50, "two\nlines");

        assertThat(Row.fromBytes(row.toBytes())).isEqualTo(row);
        assertThat(row.toBytes()).doesNotContain('\n');
    }
}
