package org.riscv.intrinsics.algorithm.digest.c2;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.digest.c2.boot.StandIn;

import java.nio.ByteBuffer;
import java.security.DigestException;
import java.security.MessageDigest;
import java.security.ProviderException;

/**
 * An HMAC's digest that keeps its states after the two padded keys, as section 4 of RFC 2104
 * suggests. From a key's third message on, that saves two blocks of each.
 */
class KeyedDigest extends StandIn implements Cloneable {
    final MessageDigest own;
    final DigestFields fields;
    private final byte[] innerPad;
    private final byte[] outerPad;
    @Nullable States states;

    record States(Object inner, Object outer) {}

    KeyedDigest(MessageDigest own, DigestFields fields, byte[] innerPad, byte[] outerPad) {
        super(own);
        this.own = own;
        this.fields = fields;
        this.innerPad = innerPad;
        this.outerPad = outerPad;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // No caller's bytes may pass for a pad.
    public void update(byte[] input) {
        States known = states;
        if (known == null && input == innerPad) {
            known = absorbPads();
            states = known;
        }
        if (known != null && (input == innerPad || input == outerPad) && fields.count(own) <= 0) {
            own.reset();
            fields.restore(own, input == innerPad ? known.inner() : known.outer(), input.length);
        } else {
            own.update(input);
        }
    }

    /** In a digest of this thread's own, so that a race spoils no later message. */
    private States absorbPads() {
        try {
            MessageDigest spare = (MessageDigest) own.clone();
            // The JDK resets no digest that has counted no byte, which a torn copy may be.
            spare.update((byte) 0);
            spare.reset();
            return new States(stateAfter(spare, innerPad), stateAfter(spare, outerPad));
        } catch (CloneNotSupportedException e) {
            throw new ProviderException(e);
        }
    }

    private Object stateAfter(MessageDigest spare, byte[] pad) {
        spare.update(pad);
        Object state = fields.copyOfState(spare);
        spare.reset();
        return state;
    }

    @Override
    public MessageDigest release() {
        States known = states;
        if (known != null) {
            DigestFields.wipe(known.inner());
            DigestFields.wipe(known.outer());
        }
        return own;
    }

    /** A copy of the HMAC has pads of its own. */
    @Override
    public Object clone() throws CloneNotSupportedException {
        return own.clone();
    }

    @Override
    protected void engineUpdate(byte input) {
        own.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        own.update(input, offset, length);
    }

    @Override
    protected void engineUpdate(ByteBuffer input) {
        own.update(input);
    }

    @Override
    protected byte[] engineDigest() {
        return own.digest();
    }

    @Override
    protected int engineDigest(byte[] output, int offset, int length) throws DigestException {
        return own.digest(output, offset, length);
    }

    @Override
    protected int engineGetDigestLength() {
        return own.getDigestLength();
    }

    @Override
    protected void engineReset() {
        own.reset();
    }
}
