package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MasterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2",
                "local[0]",
                "local[2",
                "local[x]",
                "yarn",
                "127.0.0.1:7077",
                "spark://",
                "spark://127.0.0.1",
                "spark://127.0.0.1:99999",
                "spark://a b:1"
            })
    void aMalformedMasterIsRefusedWithTheFormsThatWork(String url) {
        assertThatThrownBy(new Master(url)::check)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("is not a Spark master", "spark://HOST:PORT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "local[2]", "local[*]", "local[4,2]"})
    void localMastersPass(String url) {
        assertThatCode(new Master(url)::check).doesNotThrowAnyException();
    }

    @Test
    void oneOfTheListedMastersHasToAnswer() throws IOException {
        InetAddress loopback = InetAddress.getAllByName("127.0.0.1")[0];
        try (Socket deaf = new Socket();
                ServerSocket listening = new ServerSocket(0, 1, loopback)) {
            deaf.bind(new InetSocketAddress(loopback, 0));
            String url = "spark://127.0.0.1:" + deaf.getLocalPort();
            assertThatThrownBy(new Master(url)::check)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining(url + " cannot be reached");
            assertThatCode(new Master(url + ",127.0.0.1:" + listening.getLocalPort())::check)
                    .doesNotThrowAnyException();
        }
    }
}
