package org.cellcolony.internal.scenario;

import java.util.Optional;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.policy.PolicySpec;

/**
 * Where the code of a rule or a measure comes from.
 *
 * @param source the name of an installed class, or of a file of code; empty for an object that a program hands in
 * @param path the key that names it, for messages
 */
public record CodeReference(String source, Origin origin, String path) {
    /** Takes the key that names the code: {@code rule} or {@code measure}. */
    static CodeReference read(Section entry, String key) {
        Optional<Value> source = entry.get(key);
        String text = source.map(value -> value.text("?").strip()).orElse("");
        if (entry.truth("handedIn", false) == !text.isEmpty()) {
            entry.reject(
                    text.isEmpty()
                            ? "'" + key
                                    + "' is missing; give a .java file, lib.jar:com.acme.Name, or the name of an installed "
                                    + key
                            : "give either '" + key + "' or 'handedIn'");
        }
        return new CodeReference(
                text,
                source.map(value -> value.node().origin()).orElse(entry.origin()),
                source.map(Value::path).orElse(""));
    }

    public boolean isHandedIn() {
        return source.isEmpty();
    }

    public boolean isFile() {
        return PolicySpec.of(source).namesCode();
    }

    public InvalidInputException problem(String message) {
        return Problems.fatal(origin, path, message);
    }
}
