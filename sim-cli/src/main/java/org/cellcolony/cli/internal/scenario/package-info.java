/**
 * Not API. {@code validate}, {@code show} and {@code schema}, which run nothing. It may use {@code options}, {@code
 * output}, and {@code sweep} to check a plan.
 */
@NullMarked
package org.cellcolony.cli.internal.scenario;

import org.jspecify.annotations.NullMarked;
