/** Not API. {@code sweep}. It may use {@code options}, {@code output}, and {@code run} to repeat one row. */
@NullMarked
package org.cellcolony.cli.internal.sweep;

import org.jspecify.annotations.NullMarked;
