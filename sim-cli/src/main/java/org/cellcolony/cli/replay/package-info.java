/** Records a run, and writes it as one web page that plays it back. */
@NullMarked
package org.cellcolony.cli.replay;

import org.jspecify.annotations.NullMarked;
