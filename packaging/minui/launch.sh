#!/bin/sh
# MinUI and NextUI run this with the chosen table, and set the three paths.
screen_modes=/sys/class/graphics/fb0/modes
pak=$(cd "$(dirname "$0")" && pwd)

# A newer Miyoo Mini has no model name of its own. MinUI uses its whole screen on these two conditions.
if [ "$PLATFORM" = miyoomini ]; then
    size=640x480
    [ -f "$USERDATA_PATH/enable-560p" ] && grep -qs 752x560p $screen_modes && size=752x560
    grep -q "= $size" "$pak/default.cfg" || sed -i "s/^\(outlane_resolution =\).*/\1 $size/" "$pak/default.cfg"
fi

mkdir -p "$SAVES_PATH/OUTLANE"
cd "$USERDATA_PATH" || exit 1
HOME="$USERDATA_PATH" minarch.elf "$pak/outlane_libretro.so" "$1" >"$LOGS_PATH/OUTLANE.txt" 2>&1
