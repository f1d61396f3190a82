package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;

class CheckpointTest {
    /** Eleven generations from a checkpoint of format 1, and one more under rules version 2. */
    private static final Path FORMAT_2 = Path.of("src/test/resources/fixtures/training-format-2.checkpoint");

    private final Map<String, String> settings =
            Checkpoint.settingsOf(Trainer.builder(Scenarios.duel().with("stop.seconds", 12), "red")
                    .against(Policies.classic())
                    .againstPastSelves()
                    .games(4));

    private Checkpoint read(String text) {
        return Checkpoint.read(text.getBytes(UTF_8), "c", settings, Observers.basic());
    }

    @Test
    void formatTwoOpensWholeAlsoWithTheLineEndsOfWindows() throws IOException {
        String text = Files.readString(FORMAT_2);

        assertThat(read(text).curve()).map(Generation::rulesVersion).hasSize(12).endsWith(1, 2);
        assertThat(read(text).toJson()).isEqualTo(text);
        assertThat(read("\uFEFF" + text.replace("\n", "\r\n")).toJson()).isEqualTo(text);
    }

    /** Each bit of the format's number and of the checksum's own line, and a sample of the others. */
    @Test
    void aFlippedBitIsRefused() throws IOException {
        byte[] sound = Files.readAllBytes(FORMAT_2);
        int bits = 8 * sound.length;
        IntStream ends = IntStream.range(0, 8 * 48).flatMap(bit -> IntStream.of(bit, bits - 1 - bit));

        IntStream.concat(ends, new SplittableRandom(1).ints(300, 0, bits)).forEach(bit -> {
            byte[] flipped = sound.clone();
            flipped[bit / 8] ^= (byte) (1 << (bit % 8));
            assertThatThrownBy(() -> Checkpoint.read(flipped, "c", settings, Observers.basic()), "bit %d", bit)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageNotContaining("another training");
        });
    }

    @Test
    void aRefusalNamesItsCause() throws IOException {
        String text = Files.readString(FORMAT_2);
        String bare = text.replaceFirst(",\n  \"crc32.*", "");

        assertThatThrownBy(() -> read(text.replace("red", "rad"))).hasMessageContaining("c: the checkpoint is damaged");
        assertThatThrownBy(() -> read(bare)).hasMessageContaining("damaged");
        assertThatThrownBy(() -> read(text.substring(0, 500))).hasMessageContaining("cut off");
        assertThatThrownBy(() -> read(bare.replace("\"format\" : 2", "\"format\" : 3")))
                .hasMessageContaining("format 3 is newer");
        assertThatThrownBy(() -> read(ChecksummedJson.addChecksum(bare.replace("\"rules\" : 2", "\"rules\" : 99"))))
                .hasMessageContaining("rules version 99");
    }
}
