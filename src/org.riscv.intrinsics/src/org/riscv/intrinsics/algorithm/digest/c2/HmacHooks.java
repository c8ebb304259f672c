package org.riscv.intrinsics.algorithm.digest.c2;

import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import org.objectweb.asm.Label;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.c2.Bytecode;
import org.riscv.intrinsics.c2.ClassRewriter;
import org.riscv.intrinsics.c2.Routes;

import java.lang.reflect.Modifier;
import java.util.function.Consumer;

/**
 * What the JDK's HMAC gains. A class can't get a field in a running JVM, so the saved states live
 * in a stand-in for its digest.
 *
 * <pre>
 * // at the start of engineDoFinal
 * if (!(md instanceof StandIn ours)) md = StandIn.around(md, k_ipad, k_opad);
 * else if (!first &amp;&amp; (tag = ours.tag()) != null) { first = true; return tag; }
 *
 * // at the end of engineInit
 * if (md instanceof StandIn ours) md = ours.release();
 * </pre>
 */
final class HmacHooks {
    private static final String CLASS = "com.sun.crypto.provider.HmacCore";
    private static final String STAND_IN = "org.riscv.intrinsics.algorithm.digest.c2.boot.StandIn";
    private static final String TYPE = "Ljava/security/MessageDigest;";
    private static final JdkField DIGEST = new JdkField(CLASS, "md", TYPE);
    private static final JdkField INNER_PAD = new JdkField(CLASS, "k_ipad", "[B");
    private static final JdkField OUTER_PAD = new JdkField(CLASS, "k_opad", "[B");
    private static final JdkField IS_FRESH = new JdkField(CLASS, "first", "Z");
    private static final JdkMethod FINISH = new JdkMethod(CLASS, "byte[] engineDoFinal()");
    private static final JdkMethod INIT =
            new JdkMethod(
                    CLASS,
                    "void engineInit(java.security.Key key,"
                            + " java.security.spec.AlgorithmParameterSpec parameters)");

    private static boolean isAdded;

    private HmacHooks() {}

    /** Adds them unless another digest has. */
    static synchronized void require(Routes routes) throws Declined {
        if (isAdded) {
            return;
        }
        JdkObjects.expect(!Modifier.isFinal(DIGEST.find().getModifiers()), "HMAC");
        INNER_PAD.find();
        OUTER_PAD.find();
        IS_FRESH.find();
        FINISH.find();
        INIT.find();
        Routes.define(STAND_IN + "$Maker");
        Routes.define(STAND_IN);
        KeyedDigests.start();
        ClassRewriter hmac = routes.rewriterOf(CLASS);
        hmac.append(INIT, new Release());
        hmac.prepend(FINISH, new Finish());
        isAdded = true;
    }

    private static final class Finish implements Consumer<Bytecode> {
        @Override
        public void accept(Bytecode code) {
            Label done = new Label();
            Label plain = new Label();
            int digest = loadAndTest(code);
            int tag = code.newLocal();
            code.jump(IFEQ, plain).aload(0).field(GETFIELD, IS_FRESH).jump(IFNE, done);
            code.aload(digest)
                    .type(CHECKCAST, STAND_IN)
                    .invoke(INVOKEVIRTUAL, STAND_IN, "tag", "()[B");
            code.op(DUP).astore(tag).jump(IFNULL, done);
            code.aload(0).op(ICONST_1).field(PUTFIELD, IS_FRESH).aload(tag).op(ARETURN);
            code.bind(plain).aload(0).aload(digest);
            code.aload(0).field(GETFIELD, INNER_PAD).aload(0).field(GETFIELD, OUTER_PAD);
            code.invoke(INVOKESTATIC, STAND_IN, "around", "(" + TYPE + "[B[B)" + TYPE);
            code.field(PUTFIELD, DIGEST).bind(done);
        }
    }

    private static final class Release implements Consumer<Bytecode> {
        @Override
        public void accept(Bytecode code) {
            Label done = new Label();
            int digest = loadAndTest(code);
            code.jump(IFEQ, done).aload(0).aload(digest).type(CHECKCAST, STAND_IN);
            code.invoke(INVOKEVIRTUAL, STAND_IN, "release", "()" + TYPE);
            code.field(PUTFIELD, DIGEST).bind(done);
        }
    }

    /** Reads the digest once, into the local that it gives, and pushes whether it stands in. */
    private static int loadAndTest(Bytecode code) {
        int digest = code.newLocal();
        code.aload(0).field(GETFIELD, DIGEST).op(DUP).astore(digest).type(INSTANCEOF, STAND_IN);
        return digest;
    }
}
