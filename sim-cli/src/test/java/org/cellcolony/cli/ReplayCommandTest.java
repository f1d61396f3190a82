package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReplayCommandTest {
    @TempDir
    Path folder;

    @Test
    void recordingKeepsTheHashAndGivesTheSameBytesEachTime() {
        Path first = folder.resolve("first.html");
        Path second = folder.resolve("second.html");
        Result recorded = colony("run", "duel", "--seconds", 40, "--json", "--replay", first);
        colony("run", "duel", "--seconds", 40, "--replay", second);
        assertThat(recorded.hash())
                .isEqualTo(colony("run", "duel", "--seconds", 40, "--json").hash());
        assertThat(recorded.err()).doesNotContain("thinned");
        assertThat(first).hasSameBinaryContentAs(second).content().contains("Copyright (c) 2022 Leon Sorokin");
    }

    @Test
    void standardErrorAndThePageSayHowItWasThinned() throws IOException {
        Path page = folder.resolve("long.html");
        Result result = colony("run", "classic", "--seconds", 300, "--set", "stop.when=never", "--replay", page);
        String sentence = "the replay was thinned to stay under 20 MB: it keeps a frame every 2 ticks";
        assertThat(result.err().lines()).containsOnlyOnce("colony: " + sentence);
        assertThat(headerOf(page).get("thinning").asString()).isEqualTo(sentence);
    }

    @Test
    void aResumedRunIsRecordedFromItsSnapshot() throws IOException {
        Path snapshot = folder.resolve("half.snapshot");
        Path page = folder.resolve("rest.html");
        colony("run", "classic", "--seconds", 5, "--save", snapshot);
        Result result = colony("resume", snapshot, "--seconds", 10, "--json", "--replay", page);
        assertThat(headerOf(page).at("/outcome/hash").asString()).isEqualTo(result.hash());
        assertThat(headerOf(page).at("/frameTicks/0").asInt()).isEqualTo(100);
    }

    @Test
    void aNameCannotEndTheHeader() throws IOException {
        Path page = folder.resolve("named.html");
        String name = "</script><img onerror=alert(1)> café";
        colony("run", "classic", "--seconds", 0, "--set", "name=" + name, "--replay", page);
        assertThat(headerOf(page).get("name").asString()).isEqualTo(name);
        assertThat(page).content().doesNotContain("<img");
    }

    @Test
    void aPathThatCannotBeWrittenIsRefusedBeforeTheRun() {
        colony("run", "classic", "--replay", folder).assertFails(2, "--replay", "cannot be written");
    }

    private static JsonNode headerOf(Path page) throws IOException {
        String text = Files.readString(page);
        int start = text.indexOf('>', text.indexOf("<script id=\"header\"")) + 1;
        return new JsonMapper().readTree(text.substring(start, text.indexOf("</script>", start)));
    }
}
