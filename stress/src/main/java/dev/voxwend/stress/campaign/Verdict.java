package dev.voxwend.stress.campaign;

/** What a judge would say of one run. */
public enum Verdict {
    ACCEPTED("Accepted"),
    WRONG_ANSWER("Wrong answer"),
    CRASH("Crash"),
    TIME_OUT("Time-out"),
    ENDLESS_OUTPUT("Endless output");

    private final String title;

    Verdict(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }
}
