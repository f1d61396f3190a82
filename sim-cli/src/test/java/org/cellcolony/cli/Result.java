package org.cellcolony.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What one command did. */
record Result(int code, String out, String err) {
    /** Runs the command in this JVM. */
    static Result colony(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.execute(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err));
        return new Result(code, out.toString(), err.toString());
    }

    static Result of(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    JsonNode json() {
        assertThat(code).as(err).isZero();
        return new JsonMapper().readTree(out);
    }

    String hash() {
        return json().get("hash").asString();
    }

    void assertFails(int expectedCode, String... parts) {
        assertThat(err).contains(parts).doesNotContain("\tat ");
        assertThat(code).isEqualTo(expectedCode);
        assertThat(out).isEmpty();
    }
}
