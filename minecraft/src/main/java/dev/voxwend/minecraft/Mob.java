package dev.voxwend.minecraft;

import static dev.voxwend.move.Ability.CLIMB_LADDERS;
import static dev.voxwend.move.Ability.OPEN_DOORS;
import static dev.voxwend.move.Ability.OPEN_GATES;
import static dev.voxwend.move.Ability.SWIM;
import static dev.voxwend.move.Ability.WADE;

import dev.voxwend.grid.Axis;
import dev.voxwend.move.Ability;
import dev.voxwend.move.Movement;
import java.util.Locale;
import java.util.Set;

/** The game's creatures: the width and height of each one's hitbox, in blocks, and what it can do. */
@SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
enum Mob {
    PLAYER(0.6, 1.8, Gait.WALKS, SWIM, OPEN_DOORS, OPEN_GATES, CLIMB_LADDERS),
    VILLAGER(0.6, 1.95, Gait.WALKS, SWIM, OPEN_DOORS),
    ZOMBIE(0.6, 1.95, Gait.WALKS, WADE),
    SKELETON(0.6, 1.99, Gait.WALKS, WADE),
    DROWNED(0.6, 1.95, Gait.STRIDES, SWIM),
    CREEPER(0.6, 1.7, Gait.WALKS, SWIM),
    SPIDER(1.4, 0.9, Gait.WALKS, SWIM),
    ENDERMAN(0.6, 2.9, Gait.STRIDES),
    IRON_GOLEM(1.4, 2.7, Gait.STRIDES, WADE),
    COW(0.9, 1.4, Gait.WALKS, SWIM),
    SHEEP(0.9, 1.3, Gait.WALKS, SWIM),
    PIG(0.9, 0.9, Gait.WALKS, SWIM),
    CHICKEN(0.4, 0.7, Gait.WALKS, SWIM),
    WOLF(0.6, 0.85, Gait.WALKS, SWIM),
    HORSE(1.4, 1.6, Gait.STRIDES, SWIM),
    BAT(0.5, 0.9, Gait.FLIES),
    BEE(0.7, 0.6, Gait.FLIES),
    GHAST(4, 4, Gait.FLIES);

    private static final int SIXTEENTHS = 16;

    /** A step is 0.6 of a block and a jump 1.252, which are rounded down to sixteenths. */
    private static final int STEP = 9;

    private static final int JUMP = 20;

    /** A longer fall does damage. */
    private static final int SAFE_DROP = 3;

    /** A door is 3 sixteenths thick. A body in the middle of the cell clears it if it is no wider than this. */
    private static final double SLIM = 10.0 / SIXTEENTHS;

    /** Air lasts 300 ticks, or 15 seconds, and a swimmer covers about two blocks a second. */
    private static final int BREATH_STEPS = 30;

    private final double width;
    private final double height;
    private final Gait gait;
    private final Set<Ability> abilities;

    Mob(double width, double height, Gait gait, Ability... abilities) {
        this.width = width;
        this.height = height;
        this.gait = gait;
        this.abilities = Set.of(abilities);
    }

    static Mob named(String name) {
        String id = BlockTypes.withoutNamespace(name.strip().toLowerCase(Locale.ROOT))
                .replace('-', '_');
        for (Mob mob : values()) {
            if (mob.id().equals(id)) {
                return mob;
            }
        }
        throw new IllegalArgumentException("expected one of " + Minecraft.mobs() + ", not '" + name + "'");
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Movement movement() {
        int columns = (int) Math.ceil(width);
        Movement movement = Movement.neighbours(26)
                .withLegend(BlockTypes.legend())
                .withAgent(columns, (int) Math.ceil(height), columns);
        for (Ability ability : Ability.values()) {
            movement = movement.withAbility(ability, abilities.contains(ability));
        }
        // The undead and the golem need no air, and of those only the drowned swims.
        if (abilities.contains(SWIM) && this != DROWNED) {
            movement = movement.withBreath(BREATH_STEPS);
        }
        if (gait == Gait.FLIES) {
            return movement;
        }
        return movement.withAbility(Ability.PASS_PANELS, width <= SLIM)
                .withAbility(Ability.LEAVE_HAZARDS, true)
                .withWalking(Axis.Y, 1, SAFE_DROP)
                .withHeights((int) Math.ceil(SIXTEENTHS * height), gait == Gait.STRIDES ? SIXTEENTHS : STEP, JUMP);
    }

    private enum Gait {
        WALKS,
        /** Steps up a whole block without a jump. */
        STRIDES,
        FLIES
    }
}
