package org.cellcolony.verification.release;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiConstructor;
import japicmp.model.JApiField;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiMethod;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javassist.CtBehavior;
import javassist.CtClass;
import javassist.CtField;

/** The differences between two {@link ApiJar}s, as japicmp finds them. */
record ApiChanges(List<JApiClass> classes) {
    /** Their Javadoc says that only the library implements them, so they may gain methods. */
    private static final Pattern MAY_GROW =
            Pattern.compile("org\\.cellcolony\\.(event\\.(Event|CellNote)|policy\\.(Perception|Intention|Seen\\w*))");

    static ApiChanges between(Path oldJar, Path newJar) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        // Otherwise a class that is gone from the new jar could be found on this JVM's class path.
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
        return new ApiChanges(new JarArchiveComparator(options)
                .compare(new JApiCmpArchive(oldJar.toFile(), "old"), new JApiCmpArchive(newJar.toFile(), "new")));
    }

    /** Each change after which some program would no longer link, compile, or mean the same. */
    List<String> breaks() {
        List<String> breaks = new ArrayList<>();
        for (JApiClass type : classes) {
            if (!wasVisible(type)) {
                continue;
            }
            String name = type.getFullyQualifiedName();
            note(name, type, breaks);
            note(name, type.getSuperclass(), breaks);
            type.getInterfaces().forEach(each -> note(name + ", " + each.getFullyQualifiedName(), each, breaks));
            if (type.getNewClass().filter(ApiChanges::isSealed).isPresent()
                    && type.getOldClass().filter(ApiChanges::isSealed).isEmpty()) {
                breaks.add(name + ": it is now sealed");
            }
            for (JApiConstructor constructor : type.getConstructors()) {
                note(name + ", a constructor", constructor, breaks);
                if (wasVisible(constructor)
                        && hasOtherTypeArguments(constructor.getOldConstructor(), constructor.getNewConstructor())) {
                    breaks.add(name + ", a constructor: it has other type arguments");
                }
            }
            for (JApiMethod method : type.getMethods()) {
                note(name + "." + method.getName() + "()", method, breaks);
                if (wasVisible(method) && hasOtherTypeArguments(method.getOldMethod(), method.getNewMethod())) {
                    breaks.add(name + "." + method.getName() + "(): it has other type arguments");
                }
            }
            for (JApiField field : type.getFields()) {
                note(name + "." + field.getName(), field, breaks);
                if (wasVisible(field) && hasAnotherValue(field)) {
                    breaks.add(name + "." + field.getName() + ": the constant has another value");
                }
            }
            List<String> before =
                    type.getOldClass().map(ApiChanges::enumConstants).orElse(List.of());
            if (Collections.indexOfSubList(
                            type.getNewClass().map(ApiChanges::enumConstants).orElse(before), before)
                    != 0) {
                breaks.add(name + ": the enum no longer starts with " + before);
            }
        }
        return breaks.stream()
                .filter(found -> !(found.endsWith("METHOD_ADDED_TO_INTERFACE")
                        && MAY_GROW.matcher(found).lookingAt()))
                .toList();
    }

    /** The new public classes, and the new public members of old ones, as "a.b.Class" and "a.b.Class#name/arity". */
    List<String> additions() {
        List<String> added = new ArrayList<>();
        for (JApiClass type : classes) {
            String name = type.getFullyQualifiedName();
            if (isAdded(type)) {
                added.add(name);
            } else if (wasVisible(type)) {
                type.getFields().stream()
                        .filter(ApiChanges::isAdded)
                        .forEach(field -> added.add(name + "#" + field.getName()));
                type.getConstructors().stream()
                        .filter(ApiChanges::isAdded)
                        .forEach(constructor -> added.add(
                                name + "#<init>/" + constructor.getParameters().size()));
                for (JApiMethod method : type.getMethods()) {
                    if (isAdded(method)) {
                        added.add(name + "#" + method.getName() + "/"
                                + method.getParameters().size());
                    }
                }
            }
        }
        return added;
    }

    private static void note(String what, JApiCompatibility element, List<String> breaks) {
        if (element instanceof JApiHasAccessModifier member && !wasVisible(member) && !isAdded(member)) {
            return;
        }
        element.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .forEach(change -> breaks.add(what + ": " + change.getType()));
    }

    private static boolean wasVisible(JApiHasAccessModifier element) {
        return isVisible(element.getAccessModifier().getOldModifier());
    }

    private static boolean isAdded(JApiHasAccessModifier element) {
        return !wasVisible(element) && isVisible(element.getAccessModifier().getNewModifier());
    }

    private static boolean isVisible(Optional<AccessModifier> access) {
        return access.filter(level -> level == AccessModifier.PUBLIC || level == AccessModifier.PROTECTED)
                .isPresent();
    }

    /** The compiler copies such a value into its users, and japicmp does not compare it. */
    private static boolean hasAnotherValue(JApiField field) {
        Optional<Object> before = field.getOldFieldOptional().map(CtField::getConstantValue);
        return before.isPresent() && !before.equals(field.getNewFieldOptional().map(CtField::getConstantValue));
    }

    /** japicmp lets {@code List<String>} become {@code List<Integer>}, though no caller would compile. */
    private static boolean hasOtherTypeArguments(
            Optional<? extends CtBehavior> before, Optional<? extends CtBehavior> now) {
        return now.isPresent()
                && !before.map(CtBehavior::getGenericSignature).equals(now.map(CtBehavior::getGenericSignature));
    }

    /** The compiler seals an enum whose constants have bodies, and nobody could extend that anyway. */
    private static boolean isSealed(CtClass type) {
        return !type.isEnum() && type.getClassFile2().getAttribute("PermittedSubclasses") != null;
    }

    private static List<String> enumConstants(CtClass type) {
        return Stream.of(type.getDeclaredFields())
                .filter(field -> javassist.Modifier.isEnum(field.getModifiers()))
                .map(CtField::getName)
                .toList();
    }
}
