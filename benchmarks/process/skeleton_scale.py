"""Time and peak memory of `voxwend skeleton` as the volume grows. Usage: skeleton_scale.py VOXWEND [SIDE...]"""

import os
import subprocess
import sys
import tempfile
import time

import numpy as np

PERIOD = 32
# The share of a gyroid's cells that lie above each level: a network of tubes, and a sponge.
LEVELS = {"5% open": 1.35, "50% open": 0.0}


def write_gyroid(file, side, level):
    z, y, x = np.meshgrid(*[np.arange(PERIOD) * 2 * np.pi / PERIOD] * 3, indexing="ij")
    tile = np.sin(x) * np.cos(y) + np.sin(y) * np.cos(z) + np.sin(z) * np.cos(x) > level
    np.save(file, np.tile(tile.astype(np.uint8), [side // PERIOD] * 3))


# A first start may build the class-data archive.
subprocess.run([sys.argv[1], "--version"], stdout=subprocess.DEVNULL, check=True)
with tempfile.TemporaryDirectory() as folder:
    volume = os.path.join(folder, "gyroid.npy")
    for name, level in LEVELS.items():
        for side in map(int, sys.argv[2:] or [128, 256, 512]):
            write_gyroid(volume, side, level)
            began = time.perf_counter()
            command = [sys.argv[1], "skeleton", volume, "--open", "1"]
            child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
            summary = child.stdout.readlines()[:1]
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - began
            if status != 0:
                sys.exit(f"{command} failed")
            print(
                f"{name}, {side}³: {seconds:.1f} s, {seconds * 1e9 / side**3:.0f} ns and",
                f"{usage.ru_maxrss * 1024 / side**3:.1f} bytes a cell; {summary[0]}",
                end="",
                flush=True,
            )
