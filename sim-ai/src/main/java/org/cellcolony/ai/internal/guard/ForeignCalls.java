package org.cellcolony.ai.internal.guard;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Says what a call into the JDK or this library costs, whose code is not rewritten. It goes by the method's name, which means
 * much the same in every class.
 */
final class ForeignCalls {
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final int COSTLY_STEPS = 100;

    // Each pattern is for "owner.name(parameters)", as in "java/util/List.remove(I)".

    /** They search the world, run a policy or write much. */
    private static final Pattern COSTLY =
            named("org/cellcolony/.*", ".*Within|canReach|wallDistance|decide.*|champion", ".*\\.printStackTrace\\(.*");

    /** They take no time that grows with a size, and hand out what exists or a small view of it. */
    private static final Pattern LOOKS_UP = named(
            ".*",
            "get(OrDefault|Key|Value|First|Last|Class|As.*)?|set(Value|CharAt)?|size|isEmpty|empty|length|charAt|(starts|ends)With"
                    + "|hasNext|hasPrevious|next.*|previous.*|peek.*|poll.*|pop|element|remove(First|Last)|containsKey"
                    + "|(first|last|floor|ceiling|higher|lower)(Key|Entry|Element)?|(head|tail|sub)(Map|Set|List)|descending.*|reversed"
                    + "|requireNonNull.*|(int|long|double|float|short|byte|char|boolean)Value|ordinal|name|apply.*|test|accept|compare|orElse.*"
                    + "|i[sf]Present|(list)?[iI]terator|(navigableK|k)eySet|values|entrySet|stream|asList|unmodifiable.*|binarySearch|swap",
            ".*\\.remove\\(\\)|.*Map\\.replace\\(.*|java/util/BitSet\\.clear\\(I\\)");

    /** They add their arguments to the receiver, without going through it. */
    private static final Pattern GROWS =
            named(".*", "<init>|add.*|put.*|offer.*|push|append.*|insert|merge|compute.*|print.*", "");

    /** Their first parameter is an index. */
    private static final Pattern AT_INDEX = Pattern.compile(
            "java/(util/.*(List|Vector|Stack)|lang/StringBu.*)\\.(get|set|add|remove|insert|deleteCharAt)\\(I.*");

    /** Their second and third parameters bound the part of an array that they go through. */
    private static final Pattern IN_RANGE =
            Pattern.compile("java/util/Arrays\\.(fill|sort|copyOfRange)\\(\\[(.|L[^;]*;)II.*");

    /** Each of their ints says how large something is to be. */
    private static final Pattern RESERVES = named(
            "java/(util/.*(List|Vector|Deque|Queue|Set|Map)|lang/StringBu.*)",
            "<init>|new.*",
            "(java/util/BitSet\\.(set|flip)|.*\\.(repeat|indent|nCopies|copyOf|setLength|setSize|ensureCapacity))\\(.*");

    /** They go through no more than what they return. */
    private static final Pattern CUTS = named(".*", "substring|subSequence|copyOf(Range)?", "");

    private static final Pattern STREAM = Pattern.compile("java/util/stream/(Int|Long|Double)?Stream");

    private final MethodInsnNode call;
    private final String owner;
    private final String signature;
    private final Type[] parameters;
    private final boolean hasReceiver;
    private final int meterSlot;
    private final int freeSlot;

    /** Takes the class that the method comes from, which the instruction may not name. The arguments are put aside from the free slot on. */
    ForeignCalls(MethodInsnNode call, String owner, int meterSlot, int freeSlot) {
        this.call = call;
        this.owner = owner;
        this.meterSlot = meterSlot;
        this.freeSlot = freeSlot;
        signature = owner + "." + call.name + call.desc.substring(0, call.desc.indexOf(')') + 1);
        parameters = Type.getArgumentTypes(call.desc);
        hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
    }

    private static Pattern named(String owners, String names, String otherSignatures) {
        return Pattern.compile("(" + owners + ")\\.(" + names + ")\\(.*|" + otherSignatures);
    }

    int fixedSteps() {
        return is(COSTLY) ? COSTLY_STEPS : 0;
    }

