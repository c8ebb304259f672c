package org.riscv.intrinsics.api;

import org.junit.runners.BlockJUnit4ClassRunner;
import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.InitializationError;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;

/** A test that is part of {@code rvi test --long} only. Its class runs with {@link Runner}. */
@Retention(RetentionPolicy.RUNTIME)
public @interface LongRun {
    /** Leaves such tests out of the usual run. */
    final class Runner extends BlockJUnit4ClassRunner {
        public Runner(Class<?> tests) throws InitializationError {
            super(tests);
        }

        @Override
        protected List<FrameworkMethod> getChildren() {
            return super.getChildren().stream()
                    .filter(test -> Matrix.LONG || test.getAnnotation(LongRun.class) == null)
                    .toList();
        }
    }
}
