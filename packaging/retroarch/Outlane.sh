#!/bin/sh
# For the Ports menu: starts the firmware's own RetroArch on the list of tables.
# A copy named NAME.sh plays outlane/tables/NAME.pinball instead.
knulli=/userdata/system/configs
rocknix=/storage/.config
screen_modes=/sys/class/graphics/fb0/modes

folder=$(cd "$(dirname "$0")/outlane" && pwd) || exit 1
saves=$folder/saves
mkdir -p "$saves"
case $(uname -m) in
aarch64) cores=$folder/linux-aarch64 ;;
arm*) cores=$folder/linux-armhf ;;
*) cores=$folder/linux-x86_64 ;;
esac

# The screen's size if the core can draw it. Some panels are mounted on their side.
resolution() {
    mode=$(sed -n '1s/^[^0-9]*\([0-9]*x[0-9]*\).*/\1/p' $screen_modes 2>/dev/null)
    for size in 320x240 480x272 480x320 720x480 720x720 752x560 854x480 960x544 1024x768 1280x720; do
        case $mode in
        "$size" | "${size#*x}x${size%x*}") echo $size && return ;;
        esac
    done
    echo 640x480
}
[ -f "$saves/options.cfg" ] || echo "outlane_resolution = \"$(resolution)\"" >"$saves/options.cfg"

# RetroArch allows save states only if it finds the .info.
cat "$folder/port.cfg" - >"$saves/launch.cfg" <<SETTINGS
libretro_directory = "$cores"
libretro_info_path = "$cores"
core_options_path = "$saves/options.cfg"
savefile_directory = "$saves"
savestate_directory = "$saves"
SETTINGS

table=$folder/tables/$(basename "$0" .sh).pinball
[ ! -f "$table" ] || set -- "$@" "$table"

# On ArkOS `retroarch` is a script that names the firmware's settings itself.
if [ -d $knulli ]; then
    settings=$knulli/retroarch/retroarchcustom.cfg
    # Without this file no button would work, not even to quit.
    if [ ! -f $settings ]; then
        echo "Play any other RetroArch game once, so that Knulli sets up the buttons." >"$folder/log.txt"
        exit 1
    fi
    export XDG_CONFIG_HOME=$knulli
    set -- --config $settings "$@"
elif [ -f $rocknix/retroarch/retroarch.cfg ]; then
    set -- --config $rocknix/retroarch/retroarch.cfg "$@"
fi
exec retroarch --verbose --appendconfig "$saves/launch.cfg" -L "$cores/outlane_libretro.so" "$@" \
    >"$folder/log.txt" 2>&1
