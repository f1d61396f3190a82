/**
 * Not API. What passes between a sweep and the machines that run it, sim-spark's too: a job out, and rows back. It may
 * use {@code plan}, and touches no file of the results.
 */
@NullMarked
package org.cellcolony.sweep.internal;

import org.jspecify.annotations.NullMarked;
