/**
 * Not API. The policies that providers offer by name. sim-ai and sim-sweep use it too, so that users get one loader,
 * sim-ai's, and no second one here. It may use {@code document} and {@code policy}.
 */
@NullMarked
package org.cellcolony.internal.catalog;

import org.jspecify.annotations.NullMarked;