    InsnList before() {
        MeterCalls code = new MeterCalls(meterSlot);
        if (!isOfJdk() || (is(LOOKS_UP) && !is(RESERVES) && !is(AT_INDEX))) {
            return code.list;
        }
        for (int index = parameters.length - 1; index >= 0; index--) {
            code.add(parameters[index].getOpcode(Opcodes.ISTORE), slotOf(index));
        }
        if (hasReceiver) {
            chargeReceiver(code);
        }
        if (is(IN_RANGE)) {
            pushRange(code).charge("readElements", "I");
            if (is(CUTS)) {
                pushRange(code.add(Opcodes.ACONST_NULL)).charge("reserve", OBJECT + "I");
            }
        } else if (call.name.equals("arraycopy")) {
            code.add(Opcodes.ILOAD, slotOf(parameters.length - 1)).charge("readElements", "I");
        } else {
            IntStream.range(0, parameters.length).forEach(index -> chargeArgument(code, index));
        }
        for (int index = 0; index < parameters.length; index++) {
            code.add(parameters[index].getOpcode(Opcodes.ILOAD), slotOf(index));
        }
        return code.list;
    }

    private void chargeReceiver(MeterCalls code) {
        if (is(AT_INDEX)) {
            code.add(Opcodes.DUP).add(Opcodes.ILOAD, slotOf(0)).charge(is(LOOKS_UP) ? "reach" : "shift", OBJECT + "I");
        }
        if (is(GROWS)) {
            code.add(Opcodes.DUP).charge("grow", OBJECT);
        } else if (!is(AT_INDEX) && !is(CUTS) && !is(LOOKS_UP)) {
            code.add(Opcodes.DUP).charge(call.name.matches("contains|remove") ? "search" : "read", OBJECT);
        }
    }

    private MeterCalls pushRange(MeterCalls code) {
        return code.add(Opcodes.ILOAD, slotOf(2)).add(Opcodes.ILOAD, slotOf(1)).add(Opcodes.ISUB);
    }

    private void chargeArgument(MeterCalls code, int index) {
        Type type = parameters[index];
        if (is(RESERVES) && type.getSort() == Type.INT) {
            code.add(hasReceiver ? Opcodes.DUP : Opcodes.ACONST_NULL)
                    .add(Opcodes.ILOAD, slotOf(index))
                    .charge("reserve", OBJECT + "I");
        } else if (isReference(type) && !is(CUTS) && !isMerelyKept(type)) {
            code.add(Opcodes.ALOAD, slotOf(index)).charge(is(GROWS) ? "copy" : "read", OBJECT);
        }
    }

    /** An element or a key, as opposed to an object that becomes text. */
    private boolean isMerelyKept(Type type) {
        return type.getDescriptor().equals(OBJECT) && !call.name.matches("append|insert|print.*");
    }

    /** A constructor leaves its object on the stack, unless it is that of a superclass. */
    InsnList after(boolean mayBeSuper) {
        MeterCalls code = new MeterCalls(meterSlot);
        Type result = Type.getReturnType(call.desc);
        if (call.name.equals("<init>") && is(RESERVES) && call.desc.startsWith("(I") && !mayBeSuper) {
            code.add(Opcodes.DUP).add(Opcodes.ILOAD, slotOf(0)).charge("noteRoom", OBJECT + "I");
        }
        if (!isOfJdk() || !isReference(result)) {
            return code.list;
        }
        if (STREAM.matcher(result.getInternalName()).matches()) {
            if (!(hasReceiver && STREAM.matcher(owner).matches())) {
                code.pushMeter()
                        .callStatic(Charges.class, "counted", "(" + result + "L" + MeterCalls.METER + ";)" + result);
            }
        } else if (!is(LOOKS_UP) && !is(GROWS) && !call.name.matches("remove|delete.*|reverse")) {
            code.add(Opcodes.DUP).charge("copy", OBJECT);
        }
        return code.list;
    }

    private int slotOf(int parameter) {
        return freeSlot + 2 * parameter;
    }

    private boolean is(Pattern kind) {
        return kind.matcher(signature).matches();
    }

    private boolean isOfJdk() {
        return !owner.startsWith("org/cellcolony/");
    }

    private static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }
}
