/** Runs sweeps on Apache Spark. With this module on the class path, a sweep accepts a master. */
@NullMarked
package org.cellcolony.spark;

import org.jspecify.annotations.NullMarked;
