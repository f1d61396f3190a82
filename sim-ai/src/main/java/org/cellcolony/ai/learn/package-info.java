/** What a learner sees and does, environments to train in, and the built-in trainer. */
@NullMarked
package org.cellcolony.ai.learn;

import org.jspecify.annotations.NullMarked;
