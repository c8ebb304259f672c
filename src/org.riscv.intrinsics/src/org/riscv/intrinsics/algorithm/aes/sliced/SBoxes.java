package org.riscv.intrinsics.algorithm.aes.sliced;

/**
 * The S-box and its inverse as circuits. The gates are those of Boyar, Peralta and Calik, which
 * NIST's circuit complexity project publishes as AES-SBOX-FWD-G113 and AES-SBOX-REV-G121.
 *
 * <p>Their XNOR gates are XORs here, which leaves out the S-box's constant: the round keys carry
 * it. The order is our own. It fits {@link Circuit#SLOTS} registers, and a gate seldom needs the
 * one before.
 */
final class SBoxes {
    private SBoxes() {}

    /** y = S(x) ^ 0x63. */
    static final class Forward {
        static final Circuit CIRCUIT =
                new Circuit(
                        """
                        t0=x4^x2       t1=x7^x1       t2=x6^x5       t3=t1^t0       t4=t2^x0
                        t5=x7^x4       t6=x3^t3       t7=t4^x1       t8=x7^x2       t9=t4^x4
                        t10=t6^x2      t11=t6^x6      t12=t7^t8      t13=t9&x0      t14=t10^x0
                        t15=t11^t5     t16=t3&t10     t17=t10^t2     t18=t12&t14    t19=t2^t15
                        t20=t5&t15     t21=t17^t15    t22=t7&t4      t23=t1&t19     t24=t18^t16
                        t25=t0&t21     t26=t13^t16    t27=t22^t23    t28=t8&t17     t29=t25^t20
                        t30=t24^t11    t31=t1^t19     t32=t28^t20    t33=t27^t29    t34=t4^x7
                        t35=t30^t29    t36=x0^t15     t37=t33^t31    t38=t34&t36    t39=x7^t19
                        t40=t26^t32    t41=t38^t23    t42=t17^t8     t43=t41^t32    t44=t40^t42
                        t45=t35&t37    t46=t43^t39    t47=t44^t45    t48=t37^t46    t49=t46^t45
                        t50=t35^t44    t51=t47&t48    t52=t50&t49    t53=t51^t46    t54=t52^t44
                        t55=t49^t53    t56=t37^t53    t57=t46&t55    t58=t54&t34    t59=t54^t53
                        t60=t49^t57    t61=t57^t56    t62=t59&t15    t63=t54&t60    t64=t53^t61
                        t65=t53&t9     t66=t61&t14    t67=t50^t63    t68=t64&t10    t69=t53&x0
                        t70=t61&t12    t71=t54^t67    t72=t67^t61    t73=t67&t4     t74=t67&t7
                        t75=t71&t19    t76=t72&t17    t77=t68^t69    t78=t59^t72    t79=t54&t36
                        t80=t75^t73    t81=t64&t3     t82=t78&t21    t83=t71&t1     t84=t75^t79
                        t85=t59&t5     t86=t82^t80    t87=t78&t0     t88=t77^t84    t89=t83^t77
                        t90=t72&t8     t91=t85^t87    t92=t66^t68    t93=t76^t89    t94=t70^t91
                        t95=t74^t91    t96=t86^t93    t97=t62^t86    t98=t81^t94    t99=t80^t92
                        t100=t95^t88   t101=t58^t96   t102=t85^t97   y7=t98^t97     t103=t94^t65
                        y4=t98^t99     t104=t101^t102 y0=t83^t100    y2=t103^t101   y1=t96^t100
                        y3=t88^y4      y5=t104^t90    y6=y4^t97
                        """);

        private Forward() {}
    }

    /** x = S(y) ^ 0x63. */
    static final class Inverse {
        static final Circuit CIRCUIT =
                new Circuit(
                        """
                        t0=x1^x0       t1=x6^x4       t2=x4^x3       t3=x7^x4       t4=x7^x5
                        t5=t1^t0       t6=x7^t1       t7=x0^t2       t8=x2^t4       t9=t5^t2
                        t10=x5^t5      t11=t3&t6      t12=t6^t7      t13=t1&t7      t14=t7^t10
                        t15=t3^t5      t16=t6^t8      t17=t5^t9      t18=t8^t10     t19=t1^t9
                        t20=t3^t1      t21=t15&t16    t22=t17^t18    t23=t5&t8      t24=t19&t14
                        t25=t20^t12    t26=t22^t21    t27=t19^t14    t28=t23^t21    t29=t9&t10
                        t30=t18^t12    t31=t27^t24    t32=t26^t11    t33=t28^t25    t34=t29^t24
                        t35=t17^t20    t36=t20&t12    t37=t17&t18    t38=t31^t13    t39=t35&t30
                        t40=t36^t37    t41=t39^t37    t42=t9^t10     t43=t34^t40    t44=t38^t41
                        t45=t32^t41    t46=t43^t42    t47=t33^t40    t48=t44&t45    t49=t44^t46
                        t50=t47^t48    t51=t47&t44    t52=t50&t49    t53=t49&t51    t54=t49^t48
                        t55=t46^t52    t56=t53^t54    t57=t45&t46    t58=t45^t47    t59=t46^t48
                        t60=t56&t6     t61=t56&t3     t62=t58^t48    t63=t59&t58    t64=t58&t57
                        t65=t55^t56    t66=t55&t8     t67=t47^t63    t68=t64^t62    t69=t65&t16
                        t70=t67^t55    t71=t68^t56    t72=t65&t15    t73=t67^t68    t74=t70&t18
                        t75=t70&t17    t76=t71&t12    t77=t70^t71    t78=t73&t19    t79=t60^t69
                        t80=t76^t74    t81=t68&t7     t82=t73&t14    t83=t61^t72    t84=t67&t9
                        t85=t71&t20    t86=t67&t10    t87=t55&t5     t88=t77&t35    t89=t77&t30
                        t90=t68&t1     t91=t81^t82    t92=t88^t75    t93=t66^t69    t94=t86^t82
                        t95=t90^t78    t96=t84^t78    t97=t83^t92    t98=t87^t72    t99=t89^t74
                        t100=t95^t92   t101=t94^t80   t102=t85^t75   t103=t91^t99   t104=t79^t99
                        t105=t93^t80   y0=t98^t102    t106=t96^t102  y7=t101^t100   t107=t104^t103
                        t108=t97^t106  t109=t105^y0   y2=y7^t107     y4=t105^t100   t110=t107^t108
                        t111=t104^t97  t112=y2^t109   y1=t103^t100   y5=t110^t109   y6=y4^t110
                        y3=t111^t112
                        """);

