"""The guest that draws batches from Python: python batch.py WOLFENSTEIN SIDE FRAMES THREADS SIMD.

It keeps to protocol.hpp, with the cameras of batch.hpp.
"""

import struct
import sys
import time
from typing import Any

import numpy as np

import diorama


def main() -> None:
    side, count, threads = map(int, sys.argv[2:5])
    simd: Any = sys.argv[5]
    scene = diorama.load(sys.argv[1])
    renderer = diorama.Renderer(threads, simd=simd)
    start = scene.settings.first_person_camera
    cameras = [start.replace(angle=start.angle + 360 * i / count) for i in range(count)]
    frames = np.empty((count, side, side, 4), np.uint8)
    while request := sys.stdin.buffer.read(4):
        if struct.unpack("=i", request)[0] < 0:
            sys.stdout.buffer.write(frames.tobytes())
        else:
            began = time.perf_counter()
            renderer.draw_many(scene, cameras, out=frames)
            sys.stdout.buffer.write(struct.pack("=d", (time.perf_counter() - began) * 1000))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
