package org.cellcolony.ai.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a policy keeps in its fields, static ones too. It follows a user's own objects, arrays and the JDK's
 * collections. It does not look into the library's objects or the rest of the JDK's.
 */
public final class PolicyFields {

    /** An object of the library's that stands in front of a user's. */
    public interface Wrapper {
        Object wrapped();
    }

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(
                            type, each -> each != null && (isUsers(each) || isNaming(each)), Class::getSuperclass)
                    .flatMap(each -> Stream.of(each.getDeclaredFields()))
                    .filter(Field::trySetAccessible)
                    .toList();
        }
    };

    private PolicyFields() {}

    /** The value of each field, under a name such as {@code Hunter.count}. */
    public static Map<String, @Nullable Object> of(Object policy) {
        Map<String, @Nullable Object> values = new TreeMap<>();
        collect(policy, values);
        return values;
    }

    private static void collect(@Nullable Object object, Map<String, @Nullable Object> values) {
        if (object instanceof Wrapper wrapper) {
            collect(wrapper.wrapped(), values);
        } else if (object instanceof Policy && isNaming(object.getClass())) {
            partsOf(object).forEach(part -> collect(part, values));
        } else if (object != null && isUsers(object.getClass())) {
            fieldsOf(object.getClass(), false).forEach(field -> values.put(nameOf(field), read(field, object)));
            List<Class<?>> classes = object.getClass().getClassLoader() instanceof MemoryLoader loader
                    ? loader.classesInUse()
                    : Stream.concat(
                                    Stream.of(object.getClass()),
                                    Stream.of(object.getClass().getDeclaredClasses()))
                            .toList();
            classes.stream()
                    .flatMap(type -> fieldsOf(type, true))
                    .forEach(field -> values.put(nameOf(field), read(field, null)));
        }
    }

    /**
     * About how much memory the values hold, alike on every machine. The count ends once it is past the limit.
     *
     * @param roomOf the elements that a collection has room for, where that is known, and else 0
     */
    public static long bytesOf(Collection<@Nullable Object> values, ToIntFunction<Object> roomOf, long limit) {
        long[] bytes = {0};
        visit(
                values,
                object -> (bytes[0] += ObjectSizes.ownBytesOf(
                                object, Math.max(ObjectSizes.lengthOf(object), roomOf.applyAsInt(object))))
                        <= limit);
        return bytes[0];
    }

    /** For each field, a number that changes if anything that it holds does. */
    public static Map<String, Long> digestsOf(Object policy) {
        Map<String, Long> digests = new TreeMap<>();
        of(policy).forEach((name, value) -> digests.put(name, digestOf(value)));
        return digests;
    }

    private static long digestOf(@Nullable Object value) {
        long[] digest = {0};
        visit(Collections.singletonList(value), object -> {
            digest[0] = 1_000_003 * digest[0] + ownDigestOf(object);
            return true;
        });
        return digest[0];
    }

    static int fieldCountOf(Class<?> type) {
        return FIELDS.get(type).size();
    }

    private static int ownDigestOf(Object object) {
        if (object.getClass().isArray() && object.getClass().getComponentType().isPrimitive()) {
            return Arrays.deepHashCode(new Object[] {object});
        }
        boolean isValue = !isUsers(object.getClass())
                && (object instanceof Number
                        || object instanceof CharSequence
                        || object instanceof BitSet
                        || object instanceof Boolean
                        || object instanceof Character
                        || object instanceof AtomicBoolean);
        return isValue
                ? object.toString().hashCode()
                : object instanceof Enum<?> constant
                        ? constant.name().hashCode()
                        : object.getClass().getName().hashCode();
    }

    /** Goes on while the visitor returns true. A boxed number counts each time, since reading a field boxes it anew. */
    private static void visit(Collection<@Nullable Object> values, Predicate<Object> visitor) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Iterator<?>> open = new ArrayDeque<>(List.of(values.iterator()));
        while (!open.isEmpty()) {
            if (!open.getFirst().hasNext()) {
                open.removeFirst();
                continue;
            }
            Object object = open.getFirst().next();
            boolean isBox = object instanceof Boolean
                    || object instanceof Character
                    || (object instanceof Number && !isUsers(object.getClass()));
            if (object != null && !isLibrarys(object.getClass()) && (isBox || seen.add(object))) {
                if (!visitor.test(object)) {
                    return;
                }
                open.addFirst(partsOf(object).iterator());
            }
        }
    }

    private static List<@Nullable Object> partsOf(Object object) {
        List<@Nullable Object> parts = new ArrayList<>();
        fieldsOf(object.getClass(), false).forEach(field -> parts.add(read(field, object)));
        if (object instanceof Object[] array) {
            parts.addAll(Arrays.asList(array));
        } else if (object instanceof Collection<?> collection) {
            parts.addAll(collection);
        } else if (object instanceof Map<?, ?> map) {
            parts.addAll(map.keySet());
            parts.addAll(map.values());
        } else if (object instanceof Map.Entry<?, ?> entry) {
            parts.addAll(Arrays.asList(entry.getKey(), entry.getValue()));
        } else if (object instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        } else if (object instanceof AtomicReference<?> reference) {
            parts.add(reference.get());
        }
        return parts;
    }

    private static Stream<Field> fieldsOf(Class<?> type, boolean isStatic) {
        // Tools such as those for coverage add static fields of their own.
        return FIELDS.get(type).stream()
                .filter(field ->
                        Modifier.isStatic(field.getModifiers()) == isStatic && !(isStatic && field.isSynthetic()));
    }

    private static @Nullable Object read(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (LinkageError neverSetUp) {
            // Reading has set up a class that the policy itself may never use.
            return null;
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static String nameOf(Field field) {
        Class<?> owner = field.getDeclaringClass();
        return owner.isHidden()
                ? "the lambda's captured variable " + field.getName().replace("arg$", "")
                : owner.getName().replaceFirst(".*\\.", "").replace('$', '.') + "." + field.getName();
    }

    private static boolean isUsers(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader != null
                && !loader.equals(ClassLoader.getPlatformClassLoader())
                && !type.isArray()
                && !isLibrarys(type);
    }

    private static boolean isLibrarys(Class<?> type) {
        return type.getName().startsWith("org.cellcolony.")
                && (type.getProtectionDomain().equals(Policy.class.getProtectionDomain())
                        || type.getProtectionDomain().equals(PolicyFields.class.getProtectionDomain()));
    }

    /** Whether it is the class that {@link Policy#named} puts in front of a policy. */
    private static boolean isNaming(Class<?> type) {
        return Policy.class.isAssignableFrom(type) && type.getPackageName().equals(Policy.class.getPackageName());
    }
}