        private Inverse() {}
    }

    /**
     * The forward circuit for {@link Nibbles}, with the shifts into planes and back. It takes the
     * words in x0 and x1, and {@link Nibbles#LOW_BITS} in x2. It gives S(x) ^ 0x63 in y0 and y1,
     * and twice that in y3 and y4.
     *
     * <p>It is derived from NIST's aes-sbox-a32-ad7-g103. The mask goes on the four bits of the
     * inverse in GF(16), which clears the unused bits of all that follows. The order fits the
     * slots, and the gates run in pairs, of which the second never needs the first.
     */
    static final class OnNibbles {
        static final Circuit CIRCUIT =
                new Circuit(
                        """
                        t0=x1>3        t1=x0>3        t2=x0>2        t3=x1>2        t4=x1^t2
                        t5=x1>1        t6=t0^t2       t7=t5^x1       t8=t3^t1       t9=t7^t6
                        t10=t2^t8      t11=x0^t9      t12=x0>1       t13=t3^t5      t14=t12^t10
                        t15=t13^t11    t16=t14^t4     t17=t8^t11     t18=t14^t15    t19=x0&t10
                        t20=t7^t17     t21=t7&t15     t22=t20&t18    t23=t0^t16     t24=t21^t4
                        t25=t19^t22    t26=t23^t3     t27=t25^t6     t28=t13&t16    t29=t1^t27
                        t30=t28^t27    t31=t0&t26     t32=t17^t23    t33=t31^t22    t34=t24^t30
                        t35=t7^t16     t36=t9&t32     t37=t35&t11    t38=t36^t10    t39=t37^t30
                        t40=t14&t17    t41=t29^t38    t42=t40^t38    t43=t5&t23     t44=t33^t34
                        t45=t41^t43    t46=t42^t34    t47=t45&t39    t48=t44^t18    t49=t46^t47
                        t50=t48&t49    t51=t45^t49    t52=t47^t50    t53=t39^t50    t54=t51|t52
                        t55=t53&x2     t56=t48^t54    t57=t53^t51    t58=t55&t5     t59=t56&t57
                        t60=t55&t23    t61=t45^t59    t62=t56&x2     t63=t61&x2     t64=t53&t61
                        t65=t62&t11    t66=t51^t64    t67=t63^t55    t68=t66&x2     t69=t63^t62
                        t70=t67^t68    t71=t67&t0     t72=t70&t20    t73=t67&t26    t74=t70&t18
                        t75=t68&x0     t76=t70^t69    t77=t65^t74    t78=t76&t17    t79=t63&t16
                        t80=t69&t7     t81=t63&t13    t82=t69&t15    t83=t80^t78    t84=t68^t62
                        t85=t77^t82    t86=t83^t79    t87=t76&t14    t88=t75^t60    t89=t81^t77
                        t90=t62&t35    t91=t89^t86    t92=t90^t83    t93=t88^t58    t94=t91^t88
                        t95=t85^t73    t96=t92^t94    t97=t84&t9     t98=t96^t72    t99=t85^t87
                        t100=t71^t98   t101=t91^t98   t102=t100^t78  t103=t68&t10   t104=t99^t102
                        t105=t101^t103 t106=t84&t32   t107=t105<1    t108=t104^t74  t109=t93^t104
                        t110=t107^t86  t111=t109<1    t112=t108^t97  t113=t111^t96  t114=t110^t60
                        t115=t113^t106 t116=t114<1    t117=t115<1    t118=t95^t112  t119=t116^t94
                        t120=t102^t117 t121=t119^t112 t122=t112<3    t123=t120<1    t124=t118<3
                        y1=t120^t122   t125=t121<1    y0=t124^t119   t126=t125^t112 y4=t95^t123
                        y3=t126^t122
                        """);

        private OnNibbles() {}
    }
}
