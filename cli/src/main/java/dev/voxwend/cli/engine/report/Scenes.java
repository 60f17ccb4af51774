package dev.voxwend.cli.engine.report;

import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.viewer.Scene;
import dev.voxwend.viewer.SceneTooLargeException;
import dev.voxwend.viewer.Viewer;
import java.util.Optional;

/** Tells the viewer what the command line knows of a case. */
public final class Scenes {
    /** A Minecraft file of more cells than this is a world, nearly all of which is rock and sky far from any route. */
    private static final long LARGEST_BUILDING = 1_000_000;

    private Scenes() {}

    /** Returns the scene of a case, which is posed as this problem. */
    public static Scene of(InputCase read, Problem posed) {
        Scene scene = Scene.of(posed).caseNumber((int) read.number());
        read.clearance().ifPresent(scene::margins);
        switch (read.format()) {
            case "tiff", "image" -> scene.stackOfPictures();
            case "vox" -> scene.rightHanded();
            case "minecraft" -> scene.rightHanded().up(read.movement().up().orElse(Axis.Y));
            default -> {}
        }
        if (read.isMinecraft() && read.grid().bounds().cellCount() > LARGEST_BUILDING) {
            scene.aroundRoutes();
        }
        return scene.centrelines(route -> read.centreline(Optional.of(route)));
    }

    /** Adds a scene to a page, and blames the user if the page cannot take it. */
    public static Viewer add(Scene scene, String place, Viewer viewer) {
        try {
            return viewer.add(scene);
        } catch (SceneTooLargeException e) {
            Box part = e.fittingCrop();
            throw new UsageException(place + ": " + e.getMessage() + "; 'view' can show a part, such as --crop "
                    + part.min() + ":" + part.max());
        } catch (IllegalArgumentException e) {
            throw new UsageException(place + ": " + e.getMessage());
        }
    }
}
