/** Measures policies against each other, and searches for the settings that win. */
@NullMarked
package org.cellcolony.ai.contest;

import org.jspecify.annotations.NullMarked;
