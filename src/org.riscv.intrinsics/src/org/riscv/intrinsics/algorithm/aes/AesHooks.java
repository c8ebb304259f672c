package org.riscv.intrinsics.algorithm.aes;

import static org.riscv.intrinsics.algorithm.aes.Aes.BLOCK_IN;
import static org.riscv.intrinsics.algorithm.aes.Aes.BLOCK_OUT;
import static org.riscv.intrinsics.algorithm.aes.Aes.CHAIN;
import static org.riscv.intrinsics.algorithm.aes.Aes.COUNTER;
import static org.riscv.intrinsics.algorithm.aes.Aes.IN;
import static org.riscv.intrinsics.algorithm.aes.Aes.KEY;
import static org.riscv.intrinsics.algorithm.aes.Aes.KEY_STREAM;
import static org.riscv.intrinsics.algorithm.aes.Aes.KEY_WORDS;
import static org.riscv.intrinsics.algorithm.aes.Aes.OUT;
import static org.riscv.intrinsics.algorithm.aes.Aes.USED;
import static org.riscv.intrinsics.binding.JdkMethod.THIS;
import static org.riscv.intrinsics.binding.Source.array;
import static org.riscv.intrinsics.binding.Source.arrayLength;
import static org.riscv.intrinsics.binding.Source.cell;
import static org.riscv.intrinsics.binding.Source.parameter;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.List;

/** How the JDK reaches AES. With any other cipher inside a mode, the mode's own loop runs. */
final class AesHooks {
    static final Flag FLAG = flag("UseAESIntrinsics");

    private static final Flag CTR_FLAG = flag("UseAESCTRIntrinsics");

    private final AesKeys keys;

    AesHooks(AesKeys keys) {
        this.keys = keys;
    }

    /** Those of every JDK. */
    static Intrinsic[] all() {
        List<Intrinsic> all = new ArrayList<>();
        for (AesKeys keys : AesKeys.values()) {
            all.addAll(new AesHooks(keys).intrinsics());
        }
        return all.toArray(new Intrinsic[0]);
    }

    private List<Intrinsic> intrinsics() {
        return List.of(
                block("aescrypt_encryptBlock", Aes.ENCRYPT_BLOCK, "implEncryptBlock"),
                block("aescrypt_decryptBlock", Aes.DECRYPT_BLOCK, "implDecryptBlock"),
                ecb("electronicCodeBook_encryptAESCrypt", Aes.ECB_ENCRYPT, "implECBEncrypt"),
                ecb("electronicCodeBook_decryptAESCrypt", Aes.ECB_DECRYPT, "implECBDecrypt"),
                cbc("cipherBlockChaining_encryptAESCrypt", Aes.CBC_ENCRYPT, "implEncrypt"),
                cbc("cipherBlockChaining_decryptAESCrypt", Aes.CBC_DECRYPT, "implDecrypt"),
                ctr());
    }

    private Intrinsic intrinsic(String group, Flag flag, Binding binding) {
        if (keys == AesKeys.OF_DIRECTION && AesMode.of(binding.contract()).decrypts()) {
            binding.converting(new ForwardSchedule());
        }
        return keys.confine(
                new Intrinsic("_" + binding.stub().orElseThrow(), group, flag, binding));
    }

    private Binding cut(Binding binding) {
        return keys.cutsInput() ? binding.cutByCallers() : binding;
    }

    private static Flag flag(String name) {
        return new Flag(name, List.of("UseAES"), List.of("UseAESIntrinsics", Flag.INLINE_NATIVES));
    }

    private Intrinsic block(String routine, Contract contract, String method) {
        String declaration = "void " + method + "(byte[] in, int inOff, byte[] out, int outOff)";
        Stub stub = new Stub(routine, BLOCK_IN, BLOCK_OUT, KEY).ownStubNeeds("UseZvkn");
        Binding binding =
                new Binding(contract, new JdkMethod(keys.cipher, declaration))
                        .pass(BLOCK_IN, range("in", "inOff"))
                        .pass(BLOCK_OUT, range("out", "outOff"))
                        .pass(KEY, array(THIS, keys.forward))
                        .pass(KEY_WORDS, arrayLength())
                        .through(stub);
        if (contract.equals(Aes.DECRYPT_BLOCK)) {
            binding.passIn(Aes.INVERSE, KEY, array(THIS, keys.inverse));
        }
        return intrinsic("aes", FLAG, binding);
    }

    private Intrinsic ecb(String routine, Contract contract, String method) {
        Binding binding =
                mode(contract, AesLayout.ECB, method)
                        .pass(LENGTH, parameter("len"))
                        .through(new Stub(routine, IN, OUT, KEY, LENGTH));
        return intrinsic("ecb", FLAG, binding);
    }

    private Intrinsic cbc(String routine, Contract contract, String method) {
        Binding binding =
                mode(contract, AesLayout.CBC, method)
                        .pass(CHAIN, array(THIS, AesLayout.CHAIN))
                        .pass(LENGTH, parameter("len"))
                        .through(new Stub(routine, IN, OUT, KEY, CHAIN, LENGTH));
        return intrinsic("cbc", FLAG, cut(binding));
    }

    Intrinsic ctr() {
        Stub stub =
                new Stub("counterMode_AESCrypt", IN, OUT, KEY, COUNTER, LENGTH, KEY_STREAM, USED);
        Binding binding =
                mode(Aes.CTR, AesLayout.CTR, "implCrypt")
                        .pass(COUNTER, array(THIS, AesLayout.COUNTER))
                        .pass(LENGTH, parameter("len"))
                        .pass(KEY_STREAM, array(THIS, AesLayout.KEY_STREAM))
                        .pass(USED, cell(THIS, AesLayout.USED))
                        .through(stub);
        return intrinsic("ctr", CTR_FLAG, cut(binding));
    }

    private Binding mode(Contract contract, String className, String method) {
        String declaration =
                "int " + method + "(byte[] in, int inOff, int len, byte[] out, int outOff)";
        return new Binding(contract, new JdkMethod(className, declaration))
                .pass(IN, range("in", "inOff"))
                .pass(OUT, range("out", "outOff"))
                .pass(KEY, array(THIS, AesLayout.EMBEDDED, keys.forward))
                .pass(KEY_WORDS, arrayLength())
                .checkedByCallers();
    }
}
