package dev.voxwend.cli.options;

import dev.voxwend.cli.support.InputCase;
import dev.voxwend.grid.Axis;
import dev.voxwend.move.Movement;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/** The ways of Minecraft's creatures. This comes before the other options of movement, which may then adjust it. */
final class MobOption extends OptionGroup {
    private final Option<Mob> named = option(
            "--mob",
            "NAME",
            Mob::named,
            "Move as a Minecraft player, villager, zombie, spider, cow, horse, bee or other mob.");

    MobOption() {
        super("Worlds");
    }

    @Override
    public Movement movement(Movement own, InputCase read) {
        if (!named.isGiven()) {
            return own;
        }
        Mob mob = named.get();
        Movement movement = own.withNeighbours(26)
                .withAgent(mob.width, mob.height, mob.width)
                .withSwimming(mob.can(Skill.SWIM))
                .withDoors(mob.can(Skill.OPEN_DOORS));
        return mob.can(Skill.FLY) ? movement : movement.withWalking(Axis.Y, 1, 3);
    }

    private enum Skill {
        SWIM,
        OPEN_DOORS,
        FLY
    }

    /** Sizes are the game's hitboxes, rounded up to whole blocks. */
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
            throw new IllegalArgumentException(
                    "expected one of " + Arrays.toString(values()).toLowerCase(Locale.ROOT) + ", not '" + name + "'");
        }

        private boolean can(Skill skill) {
            return skills.contains(skill);
        }
    }
}
