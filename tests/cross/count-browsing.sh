#!/bin/sh
# Counts the ARMv7 core's instructions as its list opens and is browsed, under qemu-user.
# Usage: count-browsing.sh BUILD_FOLDER
set -eu
tools=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints the count up to the end of the first frame, and then one for each frame.
# Usage: count TABLES FRAMES
count() {
    "$tools/write-library" "$work" "$1"
    qemu-arm -cpu cortex-a7 -L /usr/arm-linux-gnueabihf -plugin "$tools/count-instructions.so" \
        build/linux-armhf/host dist/linux-armhf/outlane_libretro.so "$work/" 0 "$2" "$2" \
        2>&1 >"$work/hashes-$1" | awk -f tests/cross/frame-counts.awk
}

echo "ARMv7 instructions in the list (targets: opening within twice none, worst frame 10 million)"
none=$(count 0 2)
count 1 2 >/dev/null
if cmp -s "$work/hashes-0" "$work/hashes-1"; then
    echo "the core does not list the library" >&2
    exit 1
fi
count 200 3000 | awk -v none="$none" '
NR == 1 { printf "to the first picture: %d million with none, %d million with 200 tables\n", none / 1e6, $1 / 1e6 }
NR > 1 { sum += $1; if ($1 > most) { most = $1; at = NR - 1 } }
END {
    if (!sum) exit 1
    printf "browsing: mean %d, worst %d in frame %d of %d; ", sum / (NR - 1), most, at, NR - 1
    printf "the worst is an estimated %.1f ms on a 1.2 GHz Cortex-A7\n", most * 2 / 1.2e6
}'
