/** What a cell's mind sees and may ask for. Implement {@link org.cellcolony.policy.Policy}. */
@NullMarked
package org.cellcolony.policy;

import org.jspecify.annotations.NullMarked;
