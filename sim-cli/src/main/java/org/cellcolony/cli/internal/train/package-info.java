/** Not API. {@code train}. It may use {@code options} and {@code output}. */
@NullMarked
package org.cellcolony.cli.internal.train;

import org.jspecify.annotations.NullMarked;
