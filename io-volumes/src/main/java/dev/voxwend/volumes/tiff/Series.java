package dev.voxwend.volumes.tiff;

import com.google.common.primitives.Ints;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.volumes.common.EveryPage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/**
 * The pages of one stack. A file may hold several, such as the positions of a microscope's stage.
 *
 * @param pages the levels in order
 * @param description what the file says of them
 */
record Series(List<ImageDirectory> pages, StackDescription description) {
    /** Returns the only series of a file, or the one that the user chose. */
    static Series choose(String name, SeekableInput input, ReadOptions options) throws IOException {
        List<ImageDirectory> all = ImageDirectory.readAll(input);
        List<ImageDirectory> pages = ImageDirectory.withoutPreviews(all);
        if (pages.isEmpty()) {
            throw input.fault("the file has no pages" + (all.isEmpty() ? "" : " besides previews"));
        }
        if (pages.size() < all.size()) {
            options.warn(name + ": pages marked as previews or masks are passed over: " + (all.size() - pages.size())
                    + " of " + all.size());
        }
        List<Series> found = listedByOme(all, pages);
        return pick(found.isEmpty() ? runsOf(pages) : found, input, options);
    }

    private static Series pick(List<Series> found, SeekableInput input, ReadOptions options) throws IOException {
        String holds = "the file holds " + found.size() + " series";
        if (EveryPage.isAskedFor(options)) {
            List<ImageDirectory> pages =
                    found.stream().flatMap(series -> series.pages.stream()).toList();
            return new Series(pages, found.get(0).description);
        }
        if (options.array().isPresent()) {
            Integer number = Ints.tryParse(options.array().get());
            if (number == null || number < 1 || number > found.size()) {
                throw input.fault(holds + ", so --array must be " + (found.size() == 1 ? "1" : "1 to " + found.size())
                        + ", not " + Wording.quote(options.array().get()));
            }
            return found.get(number - 1);
        }
        if (found.size() > 1) {
            ImageDirectory first = found.get(0).pages.get(0);
            ImageDirectory second = found.get(1).pages.get(0);
            String why =
                    second.describe().equals(first.describe()) ? "" : ": " + second.name + " " + second.unlike(first);
            boolean slices = why.isEmpty() && found.stream().allMatch(series -> series.description.images() == 1);
            throw input.fault(holds + why + "; choose one with --array, from 1 to " + found.size()
                    + (slices ? ", or " + EveryPage.ADVICE : ""));
        }
        return found.get(0);
    }

    private static List<Series> listedByOme(List<ImageDirectory> all, List<ImageDirectory> pages) throws IOException {
        String text = pages.get(0).text(TiffTag.IMAGE_DESCRIPTION);
        if (!text.contains("<OME") || text.startsWith("ImageJ=")) {
            return List.of();
        }
        List<OmeImage> images;
        try {
            images = OmeImage.parse(text);
        } catch (XMLStreamException damage) {
            throw pages.get(0).fault("has an OME description that is not well-formed XML");
        }
        List<Series> found = new ArrayList<>();
        int next = 0;
        for (OmeImage image : images) {
            List<ImageDirectory> own =
                    image.pages(next, all.size()).stream().map(all::get).toList();
            if (images.size() == 1 && own.size() != pages.size()) {
                own = pages;
            } else if (own.isEmpty()) {
                throw pages.get(0).fault("describes a series " + (found.size() + 1) + " whose pages the file lacks");
            }
            found.add(new Series(own, image.description()));
            next += own.size();
        }
        return found;
    }

    private static List<Series> runsOf(List<ImageDirectory> pages) throws IOException {
        List<Series> found = new ArrayList<>();
        for (ImageDirectory page : pages) {
            if (found.isEmpty() || found.get(found.size() - 1).endsBefore(page)) {
                found.add(new Series(new ArrayList<>(), StackDescription.of(page)));
            }
            found.get(found.size() - 1).pages.add(page);
        }
        return found;
    }

    /**
     * A series ends where the pages change, or where tifffile began another array. Arrays of one page each are a stack
     * that was saved slice by slice.
     */
    private boolean endsBefore(ImageDirectory page) throws IOException {
        if (!page.describe().equals(pages.get(0).describe())) {
            return true;
        }
        if (!description.hasShape() || (pages.size() < description.images() && !description.mayHaveOneDirectory())) {
            return false;
        }
        StackDescription next = StackDescription.of(page);
        return next.hasShape() && (description.images() > 1 || next.images() > 1);
    }
}
