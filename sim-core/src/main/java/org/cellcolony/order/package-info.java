/** Orders, which override a policy for chosen cells. Start from {@link org.cellcolony.order.Selection}. */
@NullMarked
package org.cellcolony.order;

import org.jspecify.annotations.NullMarked;
