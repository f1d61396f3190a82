package org.cellcolony.ai.internal.guard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.ObjectSizes;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Makes one method report to the {@link Meter}: its instructions, its allocations, its line, and how deep it is. */
final class MethodRewriter {
    /** The first letters of descriptors, from {@code Opcodes.T_BOOLEAN} on. */
    private static final String PRIMITIVES = "ZCFDBSIJ";

    /** What an object of the JDK is taken to have. */
    private static final int FOREIGN_FIELDS = 4;

    private final ClassesInUse classes;
    private final ClassNode type;
    private final MethodNode method;
    private final List<String> sites;

    // New local variables, after the method's own. Those from the free slot on live only between two instructions.
    private final int meterSlot;
    private final int markSlot;
    private final int freeSlot;

    /** Each place in the source gets its number by being added to the sites. */
    MethodRewriter(ClassesInUse classes, ClassNode type, MethodNode method, List<String> sites) {
        this.classes = classes;
        this.type = type;
        this.method = method;
        this.sites = sites;
        meterSlot = method.maxLocals;
        markSlot = meterSlot + 1;
        freeSlot = markSlot + 2;
    }

    void rewrite() {
        if (method.instructions.size() == 0) {
            return;
        }
        AbstractInsnNode[] original = method.instructions.toArray();
        countSteps(original);
        Stream.of(original).forEach(this::rewrite);
        divertHandlers();
        method.instructions.insert(code().callStatic(Meter.class, "ofThread", "()L" + MeterCalls.METER + ";")
                .add(Opcodes.ASTORE, meterSlot)
                .pushMeter()
                .callMeter("enter", "()J")
                .add(Opcodes.LSTORE, markSlot)
                .list);
    }

    /** A run of instructions ends at each label and jump, and is paid for as it starts. */
    private void countSteps(AbstractInsnNode[] original) {
        int line = 0;
        LdcInsnNode steps = null;
        for (AbstractInsnNode instruction : original) {
            if (instruction instanceof LineNumberNode start) {
                line = start.line;
            } else if (instruction instanceof LabelNode) {
                steps = null;
            } else if (instruction.getOpcode() >= 0) {
                steps = steps == null ? startRun(instruction, line) : steps;
                steps.cst = (Integer) steps.cst
                        + 1
                        + foreignCall(instruction).map(ForeignCalls::fixedSteps).orElse(0);
                steps = instruction instanceof JumpInsnNode ? null : steps;
            }
        }
    }

    /** Returns the count of steps, which is still to be filled in. */
    private LdcInsnNode startRun(AbstractInsnNode first, int line) {
        MeterCalls code = code().pushMeter().push(0);
        LdcInsnNode steps = (LdcInsnNode) code.list.getLast();
        code.push(sites.size()).callMeter("step", "(II)V");
        sites.add(ClassesInUse.placeOf(type, line));
        // A frame knows a new object by the label of its instruction, so nothing may come between the two.
        if (first.getOpcode() == Opcodes.NEW) {
            method.instructions.insert(first, code.list);
        } else {
            method.instructions.insertBefore(first, code.list);
        }
        return steps;
    }

    private void rewrite(AbstractInsnNode instruction) {
        InsnList all = method.instructions;
        int opcode = instruction.getOpcode();
        if (instruction instanceof FrameNode frame) {
            addLocals(frame);
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            all.insertBefore(
                    instruction, code().pushMeter().add(Opcodes.LLOAD, markSlot).callMeter("leave", "(J)V").list);
        } else if (instruction instanceof TypeInsnNode made && opcode == Opcodes.NEW) {
            int fields = classes.node(made.desc).map(own -> own.fields.size()).orElse(FOREIGN_FIELDS);
            all.insert(
                    instruction,
                    code().allocate(ObjectSizes.OBJECT_BYTES + (long) ObjectSizes.REFERENCE_BYTES * fields).list);
        } else if (opcode == Opcodes.ANEWARRAY) {
            all.insertBefore(instruction, chargeArray('L', 1));
        } else if (instruction instanceof IntInsnNode array && opcode == Opcodes.NEWARRAY) {
            all.insertBefore(instruction, chargeArray(PRIMITIVES.charAt(array.operand - Opcodes.T_BOOLEAN), 1));
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            all.insertBefore(instruction, chargeArray(array.desc.charAt(array.dims), array.dims));
        } else if (instruction instanceof InvokeDynamicInsnNode call
                && Type.getReturnType(call.desc).getSort() == Type.OBJECT) {
            all.insert(instruction, code().add(Opcodes.DUP).charge("copy", "Ljava/lang/Object;").list);
        } else if (instruction instanceof FieldInsnNode field && field.owner.equals("java/lang/System")) {
            all.insert(instruction, code().pushMeter().callMeter("output", "()Ljava/io/PrintStream;").list);
            all.remove(instruction);
        } else if (instruction instanceof MethodInsnNode call) {
            foreignCall(call).ifPresent(costs -> rewrite(call, costs));
        }
    }

