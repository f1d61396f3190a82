/**
 * Not API. The queue of orders, the record of all that the host has done, and their file format. It may use {@code
 * document}, {@code scenario} and {@code catalog}, and carries out nothing.
 */
@NullMarked
package org.cellcolony.internal.order;

import org.jspecify.annotations.NullMarked;
