/** Not API. {@code run} and {@code resume}, and all that records one run. It may use {@code options} and {@code output}. */
@NullMarked
package org.cellcolony.cli.internal.run;

import org.jspecify.annotations.NullMarked;
