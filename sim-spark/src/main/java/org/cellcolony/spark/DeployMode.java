package org.cellcolony.spark;

import java.util.Properties;
import org.cellcolony.error.InvalidInputException;

/** Refuses a driver that the cluster runs: it would leave the results on a worker's disk, which may be wiped. */
final class DeployMode {
    private DeployMode() {}

    static void check(Properties settings) {
        // Kubernetes starts such a driver by a second spark-submit, which says "client".
        if ("cluster".equals(settings.getProperty("spark.submit.deployMode"))
                || Boolean.parseBoolean(settings.getProperty("spark.kubernetes.submitInDriver"))) {
            throw new InvalidInputException("Spark's cluster deploy mode is not supported, because the driver reads"
                    + " the plan and writes the results on its own disk; use --deploy-mode client");
        }
    }
}
