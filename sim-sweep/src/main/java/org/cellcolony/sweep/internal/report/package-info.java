/**
 * Not API. What people read of a finished sweep: its tables, statistics and page of charts. It may use {@code storage},
 * {@code plan} and {@code output}.
 */
@NullMarked
package org.cellcolony.sweep.internal.report;

import org.jspecify.annotations.NullMarked;
