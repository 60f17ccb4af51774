package dev.voxwend.cli.options;

import com.google.common.base.Splitter;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.voxwend.cli.support.UsageException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which cases or queries to show, by their numbers from 1: those that the user listed, or else the first few. */
public final class Selection {
    private static final Pattern ITEM = Pattern.compile("0*([1-9]\\d{0,8})(?:(\\.\\.|-)0*([1-9]\\d{0,8})?)?");

    private final RangeSet<Integer> numbers = TreeRangeSet.create();
    private final String option;
    private final boolean given;
    private int highestNamed;

    public Selection(String option, @Nullable String list, int defaultCount) {
        this.option = option;
        this.given = list != null;
        if (list == null) {
            numbers.add(Range.closed(1, defaultCount));
        } else {
            Splitter.on(',').trimResults().split(list).forEach(this::add);
        }
    }

    public boolean isGiven() {
        return given;
    }

    public boolean contains(int number) {
        return numbers.contains(number);
    }

    public boolean hasAnyAfter(int number) {
        return numbers.intersects(Range.greaterThan(number));
    }

    /** Refuses a list with an item that begins past the last number there is. */
    public void requireWithin(int count, String place) {
        if (highestNamed > count) {
            throw new UsageException(place + ": " + option + " asks for number " + highestNamed + ", but there "
                    + (count == 1 ? "is" : "are") + " only " + count);
        }
    }

    private void add(String item) {
        Matcher parts = ITEM.matcher(item);
        if (!parts.matches()) {
            throw malformed(item);
        }
        int first = Integer.parseInt(parts.group(1));
        int unstated = parts.group(2) == null ? first : Integer.MAX_VALUE;
        int last = parts.group(3) == null ? unstated : Integer.parseInt(parts.group(3));
        if (last < first) {
            throw malformed(item);
        }
        numbers.add(Range.closed(first, last));
        highestNamed = Math.max(highestNamed, first);
    }

    private UsageException malformed(String item) {
        return new UsageException(
                option + " takes numbers from 1 and rising ranges, such as 3,10..20, not '" + item + "'");
    }
}
