package org.cellcolony.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A folder of twelve entries, seven of which forfeit. */
final class ClassEntries {
    /** By label, the reason. */
    static final Map<String, String> FORFEITS = Map.of(
            "Loops.java", "ran past its budget of 1,000,000 steps (Loops.java:5)",
            "Recurses.java", "recursed past a depth of 400 calls (Recurses.java:5)",
            "Allocates.java", "allocated past its budget of 4,000,000 bytes of memory (Allocates.java:5)",
            "Exits.java", "is in breach: Exits.java:5: the guard does not allow System.exit (no exit)",
            "Throws.java", "threw java.lang.NullPointerException (Throws.java:5)",
            "Opens.java", "is in breach: Opens.java:5: the guard does not allow new java.io.FileReader (no files)",
            "Broken.java", "does not compile: Broken.java:5: ';' expected");

    private ClassEntries() {}

    static Path write(Path folder) throws IOException {
        bot(folder, "Loops", "", "while (true) {}");
        bot(folder, "Recurses", "", "decide(cell, next);");
        bot(folder, "Allocates", "", "List<long[]> all = new ArrayList<>(); while (true) all.add(new long[1000]);");
        bot(folder, "Exits", "", "System.exit(0);");
        bot(folder, "Throws", "String none;", "none.length();");
        bot(folder, "Opens", "", "try { new java.io.FileReader(\"answers\"); } catch (Exception e) {}");
        bot(folder, "Broken", "", "next.eat()");
        bot(
                folder,
                "Counts",
                "static int count;",
                "if (count++ == 0) System.out.println(\"first call\"); next.walkTo(count % 900, 300, 0);");
        bot(folder.resolve("team"), "Lead", "", "Moves.go(next);");
        Files.writeString(
                folder.resolve("team/Moves.java"),
                "class Moves { static void go(org.cellcolony.policy.Intention next) { next.patrol(); } }");
        for (String example : List.of("Hunter.java", "Skirmisher.java")) {
            Files.copy(Path.of("../examples/policies", example), folder.resolve(example));
        }
        Files.copy(Path.of("../verification/releases/0.1.0/stored/network.json"), folder.resolve("learned.json"));
        Files.writeString(folder.resolve("notes.txt"), "Due on Friday.");
        Files.writeString(folder.resolve(".DS_Store"), "");
        return folder;
    }

    /** Its members are on line 3, and the body of its decision on line 5. */
    static Path bot(Path folder, String name, String members, String body) throws IOException {
        return Files.writeString(
                Files.createDirectories(folder).resolve(name + ".java"),
                "import java.util.*; import org.cellcolony.policy.*;\npublic class " + name + " implements Policy {\n"
                        + members + "\npublic void decide(Perception cell, Intention next) {\n" + body + "\n}}");
    }
}
