package org.cellcolony.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.cellcolony.internal.document.InputFiles;

/** Sends our own code to the executors. */
final class ApplicationJar {
    private ApplicationJar() {}

    static void ship(JavaSparkContext spark) {
        // spark-submit has seen to it.
        if (System.getProperty("spark.submit.deployMode") != null) {
            return;
        }
        Path jar = location();
        if (!Files.isRegularFile(jar)) {
            return;
        }
        try {
            // An executor that joins late must get the same code, even if the jar has been rebuilt by then.
            // Spark deletes this folder when it stops.
            Path copy = Files.copy(jar, Path.of(SparkFiles.get("colony-sweep.jar")));
            spark.addJar(copy.toUri().toString());
        } catch (IOException e) {
            throw new UncheckedIOException(jar + " cannot be sent to the executors: " + InputFiles.reason(e), e);
        }
    }

    private static Path location() {
        try {
            return Path.of(ApplicationJar.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
