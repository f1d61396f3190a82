/** Not API. Turns a job's runs into rows. It may use the job and its {@code plan}, and knows no folder. */
@NullMarked
package org.cellcolony.sweep.internal.running;

import org.jspecify.annotations.NullMarked;
