package dev.voxwend.cli.engine.report;

import dev.voxwend.cli.support.Output;
import dev.voxwend.format.AnswerWriter;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Status;
import java.io.IOException;
import java.util.Optional;

/** The judge's own answer lines where the format has them, and otherwise a sentence. */
public record NativeReport(boolean withPath, boolean withFile, boolean userLimitsCost) implements AnswerReport {
    @Override
    public void write(Answer answer, Output out) throws IOException {
        Optional<String> judged = judgesWords(answer);
        if (judged.isPresent()) {
            out.print(judged.get() + "\n");
        } else {
            out.println((withFile ? answer.file() + ": " : "") + Sentences.describe(answer));
        }
        if (withPath && answer.route().isPresent()) {
            out.println(Sentences.cells(answer.route().get().cells(), " "));
        }
    }

    /** A judge may set a greatest cost, but would word any other early stop as if there were no route. It knows no segments, and no route that ends short of the goal. */
    private Optional<String> judgesWords(Answer answer) {
        Result result = answer.result();
        Optional<AnswerWriter> judge = answer.format().answerWriter();
        if (judge.isEmpty()
                || answer.isAnyAngle()
                || (result.status() != Status.FOUND && answer.route().isPresent())
                || (result.status() == Status.STOPPED
                        && (userLimitsCost || !result.reason().equals(Reason.MAX_COST)))) {
            return Optional.empty();
        }
        return judge.get().answer(answer.problem(), answer.query(), result);
    }
}
