package dev.voxwend.cli.support;

import dev.voxwend.internal.text.SafeText;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;

/**
 * The process as a command sees it, so that a test can stand in for all of it.
 *
 * @param outIsScreen whether standard output is a terminal
 * @param errIsScreen whether standard error is a terminal
 */
public record Terminal(
        InputStream in,
        OutputStream out,
        PrintStream err,
        Map<String, String> environment,
        boolean outIsScreen,
        boolean errIsScreen) {
    /** Prints a message on standard error. It may quote a file, so nothing in it is left able to steer the terminal. */
    public void say(String message) {
        err.println(SafeText.of(message));
    }
}
