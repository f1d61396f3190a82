package org.cellcolony.policy;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A policy as data: its name, the parameters that are set, and any bytes such as trained weights. Immutable. */
public final class PolicySpec {
    private static final Pattern CODE = Pattern.compile("(?is).+\\.(java|jar(:.*)?)|.+[/\\\\]|exec:.*");

    private final String name;
    private final Map<String, Double> parameters;

    private final byte[] data;

    private PolicySpec(String name, Map<String, Double> parameters, byte[] data) {
        this.data = data;
        this.name = requireNonNull(name, "name");
        this.parameters = Collections.unmodifiableMap(parameters);
    }

    /** The policy with this name and its default parameters. */
    public static PolicySpec of(String name) {
        return new PolicySpec(name, Map.of(), new byte[0]);
    }

    /** A copy with one parameter set. */
    public PolicySpec with(String parameter, double value) {
        Map<String, Double> changed = new TreeMap<>(parameters);
        changed.put(parameter, value);
        return new PolicySpec(name, changed, data);
    }

    /** A copy with these bytes, which go into snapshots and come back to {@link PolicyProvider#create}. */
    public PolicySpec withData(byte[] bytes) {
        return new PolicySpec(name, new TreeMap<>(parameters), bytes.clone());
    }

    /** A copy of the bytes; none unless {@link #withData} gave some. */
    public byte[] data() {
        return data.clone();
    }

    /** The name by which a scenario asks for the policy. */
    public String name() {
        return name;
    }

    /**
     * Whether the name is that of code: {@code Hunter.java}, {@code lib.jar:com.acme.Hunter}, a folder of sources with its
     * closing slash, or {@code exec:COMMAND}. A world never loads code by itself.
     *
     * @since 0.2.0
     */
    public boolean namesCode() {
        return CODE.matcher(name).matches();
    }

    /** The parameters that are set, by name. */
    public Map<String, Double> parameters() {
        return parameters;
    }

    /** The value of a parameter: the one set here, or else its default. */
    public double get(Parameter parameter) {
        return parameters.getOrDefault(parameter.name(), parameter.defaultValue());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PolicySpec spec
                && name.equals(spec.name)
                && parameters.equals(spec.parameters)
                && Arrays.equals(data, spec.data);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, parameters);
    }

    @Override
    public String toString() {
        return parameters.isEmpty() ? name : name + parameters;
    }
}
