/** Runs the plans in {@code examples/studies}, and sets their results beside what theory expects. */
@NullMarked
package org.cellcolony.examples.studies;

import org.jspecify.annotations.NullMarked;
