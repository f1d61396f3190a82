/** Batches of runs over a grid or a sample of scenario values, which survive a crash. */
@NullMarked
package org.cellcolony.sweep;

import org.jspecify.annotations.NullMarked;
