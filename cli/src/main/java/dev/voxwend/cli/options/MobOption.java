package dev.voxwend.cli.options;

import dev.voxwend.cli.support.InputCase;
import dev.voxwend.grid.Axis;
import dev.voxwend.minecraft.Minecraft;
import dev.voxwend.move.Movement;

/** The ways of Minecraft's creatures. This comes before the other options of movement, which may then adjust it. */
final class MobOption extends OptionGroup {
    private final Option<Movement> mob = option(
            "--mob",
            "NAME",
            name -> Minecraft.mob(name),
            "Move as a Minecraft villager, zombie, spider, cow, horse, bee or other mob. Default in Minecraft: player.");

    MobOption() {
        super("Worlds");
    }

    @Override
    public Movement movement(Movement own, InputCase read) {
        if (!mob.isGiven()) {
            return own;
        }
        // The mob says how to move, and the file what there is to move through.
        return mob.get()
                .withLegend(own.legend())
                .withLinks(own.links())
                .withCorners(own.corners())
                .withSpacing(own.spacing(Axis.X), own.spacing(Axis.Y), own.spacing(Axis.Z));
    }
}
