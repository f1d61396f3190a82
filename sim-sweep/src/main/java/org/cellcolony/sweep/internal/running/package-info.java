/** Not API. Turns a job's runs into rows. It may use the job, its {@code plan} and {@code recording}, and knows no folder. */
@NullMarked
package org.cellcolony.sweep.internal.running;

import org.jspecify.annotations.NullMarked;
