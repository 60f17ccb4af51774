package dev.voxwend.cli;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import dev.voxwend.internal.text.SafeText;
import java.io.PrintStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;

/** Starts logback only under {@code --verbose}, since it takes longer to start than a small file takes to solve. */
final class Logging {
    private static final String PROVIDER = "slf4j.provider";

    private Logging() {}

    /** Returns the tool's log, and sends what plugins log through slf4j the same way. */
    static Logger start(boolean verbose, PrintStream err) {
        if (verbose) {
            System.clearProperty(PROVIDER);
            return StandardError.attach(err);
        }
        System.setProperty(PROVIDER, "org.slf4j.helpers.NOP_FallbackServiceProvider");
        System.setProperty("slf4j.internal.verbosity", "WARN");
        return NOPLogger.NOP_LOGGER;
    }

    private static final class StandardError extends AppenderBase<ILoggingEvent> {
        private final PrintStream err;
        private final long began = System.currentTimeMillis();

        private StandardError(PrintStream err) {
            this.err = err;
        }

        static Logger attach(PrintStream err) {
            if (LoggerFactory.getILoggerFactory() instanceof LoggerContext logback) {
                logback.reset();
                StandardError appender = new StandardError(err);
                appender.setContext(logback);
                appender.start();
                logback.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
            }
            return LoggerFactory.getLogger("voxwend");
        }

        @Override
        protected void append(ILoggingEvent event) {
            err.printf(
                    "%5d ms %s: %s%n",
                    event.getTimeStamp() - began, event.getLoggerName(), SafeText.of(event.getFormattedMessage()));
            if (event.getThrowableProxy() != null) {
                err.print(SafeText.of(ThrowableProxyUtil.asString(event.getThrowableProxy())));
            }
        }
    }
}
