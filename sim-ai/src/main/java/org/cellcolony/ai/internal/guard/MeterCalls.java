package org.cellcolony.ai.internal.guard;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Builds a run of instructions that call the {@link Meter} or {@link Charges}. The method has its meter in a local variable. */
final class MeterCalls {
    static final String METER = Type.getInternalName(Meter.class);

    final InsnList list = new InsnList();
    private final int meterSlot;

    MeterCalls(int meterSlot) {
        this.meterSlot = meterSlot;
    }

    MeterCalls add(int opcode) {
        list.add(new InsnNode(opcode));
        return this;
    }

    MeterCalls add(int opcode, int slot) {
        list.add(new VarInsnNode(opcode, slot));
        return this;
    }

    MeterCalls push(Number constant) {
        list.add(new LdcInsnNode(constant));
        return this;
    }

    MeterCalls pushMeter() {
        return add(Opcodes.ALOAD, meterSlot);
    }

    /** Calls a method of the meter, which is on the stack under the arguments. */
    MeterCalls callMeter(String name, String descriptor) {
        list.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, METER, name, descriptor));
        return this;
    }

    MeterCalls callStatic(Class<?> owner, String name, String descriptor) {
        list.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor));
        return this;
    }

    /** Calls one of the {@link Charges} with the values on the stack, whose descriptors these are. */
    MeterCalls charge(String name, String values) {
        return pushMeter().callStatic(Charges.class, name, "(" + values + "L" + METER + ";)V");
    }

    MeterCalls allocate(long bytes) {
        return pushMeter().push(bytes).callMeter("allocate", "(J)V");
    }
}
