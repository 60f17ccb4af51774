package dev.voxwend.cli.options;

import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.move.Link;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.List;

/** Steps between any two cells. */
final class LinkOptions extends OptionGroup {
    private final Option<Typed> links = option(
                    "--link",
                    "X,Y,Z:X,Y,Z[:COST]",
                    Typed::parse,
                    "A one-way step between two cells, which costs 1 by default; repeat for several.")
            .repeated();

    LinkOptions() {
        super("Moving");
    }

    @Override
    public Movement movement(Movement movement, InputCase read) {
        if (!links.isGiven()) {
            return movement;
        }
        List<Link> all = new ArrayList<>(movement.links());
        for (Typed link : links.all()) {
            String origin = read.place() + ": --link:";
            all.add(UsageException.ifRefused(
                    origin + " ",
                    () -> new Link(link.from().cellIn(read, origin), link.to().cellIn(read, origin), link.cost())));
        }
        return movement.withLinks(all);
    }

    record Typed(Position from, Position to, double cost) {
        static Typed parse(String text) {
            String[] parts = text.split(":", -1);
            if (parts.length != 2 && parts.length != 3) {
                throw new IllegalArgumentException(
                        "expected two cells and perhaps a cost, such as 0,0,0:9,9,9:2.5, not '" + text + "'");
            }
            double cost = parts.length == 2 ? 1 : Values.amount(parts[2]);
            return new Typed(Position.parse(parts[0]), Position.parse(parts[1]), cost);
        }
    }
}
