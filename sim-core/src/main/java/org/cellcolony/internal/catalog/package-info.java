/**
 * Not API. The policies that providers offer by name, and the files of code that a scenario names. Other modules
 * use it too, so that users get one loader,
 * sim-ai's, and no second one here. It may use {@code document} and {@code policy}.
 */
@NullMarked
package org.cellcolony.internal.catalog;

import org.jspecify.annotations.NullMarked;
