#!/bin/sh
# Counts the instructions in frames of the ARMv7 core, from qemu's log of each block that it
# translates and each time that it runs one. It takes a few minutes.
# Usage: count-instructions.sh TABLE
set -eu
first=400
frames=240
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

arm() {
    qemu-arm -cpu cortex-a7 -L /usr/arm-linux-gnueabihf "$@"
}
core=dist/linux-armhf/outlane_libretro.so
arm build/linux-armhf/host $core "$1" 0 $first 0 - "$work/state" >/dev/null

# The first frame bakes the table, so it counts as part of the load. The last is hashed.
arm -d in_asm,exec,nochain build/linux-armhf/host $core "$1" $first $((first + frames + 2)) \
    $((frames + 2)) "$work/state" 2>&1 >/dev/null | awk -v frames=$frames '
    /^Trace/ {
        if (fresh) { length_of[$3] = fresh; fresh = 0 }
        if ($5 == "frame_starts") frame++
        count[frame > 1 ? frame : 1] += length_of[$3]
        next
    }
    /^0x/ { fresh++ }
    END {
        for (i = 2; i < frames + 2; i++) { sum += count[i]; if (count[i] > most) most = count[i] }
        if (!sum) exit 1
        printf "ARMv7 instructions a frame: mean %d, most %d, over %d frames\n", sum / frames, most, frames
        printf "Estimated share of a 1.2 GHz Cortex-A7 at 2 cycles each: %.1f%%\n", sum / frames * 2 * 60 / 1.2e7
        printf "Load to first picture: %d million, an estimated %.1f s\n", count[1] / 1e6, count[1] * 2 / 1.2e9
    }'
