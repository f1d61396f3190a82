/** The statistics of a finished sweep: its summary table and its page of charts. */
@NullMarked
package org.cellcolony.sweep.internal.report;

import org.jspecify.annotations.NullMarked;
