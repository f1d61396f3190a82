/** Not API. Watches one run and writes its cells or lineage, for a sweep's {@code keep} and for sim-cli. It may use {@code output}. */
@NullMarked
package org.cellcolony.sweep.internal.recording;

import org.jspecify.annotations.NullMarked;
