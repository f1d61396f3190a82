/** What a learner sees: named, versioned layouts of floats. It may use {@code internal.senses} and {@code internal.scripted}. */
@NullMarked
package org.cellcolony.ai.observe;

import org.jspecify.annotations.NullMarked;
