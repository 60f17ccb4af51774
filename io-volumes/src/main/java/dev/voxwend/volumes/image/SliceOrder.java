package dev.voxwend.volumes.image;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.volumes.common.EveryPage;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the slices of a folder, and puts them in natural order: 2 before 10. */
final class SliceOrder {
    private static final Pattern SLICE = Pattern.compile("(?is)(.*/)?[^./][^/]*\\.(png|p[bgpn]m|bmp|tiff?)(\\.gz)?");
    private static final Pattern JPEG = Pattern.compile("(?is)(.*/)?[^./][^/]*\\.jpe?g");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern NUMBER_OR_CHARACTER = Pattern.compile("(?s)\\d+|.");

    private SliceOrder() {}

    static boolean isSlice(String name) {
        return SLICE.matcher(name).matches();
    }

    static boolean isJpeg(String name) {
        return JPEG.matcher(name).matches();
    }

    static FormatException refusalOfJpeg(String source) {
        return new FormatException(
                source,
                "a stack of JPEG is not read, as its grey levels depend on the decoder; convert the slices to PNG");
    }

    static List<String> of(Source folder, ReadOptions options) throws IOException {
        List<String> names = folder.fileNames().stream()
                .filter(SliceOrder::isSlice)
                .sorted(SliceOrder::compare)
                .toList();
        // Whichever kind is fewer is taken for previews.
        if (folder.fileNames().stream().filter(SliceOrder::isJpeg).count() > names.size()) {
            throw refusalOfJpeg(folder.name());
        }
        if (names.isEmpty()) {
            throw new FormatException(folder.name(), "the folder has no PNG, PGM, BMP or TIFF file");
        }
        int gaps = 0;
        String firstGap = "";
        for (int i = 1; i < names.size(); i++) {
            if (!follows(names.get(i - 1), names.get(i)) && gaps++ == 0) {
                firstGap = quoted(names.get(i - 1)) + " is followed by " + quoted(names.get(i));
            }
        }
        if (gaps > 0 && !EveryPage.isAskedFor(options)) {
            throw new FormatException(
                    folder.name(),
                    "the numbering of the slices has " + Wording.count(gaps, "gap") + ": " + firstGap
                            + "; put back what is missing, move away what is no slice, or " + EveryPage.ADVICE);
        }
        return names;
    }

    private static int compare(String a, String b) {
        Matcher left = NUMBER_OR_CHARACTER.matcher(a);
        Matcher right = NUMBER_OR_CHARACTER.matcher(b);
        while (left.find() && right.find()) {
            boolean numbers = NUMBER.matcher(left.group()).matches()
                    && NUMBER.matcher(right.group()).matches();
            int order = numbers
                    ? new BigInteger(left.group()).compareTo(new BigInteger(right.group()))
                    : left.group().compareToIgnoreCase(right.group());
            if (order != 0) {
                return order;
            }
        }
        int order =
                Integer.compare(withoutNumbers(a).length(), withoutNumbers(b).length());
        return order != 0 ? order : a.compareTo(b);
    }

    /** A name follows another if it is the same but for a number that has gone up by one. */
    private static boolean follows(String before, String after) {
        Matcher left = NUMBER.matcher(before);
        Matcher right = NUMBER.matcher(after);
        while (withoutNumbers(before).equalsIgnoreCase(withoutNumbers(after)) && left.find() && right.find()) {
            BigInteger rise = new BigInteger(right.group()).subtract(new BigInteger(left.group()));
            if (rise.signum() != 0) {
                return rise.equals(BigInteger.ONE);
            }
        }
        return false;
    }

    private static String withoutNumbers(String name) {
        return NUMBER.matcher(name).replaceAll("0");
    }

    private static String quoted(String path) {
        return Wording.quote(path.substring(path.lastIndexOf('/') + 1));
    }
}
