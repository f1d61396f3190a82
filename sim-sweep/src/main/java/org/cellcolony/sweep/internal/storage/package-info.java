/** Not API. A sweep's folder: its lock, manifest and journal. It may use the job and its {@code plan}, and runs nothing. */
@NullMarked
package org.cellcolony.sweep.internal.storage;

import org.jspecify.annotations.NullMarked;
