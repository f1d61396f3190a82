package org.cellcolony.ai.internal;

import java.lang.reflect.Array;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Estimates of how large objects are, which are alike on every machine. */
public final class ObjectSizes {
    public static final int OBJECT_BYTES = 16;
    private static final int COLLECTION_BYTES = 64;
    public static final int REFERENCE_BYTES = 8;

    private ObjectSizes() {}

    /** Of an object alone, without what it refers to. */
    public static long ownBytesOf(@Nullable Object object) {
        return object == null ? 0 : ownBytesOf(object, lengthOf(object));
    }

    static long ownBytesOf(Object object, int length) {
        Class<?> element = object.getClass().getComponentType();
        long each =
                object instanceof CharSequence ? Character.BYTES : element == null ? REFERENCE_BYTES : bytesOf(element);
        return (object instanceof Collection || object instanceof Map ? COLLECTION_BYTES : OBJECT_BYTES)
                + each * length
                + (long) REFERENCE_BYTES * PolicyFields.fieldCountOf(object.getClass());
    }

    private static int bytesOf(Class<?> element) {
        return element.isPrimitive() ? bytesOf(element.descriptorString().charAt(0)) : REFERENCE_BYTES;
    }

    /** Of an array's element, by the first letter of its descriptor. */
    public static int bytesOf(char descriptor) {
        return switch (descriptor) {
            case 'Z', 'B' -> 1;
            case 'C', 'S' -> 2;
            case 'I', 'F' -> 4;
            default -> REFERENCE_BYTES;
        };
    }

    /** The elements of an array, a text or a collection; 0 for anything else. */
    public static int lengthOf(@Nullable Object object) {
        if (object instanceof CharSequence text) {
            return text.length();
        } else if (object instanceof Collection<?> collection) {
            return collection.size();
        } else if (object instanceof Map<?, ?> map) {
            return map.size();
        } else if (object instanceof BitSet bits) {
            return bits.size() / Long.SIZE;
        }
        return object != null && object.getClass().isArray() ? Array.getLength(object) : 0;
    }
}
