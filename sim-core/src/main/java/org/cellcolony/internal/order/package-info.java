/** Not API. The queue of orders, the record of all that the host has done, and their file format. */
@NullMarked
package org.cellcolony.internal.order;

import org.jspecify.annotations.NullMarked;