    private void rewrite(MethodInsnNode call, ForeignCalls costs) {
        InsnList all = method.instructions;
        if ((call.name + call.desc).equals("printStackTrace()V")) {
            all.insert(call, code().charge("printStackTrace", "Ljava/lang/Throwable;").list);
            all.remove(call);
        } else {
            all.insertBefore(call, costs.before());
            all.insert(call, costs.after(method.name.equals("<init>") && call.owner.equals(type.superName)));
        }
    }

    private Optional<ForeignCalls> foreignCall(AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call)) {
            return Optional.empty();
        }
        return ClassesInUse.membersUsedBy(call)
                .flatMap(use -> classes.foreignOwnersOf(use).stream())
                .findFirst()
                .map(owner -> new ForeignCalls(call, owner, meterSlot, freeSlot));
    }

    /** The lengths are on the stack, the innermost on top, and stay there. */
    private InsnList chargeArray(char element, int dimensions) {
        MeterCalls code = code();
        for (int inner = 0; inner < dimensions; inner++) {
            code.add(Opcodes.ISTORE, freeSlot + inner);
        }
        code.push((long) ObjectSizes.bytesOf(element));
        for (int inner = 0; inner < dimensions; inner++) {
            code.add(Opcodes.ILOAD, freeSlot + inner).callStatic(Charges.class, "arrayBytes", "(JI)J");
        }
        code.charge("allocate", "J");
        for (int inner = dimensions - 1; inner >= 0; inner--) {
            code.add(Opcodes.ILOAD, freeSlot + inner);
        }
        return code.list;
    }

    private void addLocals(FrameNode frame) {
        List<Object> locals = new ArrayList<>(frame.local);
        int slots = locals.stream()
                .mapToInt(local -> local.equals(Opcodes.LONG) || local.equals(Opcodes.DOUBLE) ? 2 : 1)
                .sum();
        locals.addAll(Collections.nCopies(meterSlot - slots, Opcodes.TOP));
        locals.addAll(List.of(MeterCalls.METER, Opcodes.LONG));
        frame.local = locals;
    }

    /** The test goes at the method's end, since a handler may lie in its own range and would catch an overrun for ever. */
    private void divertHandlers() {
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            LabelNode diversion = new LabelNode();
            method.instructions.add(diversion);
            for (AbstractInsnNode next = block.handler; next.getOpcode() < 0; next = next.getNext()) {
                if (next instanceof FrameNode frame) {
                    method.instructions.add(new FrameNode(
                            Opcodes.F_NEW,
                            frame.local.size(),
                            frame.local.toArray(),
                            frame.stack.size(),
                            frame.stack.toArray()));
                }
            }
            method.instructions.add(code().add(Opcodes.DUP)
                    .pushMeter()
                    .add(Opcodes.LLOAD, markSlot)
                    .callStatic(Meter.class, "caught", "(Ljava/lang/Throwable;L" + MeterCalls.METER + ";J)V")
                    .list);
            method.instructions.add(new JumpInsnNode(Opcodes.GOTO, block.handler));
            block.handler = diversion;
        }
    }

    private MeterCalls code() {
        return new MeterCalls(meterSlot);
    }
}
