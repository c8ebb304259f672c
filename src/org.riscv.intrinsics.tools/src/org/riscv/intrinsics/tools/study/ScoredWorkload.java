package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.report.data.Score;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Something that runs on a JVM and gives scores. */
interface ScoredWorkload {
    /** The command of one run, which may keep files in its own folder. */
    Command command(Jvm jvm, Path folder) throws IOException;

    /** Reads the scores of a run that ended with status 0: by default, its "Score on" lines. */
    default List<Score> scores(Path folder) throws IOException, InvalidRunException {
        return RunLog.scores(folder);
    }
}
