/** The JMH benchmarks, and the report that prints their ratios. */
@NullMarked
package org.cellcolony.benchmarks;

import org.jspecify.annotations.NullMarked;
