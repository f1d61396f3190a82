package org.cellcolony.sweep.internal;

import org.cellcolony.ai.internal.batch.RunQueue;

/** The runs that a sweep still needs. A released method of {@code SparkCluster} names this type. */
public interface Backlog extends RunQueue<Row> {}
