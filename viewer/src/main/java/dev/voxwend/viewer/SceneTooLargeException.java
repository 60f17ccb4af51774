package dev.voxwend.viewer;

import dev.voxwend.grid.Box;

/** A scene has more cells or faces than a browser can show. A {@linkplain Scene#crop crop} cures it. */
public final class SceneTooLargeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient Box fittingCrop;

    SceneTooLargeException(String message, Box fittingCrop) {
        super(message);
        this.fittingCrop = fittingCrop;
    }

    /** Returns a part that is small enough, around the first start. */
    public Box fittingCrop() {
        return fittingCrop;
    }
}
