package org.cellcolony.spark;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;

/** The URL of a Spark master, and what can be wrong with it. */
record Master(String url) {
    private static final String STANDALONE = "spark://";
    private static final String FORMS =
            "use local[N], local[*] or spark://HOST:PORT; YARN and Kubernetes need spark-submit";
    private static final int CONNECT_MILLIS = 5000;

    boolean isLocal() {
        return url.matches("local(\\[(\\*|0*[1-9]\\d{0,5})(\\s*,\\s*\\d+)?])?");
    }

    /** Refuses a bad master at once. Spark itself would try for a minute, and then not say what it tried. */
    void check() {
        if (url.startsWith(STANDALONE)) {
            checkOneAnswers(Stream.of(url.substring(STANDALONE.length()).split(",", -1))
                    .map(this::address)
                    .toList());
        } else if (!isLocal() && !isSubmitted()) {
            throw malformed();
        }
    }

    /** spark-submit has already checked its own master, and may know kinds that we do not. */
    private boolean isSubmitted() {
        return url.equals(System.getProperty("spark.master"));
    }

    InvalidInputException unusable(Exception cause) {
        String reason = url.startsWith(STANDALONE) && cause instanceof IllegalStateException
                ? "no Spark master accepted the application there; check the port (usually 7077) and Spark's version"
                : Reasons.of(cause);
        return new InvalidInputException("Spark cannot start on " + url + ": " + reason, cause);
    }

    private URI address(String hostAndPort) {
        try {
            URI address = new URI(STANDALONE + hostAndPort);
            if (address.getHost() == null
                    || address.getPort() < 1
                    || address.getPort() > 0xFFFF
                    || !address.getPath().isEmpty()) {
                throw malformed();
            }
            return address;
        } catch (URISyntaxException e) {
            throw malformed();
        }
    }

    /** A cluster with standby masters lists them all. */
    private void checkOneAnswers(List<URI> addresses) {
        List<String> problems = new ArrayList<>();
        for (URI address : addresses) {
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress(address.getHost(), address.getPort()), CONNECT_MILLIS);
                return;
            } catch (IOException e) {
                String reason = e instanceof UnknownHostException ? "there is no such host" : Reasons.of(e);
                problems.add("the Spark master " + address + " cannot be reached: " + reason);
            }
        }
        throw new InvalidInputException(problems);
    }

    private InvalidInputException malformed() {
        return new InvalidInputException(Words.quote(url) + " is not a Spark master; " + FORMS);
    }
}
