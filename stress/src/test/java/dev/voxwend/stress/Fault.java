package dev.voxwend.stress;

import dev.voxwend.stress.run.Program;
import java.util.List;

/** The mistakes that {@link Contestant} can make, each with the formats in which it shows. */
enum Fault {
    NONE(),
    NO_EAST("poj", "hdu", "hdu1253", "hdu2102"),
    NO_WEST("poj", "hdu", "hdu1253", "hdu2102"),
    NO_SOUTH("poj", "hdu", "hdu1253", "hdu2102"),
    NO_NORTH("poj", "hdu", "hdu1253", "hdu2102"),
    NO_UP("poj", "hdu", "hdu1253"),
    NO_DOWN("poj", "hdu", "hdu1253"),
    ROW_AND_COLUMN_SWAPPED("hdu"),
    MARKS_KEPT("poj", "hdu", "hdu1253"),
    QUEUE_KEPT("poj", "hdu", "hdu1253"),
    FIRST_ROUTE_OF_DFS("poj", "hdu", "hdu1253"),
    MARKED_ON_LEAVING("poj", "hdu", "hdu1253"),
    MARKED_ON_LEAVING_BUT_SKIPPED("poj", "hdu", "hdu1253"),
    QUEUE_A_LITTLE_SHORT("poj", "hdu", "hdu1253"),
    ONE_COLUMN_SHORT("poj", "hdu", "hdu1253"),
    ONE_ROW_SHORT("poj", "hdu", "hdu1253"),
    ONE_LEVEL_SHORT("poj", "hdu", "hdu1253"),
    COUNTER_OF_SEVEN_BITS("hdu"),
    COUNTER_OF_NINE_BITS("poj", "hdu1253"),
    COUNTER_OF_TWELVE_BITS("poj"),
    COUNTER_OF_EIGHT_BITS("poj", "hdu", "hdu1253"),
    COUNTER_OF_THIRTEEN_BITS("poj"),
    INFINITY_IS_9999("poj"),
    INFINITY_IS_1000("poj", "hdu1253"),
    RING_QUEUE_SIZED_ON_AN_OPEN_GRID("poj", "hdu", "hdu1253"),
    QUEUE_NEVER_REWOUND("poj", "hdu", "hdu1253"),
    WALL_ON_START_HONOURED("hdu1253"),
    ROOM_FOR_999_CASES("poj", "hdu1253"),
    ROOM_FOR_99_CASES("poj", "hdu", "hdu1253"),
    START_IS_NEVER_THE_TARGET("hdu", "hdu1253"),
    NO_ROUTE_MISSPELT("poj", "hdu", "hdu1253"),
    ONE_MINUTE_IN_THE_SINGULAR("poj"),
    LIMIT_EXCLUDED("hdu1253", "hdu2102"),
    LIMIT_ONE_OVER("hdu1253", "hdu2102"),
    PORTAL_MAY_BE_PASSED("hdu2102"),
    PORTAL_TAKES_A_STEP("hdu2102"),
    NO_PORTAL_LEADS_BACK("hdu2102"),
    LANDS_IN_A_WALL("hdu2102"),
    LANDS_IN_A_PORTAL("hdu2102"),
    NEVER_LANDS_ON_THE_PRINCESS("hdu2102"),
    WALL_ON_EXIT_IGNORED("hdu1253");

    static final List<Fault> DIRECTIONS = List.of(NO_EAST, NO_WEST, NO_SOUTH, NO_NORTH, NO_UP, NO_DOWN);

    private final String formats;

    Fault(String... formats) {
        this.formats = String.join(" ", formats);
    }

    Program contestant(String format) {
        return format.equals("hdu2102") ? new PortalContestant(this) : new Contestant(format, this);
    }

    List<String> formats() {
        return formats.isEmpty() ? List.of() : List.of(formats.split(" "));
    }
}
