package dev.voxwend.volumes.nifti;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.voxwend.volumes.common.LengthUnits;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What our writer says in the header's {@code descrip} because no other field can hold it, so that our reader gives back
 * the input's own coordinates.
 *
 * @param spaceless whether the axes have no anatomical meaning, and were only mirrored into RAS for ITK's sake
 * @param unit a unit that {@code xyzt_units} does not name, or nothing
 */
record NiftiNote(boolean spaceless, String unit) {
    static final int LENGTH = 80;

    private static final String SPACELESS = " no anatomical space;";
    private static final Pattern TEXT = Pattern.compile("Voxwend:(" + SPACELESS + ")?(?: lengths in ([ -:<-~]+);)?");

    static NiftiNote parse(String descrip) {
        Matcher note = TEXT.matcher(descrip);
        return note.lookingAt()
                ? new NiftiNote(note.group(1) != null, note.group(2) == null ? "" : LengthUnits.symbol(note.group(2)))
                : new NiftiNote(false, "");
    }

    byte[] bytes() {
        String text =
                (spaceless ? SPACELESS : "") + (unit.isEmpty() ? "" : " lengths in " + LengthUnits.inAscii(unit) + ";");
        return Arrays.copyOf((text.isEmpty() ? "" : "Voxwend:" + text).getBytes(US_ASCII), LENGTH - 1);
    }
}
