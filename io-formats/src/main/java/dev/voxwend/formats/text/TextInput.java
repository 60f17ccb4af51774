package dev.voxwend.formats.text;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.text.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads words and numbers leniently. Spaces, commas and semicolons all separate them. */
public final class TextInput extends TextCursor {
    private static final int BUFFER_BYTES = 1 << 16;
    static final int LONGEST_TEXT = 1024;
    private static final int MOST_DIGITS = 18;

    private final ReadOptions options;

    private TextInput(String name, InputStream stream, int capacity, ReadOptions options) {
        super(name, stream, capacity);
        this.options = options;
    }

    /** Reads bytes in memory. */
    static TextInput of(byte[] text) {
        return new TextInput("", new ByteArrayInputStream(text), 2 * LONGEST_TEXT, ReadOptions.defaults());
    }

    /**
     * Begins to read a source that is not empty, and passes any title with a warning. It waits for no more than the
     * first line of a case, so that someone who is typing is not kept waiting.
     *
     * @param keywords the words, in upper case, that the format can begin with; none if it begins with a number
     */
    public static TextInput open(Source source, ReadOptions options, String... keywords) throws IOException {
        byte[] head = source.head(lines -> Opening.of(lines, keywords).hasBegun());
        return open(source, Opening.of(head, keywords).titleLines(), options);
    }

    /** Begins to read a source that is not empty, and passes its title, of so many lines, with a warning. */
    public static TextInput open(Source source, int titleLines, ReadOptions options) throws IOException {
        source.requireText();
        TextInput input = new TextInput(source.name(), source.stream(), BUFFER_BYTES, options);
        for (int i = 0; i < titleLines && PastedSample.seekPastOpening(input); i++) {
            options.warn(input.here("passed over the title " + Wording.quote(input.peekLine())));
            input.skipLine();
        }
        if (!PastedSample.seekPastOpening(input)) {
            throw input.fault(1, 0, "the input is empty");
        }
        return input;
    }

    /**
     * Goes to where a case may begin, and returns whether anything is there. A closing code fence or a label such as
     * {@code Sample Output} ends the input, with a warning if any text is passed over.
     */
    public boolean seekCase() throws IOException {
        if (seekWord() && peek() >= '0' && peek() <= '9') {
            return true;
        }
        boolean fenced = false;
        while (seekWord() && PastedSample.isFence(this)) {
            fenced = true;
            skipLine();
        }
        if (seekWord() && (fenced || PastedSample.isOutputLabel(this))) {
            options.warn(here("passed over the rest of the input, from " + Wording.quote(peekLine()) + " on"));
            while (hasMore()) {
                skipLine();
            }
        }
        return seekWord();
    }

    /** Passes separators, and returns whether the line has another word. */
    public boolean hasWord() throws IOException {
        while (!atLineEnd()) {
            if (!isSeparator(peek())) {
                return true;
            }
            skip(1);
        }
        return false;
    }

    /** Passes separators and line ends, and returns whether the input has another word. */
    public boolean seekWord() throws IOException {
        while (hasMore()) {
            if (hasWord()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the word that begins here, which is empty at the end of a line. */
    public String peekWord() throws IOException {
        return text(wordLength());
    }

    /** Reads the word that begins here. */
    public String word() throws IOException {
        int length = wordLength();
        String word = text(length);
        skip(length);
        return word;
    }

    /** Returns the rest of the line, or the beginning of a very long one. */
    public String peekLine() throws IOException {
        int length = 0;
        while (length < LONGEST_TEXT && !isLineEnd(peek(length))) {
            length++;
        }
        return text(length).strip();
    }

    /** Reads a keyword in any case, wherever the next word is. */
    public void keyword(String keyword) throws IOException {
        if (!seekWord() || !peekWord().equalsIgnoreCase(keyword)) {
            throw expected(keyword);
        }
        skip(keyword.length());
    }

    /** Reads a whole number from this line. */
    public long number(String what) throws IOException {
        if (!hasWord()) {
            throw expected(what);
        }
        int sign = peek() == '-' || peek() == '+' ? 1 : 0;
        int length = sign;
        long value = 0;
        for (int c = peek(length); c >= '0' && c <= '9'; c = peek(++length)) {
            if (length - sign == MOST_DIGITS) {
                throw fault(what + " is past the size limit: " + Wording.quote(peekWord()));
            }
            value = value * 10 + c - '0';
        }
        if (length == sign || !endsWord(length)) {
            throw expected(what + " as a whole number");
        }
        boolean negative = peek() == '-';
        skip(length);
        return negative ? -value : value;
    }

    /** Reads a whole number from this line, and holds it to a range. */
    public long number(String what, long least, long most) throws IOException {
        hasWord();
        int column = column();
        long value = number(what);
        if (value < least || value > most) {
            String range = most == Long.MAX_VALUE ? least + " or more" : "from " + least + " to " + most;
            throw fault(line(), column, what + " must be " + range + ", not " + value);
        }
        return value;
    }

    /** Reads the length of a grid's side from this line. */
    public int side(String what, int least) throws IOException {
        hasWord();
        int column = column();
        long side = number(what, least, Long.MAX_VALUE);
        if (side > Grid.MAX_SIDE) {
            throw fault(line(), column, what + ", " + side + ", is past the size limit of " + Grid.MAX_SIDE);
        }
        return (int) side;
    }

    /** Starts a grid of the sides just read. */
    public GridBuilder grid(int sizeX, int sizeY, int sizeZ) throws FormatException {
        try {
            return Grid.builder(sizeX, sizeY, sizeZ);
        } catch (IllegalArgumentException tooLarge) {
            throw fault(line(), 0, String.valueOf(tooLarge.getMessage()));
        }
    }

    /** Reads a coordinate along a side of this length from this line. */
    public int coordinate(String what, int side) throws IOException {
        hasWord();
        int column = column();
        long value = number(what);
        if (value < 0 || value >= side) {
            throw fault(line(), column, what + ", " + value + ", is outside the grid; expected 0 to " + (side - 1));
        }
        return (int) value;
    }

    /** Reads {@code x y z} from this line. */
    public Cell cell(String role, int sizeX, int sizeY, int sizeZ) throws IOException {
        return new Cell(
                coordinate("the " + role + "'s x", sizeX),
                coordinate("the " + role + "'s y", sizeY),
                coordinate("the " + role + "'s z", sizeZ));
    }

    /** Makes sure that the line has no more. */
    public void endLine(String after) throws IOException {
        if (hasWord()) {
            throw expected("the end of the line after " + after);
        }
    }

    /** Returns the fault of finding something else here. */
    public FormatException expected(String what) throws IOException {
        if (hasWord()) {
            return fault("expected " + what + ", found " + Wording.quote(peekWord()));
        }
        FormatException early = fault("expected " + what + ", found the end of the line");
        return hasMore() ? early : cutOff(what);
    }

    private int wordLength() throws IOException {
        int length = 0;
        // A space is not looked for in the middle of a character.
        while (length < LONGEST_TEXT && (continuesCharacter(length) || !endsWord(length))) {
            length++;
        }
        return length;
    }

    private boolean continuesCharacter(int ahead) throws IOException {
        return ahead > 0 && peek(ahead - 1) >= 0x80 && (peek(ahead) & 0xC0) == 0x80;
    }

    boolean endsWord(int ahead) throws IOException {
        int c = peek(ahead);
        return isLineEnd(c) || isSeparator(c) || spaceLength(ahead) > 0;
    }

    private String text(int length) throws IOException {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) peek(i);
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static boolean isSeparator(int c) {
        return c == ',' || c == ';';
    }
}
