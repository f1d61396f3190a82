package org.cellcolony.ai.internal.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cellcolony.internal.document.InputFiles;

/** What guarded code may use of the JDK and of this library, as {@code allowed.txt} lists it. Names are internal ones, with slashes. */
final class AllowList {
    /** Members that are threads at work, in whichever class. */
    private static final Pattern OF_THREADS = Pattern.compile("parallel.*|wait|notify|notifyAll");

    /** For a message, what a class or a member is good for. The first that fits counts. */
    private static final List<Map.Entry<String, String>> PURPOSES = List.of(
            Map.entry(".*\\.(exit|halt)", "exit"),
            Map.entry("java/time/.*|java/util/(Date|Calendar).*|.*\\.(nanoTime|currentTimeMillis)", "clock"),
            Map.entry(
                    ".*Random\\..*|java/util/UUID.*|.*\\.(random|shuffle|identityHashCode)",
                    "unseeded chance; use cell.random()"),
            Map.entry("javax?/net/.*", "network"),
            Map.entry("java/n?io/.*|java/util/Scanner.*", "files"),
            Map.entry("java/lang/Thread.*|java/util/(concurrent|Timer).*|.*\\.(" + OF_THREADS + ")", "threads"),
            Map.entry("java/lang/(reflect/|invoke/|Class\\.|ClassLoader).*", "reflection"),
            Map.entry("java/lang/(Process|Runtime\\.).*", "processes"));

    private record Members(boolean isOnly, List<String> names) {
        static final Members ALL = new Members(false, List.of());

        boolean allow(String name, String descriptor) {
            return isOnly
                    == names.stream()
                            .anyMatch(each ->
                                    each.equals(name) || (each.contains("(") && (name + descriptor).startsWith(each)));
        }
    }

    /** By class, or by package with {@code /*}. */
    private static final Map<String, Members> LISTED = read();

    private AllowList() {}

    private static Map<String, Members> read() {
        Map<String, Members> listed = new HashMap<>();
        new String(InputFiles.resource(AllowList.class, "allowed.txt"), UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> List.of(line.replace('.', '/').split(" ", -1)))
                .forEach(words -> {
                    if (words.get(0).endsWith(":")) {
                        words.stream()
                                .skip(1)
                                .forEach(type -> listed.put(words.get(0).replace(':', '/') + type, Members.ALL));
                    } else {
                        listed.put(
                                words.get(0), new Members(words.get(1).equals("only"), words.subList(2, words.size())));
                    }
                });
        return listed;
    }

    static boolean allowsExtending(String type) {
        return membersOf(type).filter(members -> !members.isOnly()).isPresent();
    }

    static boolean allows(String type, String member, String descriptor) {
        return !OF_THREADS.matcher(member).matches()
                && membersOf(type)
                        .filter(members -> members.allow(member, descriptor))
                        .isPresent();
    }

    private static Optional<Members> membersOf(String type) {
        if (type.startsWith("[")) {
            return Optional.of(Members.ALL);
        }
        return Optional.ofNullable(LISTED.get(type.replaceFirst("\\$.*", "")))
                .or(() -> Optional.ofNullable(LISTED.get(type.replaceFirst("[^/]*$", "*"))));
    }

    /** Takes empty text as the member for a class that is extended. */
    static String refusal(String type, String member) {
        String name =
                type.replaceFirst("^java/lang/(?=[A-Z])", "").replace('/', '.').replace('$', '.');
        String use = member.isEmpty() ? name : member.equals("<init>") ? "new " + name : name + "." + member;
        return "the guard does not allow " + use
                + PURPOSES.stream()
                        .filter(purpose -> (type + "." + member).matches(purpose.getKey()))
                        .findFirst()
                        .map(purpose -> " (no " + purpose.getValue() + ")")
                        .orElse("; docs/guard.md lists what it does");
    }
}
