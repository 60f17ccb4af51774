package dev.voxwend.minecraft;

import dev.voxwend.grid.Axis;
import dev.voxwend.move.Movement;
import java.util.Locale;
import java.util.Set;

/** The game's creatures. Sizes are their hitboxes, rounded up to whole blocks. */
@SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
enum Mob {
    PLAYER(1, 2, Skill.SWIM, Skill.OPEN_DOORS),
    VILLAGER(1, 2, Skill.SWIM, Skill.OPEN_DOORS),
    ZOMBIE(1, 2),
    SKELETON(1, 2),
    DROWNED(1, 2, Skill.SWIM),
    CREEPER(1, 2, Skill.SWIM),
    SPIDER(2, 1, Skill.SWIM),
    ENDERMAN(1, 3),
    IRON_GOLEM(2, 3),
    COW(1, 2, Skill.SWIM),
    SHEEP(1, 2, Skill.SWIM),
    PIG(1, 1, Skill.SWIM),
    CHICKEN(1, 1, Skill.SWIM),
    WOLF(1, 1, Skill.SWIM),
    HORSE(2, 2, Skill.SWIM),
    BAT(1, 1, Skill.FLY),
    BEE(1, 1, Skill.FLY),
    GHAST(4, 4, Skill.FLY);

    private final int width;
    private final int height;
    private final Set<Skill> skills;

    Mob(int width, int height, Skill... skills) {
        this.width = width;
        this.height = height;
        this.skills = Set.of(skills);
    }

    static Mob named(String name) {
        for (Mob mob : values()) {
            if (mob.name().equalsIgnoreCase(name.replace("minecraft:", "").replace('-', '_'))) {
                return mob;
            }
        }
        throw new IllegalArgumentException("expected one of " + Minecraft.mobs() + ", not '" + name + "'");
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Movement movement() {
        Movement movement = Movement.neighbours(26)
                .withLegend(BlockTypes.legend())
                .withAgent(width, height, width)
                .withSwimming(skills.contains(Skill.SWIM))
                .withDoors(skills.contains(Skill.OPEN_DOORS));
        return skills.contains(Skill.FLY) ? movement : movement.withWalking(Axis.Y, 1, 3);
    }

    private enum Skill {
        SWIM,
        OPEN_DOORS,
        FLY
    }
}
