/**
 * Not API. How a cell gets its intention: from an order, from its policy, or from its policy's batch. It may use {@code
 * sensing}, {@code state} and what those use, but not {@code tick}.
 */
@NullMarked
package org.cellcolony.internal.decision;

import org.jspecify.annotations.NullMarked;
