#!/bin/sh
# Onion runs this with the chosen table.
screen_size=/tmp/screen_resolution
card=$(cd "$(dirname "$0")/../.." && pwd) || exit 1

# The file full_resolution has Onion switch a newer Miyoo Mini's screen to 752x560.
options=$card/Saves/CurrentProfile/config/Outlane
if [ ! -f "$options/Outlane.opt" ] && grep -qs 752x560 $screen_size; then
    mkdir -p "$options"
    echo 'outlane_resolution = "752x560"' >"$options/Outlane.opt"
fi

cd "$card/RetroArch" || exit 1
HOME="$PWD/" ./retroarch -v -L "$PWD/.retroarch/cores/outlane_libretro.so" "$1"
