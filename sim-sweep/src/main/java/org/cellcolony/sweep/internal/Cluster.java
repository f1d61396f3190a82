package org.cellcolony.sweep.internal;

import java.util.ServiceLoader;

/** Runs a sweep on other machines. sim-spark provides one through {@link ServiceLoader}. */
public interface Cluster {
    /** Returns once every run of the backlog is recorded, or the backlog is stopped. */
    void run(String master, Job job, Backlog backlog);
}
