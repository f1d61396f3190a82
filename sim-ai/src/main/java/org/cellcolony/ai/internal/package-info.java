/**
 * Not API. What playing many games takes, here and in sim-sweep: threads, and intervals for the results. It may use
 * Hipparchus, and knows no policy.
 */
@NullMarked
package org.cellcolony.ai.internal;

import org.jspecify.annotations.NullMarked;
