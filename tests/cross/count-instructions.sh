#!/bin/sh
# Counts the instructions in the ARMv7 core's load and in its frames, under qemu-user.
# Usage: count-instructions.sh BUILD_FOLDER TABLE
set -eu
tools=$1
table=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints the count for the load, which includes the first frame, and then one for each frame.
# Usage: count FIRST_FRAME FRAMES [STATE]
count() {
    qemu-arm -cpu cortex-a7 -L /usr/arm-linux-gnueabihf -plugin "$tools/count-instructions.so" \
        build/linux-armhf/host dist/linux-armhf/outlane_libretro.so "$table" \
        "$1" $(($1 + $2 + 2)) $(($2 + 2)) "${3:--}" 2>&1 >/dev/null |
        awk -f tests/cross/frame-counts.awk
}

summarise() {
    awk -v name="$1" '
    NR > 1 { sum += $1; if ($1 > most) most = $1 }
    END {
        if (!sum) exit 1
        mean = sum / (NR - 1)
        printf "%-10s mean %d, worst %d, over %d frames; ", name, mean, most, NR - 1
        printf "an estimated %.1f%% of a 1.2 GHz Cortex-A7\n", mean * 2 * 60 / 1.2e7
    }'
}

echo "ARMv7 instructions on $table (targets: mean 400000, worst 3000000, load 700 million)"
count 0 1800 >"$work/play"
summarise play <"$work/play"
"$tools/six-balls" "$table" "$work/state"
count 1000 600 "$work/state" | summarise "six balls"
"$tools/six-balls" "$table" "$work/state" 2
count 1000 120 "$work/state" | summarise "and medium"
"$tools/six-balls" "$table" "$work/state" 3
count 1000 240 "$work/state" | summarise "and large"
"$tools/drill-state" "$table" "$work/state"
count 1000 1200 "$work/state" | summarise drill
awk 'NR == 1 { printf "load to first picture: %d million, an estimated %.1f s\n", $1 / 1e6, $1 * 2 / 1.2e9 }' \
    "$work/play"
