package org.cellcolony.internal.document;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;

/** The version that the command prints and that stored files record. */
public final class LibraryVersion {
    private LibraryVersion() {}

    public static String text() {
        // The packages of a named module know nothing of its jar's manifest.
        return Optional.ofNullable(LibraryVersion.class.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .or(() -> Optional.ofNullable(LibraryVersion.class.getPackage().getImplementationVersion()))
                .orElse("(not packaged)");
    }
}
