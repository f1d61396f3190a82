/** Tries a policy on several scenes, and reports what would make its runs fail or differ. */
@NullMarked
package org.cellcolony.ai.check;

import org.jspecify.annotations.NullMarked;
