#!/bin/sh
# MinUI and NextUI run this with the chosen table, and set the three paths.
pak=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$SAVES_PATH/OUTLANE"
cd "$USERDATA_PATH" || exit 1
HOME="$USERDATA_PATH" minarch.elf "$pak/outlane_libretro.so" "$1" >"$LOGS_PATH/OUTLANE.txt" 2>&1
