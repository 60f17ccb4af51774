package dev.voxwend.stress.campaign;

import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The source of the right answers: a judge's own rules, or the user's reference program. */
@FunctionalInterface
public interface AnswerKey<C> {
    /** Compares a program's output, as lines without trailing blanks, with the right one. */
    Marking mark(List<C> cases, byte[] input, List<String> output) throws IOException;

    /** Returns the program that works out the answers, if there is one. It is not run when its answers are not needed. */
    default Optional<Program> program() {
        return Optional.empty();
    }

    /** Returns the length of the right output if that is known beforehand, and otherwise 0. */
    default long answerLength(List<C> cases) {
        return 0;
    }

    /** Returns whether the expected output may be only one of several that are right. */
    default boolean hasSeveralAnswers() {
        return false;
    }

    /** Returns words to follow "Route" that show how the answer to a case comes about, if that is known. */
    default Optional<String> route(C each) {
        return Optional.empty();
    }
}
