/** Minecraft's mobs and blocks for a live server, and the format of its saves. */
module dev.voxwend.minecraft {
    requires com.google.common;
    requires transitive dev.voxwend.core;
    requires net.kyori.adventure.nbt;
    requires net.kyori.examination.api;
    requires org.lz4.java;

    exports dev.voxwend.minecraft;

    provides dev.voxwend.format.FormatProvider with
            dev.voxwend.minecraft.MinecraftFormat;
}
