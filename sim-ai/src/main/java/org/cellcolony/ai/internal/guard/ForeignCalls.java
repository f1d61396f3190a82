package org.cellcolony.ai.internal.guard;

import java.util.Arrays;
import java.util.regex.Pattern;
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
    private static final int SEARCH_STEPS = 100;

    /** Of this library, the methods that search the world or run a policy. */
    private static final Pattern SEARCHES = Pattern.compile(".*Within|canReach|wallDistance|decide.*|champion");

    /** They take no time that grows with a size, and hand out what exists or a small view of it. */
    private static final Pattern LOOKS_UP =
            Pattern.compile("get(OrDefault|Key|Value|First|Last|Class|As.*)?|set(Value|CharAt)?|size|isEmpty|length"
                    + "|charAt|hasNext|next.*|previous.*|peek.*|poll.*|pop|element|remove(First|Last)|containsKey|(first|last|floor|ceiling|higher|lower)(Key|Entry)?"
                    + "|requireNonNull.*|.*Value|ordinal|name|apply.*|test|accept|compare|orElse.*|i[sf]Present|(list)?[iI]terator|keySet|values|entrySet"
                    + "|stream|subList|unmodifiable.*|binarySearch|swap");

    /** They add their arguments to the receiver, without going through it. */
    private static final Pattern GROWS =
            Pattern.compile("<init>|add.*|put.*|offer.*|push|append.*|insert|merge|compute.*|print.*");

    /** Each of their ints says how large something is to be. */
    private static final Pattern RESERVES = Pattern.compile("java/util/BitSet\\.(set|flip)"
            + "|java/(util/.*(List|Vector|Deque|Queue|Set|Map)|lang/StringBu.*)\\.(<init>|new.*)"
            + "|.*\\.(repeat|indent|nCopies|copyOf|setLength|setSize|ensureCapacity)");

    /** They go through no more than what they return. */
    private static final Pattern CUTS = Pattern.compile("substring|subSequence|copyOf(Range)?");

    private static final Pattern STREAM = Pattern.compile("java/util/stream/(Int|Long|Double)?Stream");

    private final MethodInsnNode call;
    private final String owner;
    private final Type[] parameters;
    private final boolean hasReceiver;
    private final int meterSlot;

    /** Takes the class that the method comes from, which the instruction may not name. */
    ForeignCalls(MethodInsnNode call, String owner, int meterSlot) {
        this.call = call;
        this.owner = owner;
        this.meterSlot = meterSlot;
        parameters = Type.getArgumentTypes(call.desc);
        hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
    }

    int fixedSteps() {
        return !isOfJdk() && is(SEARCHES) ? SEARCH_STEPS : 0;
    }

    /** The arguments are put aside, from the free slot on, to be charged for. */
    InsnList before(int freeSlot) {
        MeterCalls code = new MeterCalls(meterSlot);
        boolean reserves = RESERVES.matcher(owner + "." + call.name).matches();
        if (!isOfJdk() || (is(LOOKS_UP) && !reserves)) {
            return code.list;
        }
        int[] slots = new int[parameters.length];
        Arrays.setAll(slots, index -> freeSlot + 2 * index);
        for (int index = parameters.length - 1; index >= 0; index--) {
            code.add(parameters[index].getOpcode(Opcodes.ISTORE), slots[index]);
        }
        if (hasReceiver && !is(GROWS) && !is(CUTS) && !is(LOOKS_UP)) {
            code.add(Opcodes.DUP).charge(call.name.matches("contains|remove") ? "search" : "read", OBJECT);
        }
        for (int index = 0; index < parameters.length; index++) {
            chargeArgument(code, index, slots[index], reserves);
        }
        if (is(GROWS) && hasReceiver) {
            code.allocate(Charges.OBJECT_BYTES);
        }
        for (int index = 0; index < parameters.length; index++) {
            code.add(parameters[index].getOpcode(Opcodes.ILOAD), slots[index]);
        }
        return code.list;
    }

    private void chargeArgument(MeterCalls code, int index, int slot, boolean reserves) {
        Type type = parameters[index];
        if (call.name.equals("arraycopy")) {
            if (index == parameters.length - 1) {
                code.add(Opcodes.ILOAD, slot).charge("readElements", "I");
            }
        } else if (reserves && type.getSort() == Type.INT) {
            code.add(hasReceiver ? Opcodes.DUP : Opcodes.ACONST_NULL)
                    .add(Opcodes.ILOAD, slot)
                    .charge("reserve", OBJECT + "I");
        } else if (isReference(type) && !is(CUTS) && !isMerelyKept(type)) {
            code.add(Opcodes.ALOAD, slot).charge(is(GROWS) ? "copy" : "read", OBJECT);
        }
    }

    /** An element or a key, as opposed to an object that becomes text. */
    private boolean isMerelyKept(Type type) {
        return type.getDescriptor().equals(OBJECT) && !call.name.matches("append|insert|print.*");
    }

    InsnList after() {
        MeterCalls code = new MeterCalls(meterSlot);
        Type result = Type.getReturnType(call.desc);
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

    private boolean is(Pattern kind) {
        return kind.matcher(call.name).matches();
    }

    private boolean isOfJdk() {
        return !owner.startsWith("org/cellcolony/");
    }

    private static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }
}
