package org.cellcolony.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.logging.log4j.core.config.Configurator;
import org.cellcolony.cli.Main;
import org.cellcolony.cli.internal.output.Failures;
import org.cellcolony.error.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The {@code colony} command with Spark. Under spark-submit, a sweep or a tournament runs on the master that was given there. */
public final class SparkMain {
    private SparkMain() {}

    /** Runs the command and exits with its code. */
    public static void main(String[] args) throws URISyntaxException {
        try {
            // First, or the command would only say that the worker lacks the plan.
            DeployMode.check(System.getProperties());
        } catch (InvalidInputException refusal) {
            System.exit(Failures.report(refusal, false, new PrintWriter(System.err, true, UTF_8)));
        }
        if (!hasLogSettings()) {
            URL quiet = Objects.requireNonNull(SparkMain.class.getResource("quiet.properties"));
            Configurator.reconfigure(quiet.toURI());
        }
        Main.main(withMaster(List.of(args), System.getProperty("spark.master")).toArray(String[]::new));
    }

    static List<String> withMaster(List<String> args, @Nullable String master) {
        int command = (int) args.stream().takeWhile(arg -> arg.startsWith("-")).count();
        boolean isBatch = command < args.size() && args.get(command).matches("sweep|tournament");
        if (master == null || !isBatch || args.stream().anyMatch(arg -> arg.matches("--(spark|rerun)(=.*)?"))) {
            return args;
        }
        List<String> all = new ArrayList<>(args);
        all.add(command + 1, "--spark=" + master);
        return all;
    }

    private static boolean hasLogSettings() {
        return System.getProperty("log4j2.configurationFile") != null
                || System.getProperty("log4j.configurationFile") != null
                || ClassLoader.getSystemResource("log4j2.properties") != null;
    }
}
