package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** Reads a file that is one tree of tags. Its keys say which kind of schematic it is, whatever its name. */
final class Schematics {
    private static final int MOST_MEGABYTES = 512;

    /** A compound with no name or a short one, and then the type, the name's length and the name of its first tag. */
    private static final Pattern TAGS =
            Pattern.compile("\n\0(\0|[\1-\100][ -~]{1,64})[\1-\14]\0[\1-\100][ -~]", Pattern.DOTALL);

    /** The Bedrock Edition writes a name's length with its low byte first. */
    private static final String BEDROCK_STRUCTURE = "\n\0\0\3\16\0format_version";

    private Schematics() {}

    static boolean begins(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        return TAGS.matcher(text).lookingAt() || text.startsWith(BEDROCK_STRUCTURE);
    }

    static Problem read(Source source, BlockTable table) throws IOException {
        try {
            if (new String(source.head(), StandardCharsets.ISO_8859_1).startsWith(BEDROCK_STRUCTURE)) {
                throw new FormatException("it is the Bedrock Edition's; only the Java Edition's files can be read");
            }
            return building(Nbt.read(source.stream(), MOST_MEGABYTES), table).toProblem();
        } catch (FormatException fault) {
            throw fault.source().isEmpty()
                    ? new FormatException(source.name(), "cannot read the schematic: " + fault.getMessage())
                    : fault;
        }
    }

    private static Building building(CompoundBinaryTag root, BlockTable table) throws FormatException {
        if (root.get("Regions") != null) {
            return Litematic.read(root, table);
        }
        if (root.get("size") != null && root.get("blocks") != null) {
            return Structure.read(root, table);
        }
        // Sponge's version 3 puts its compound inside the root.
        CompoundBinaryTag schematic = root.getCompound("Schematic", root);
        if (schematic.get("Blocks") instanceof ByteArrayBinaryTag) {
            throw new FormatException("it is MCEdit's kind, from before Minecraft 1.13; save it again as a .schem");
        }
        if (schematic.get("Width") != null) {
            return SpongeSchematic.read(schematic, table);
        }
        throw new FormatException(
                root.get("Data") instanceof CompoundBinaryTag
                        ? "a level.dat holds no blocks; give the folder that it is in"
                        : "it holds no blocks, as a .schem, a .litematic or a structure's .nbt does");
    }
}
