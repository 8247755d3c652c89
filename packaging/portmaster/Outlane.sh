#!/bin/bash
# For PortMaster: starts the firmware's own RetroArch on the list of tables.
# A copy named NAME.sh plays outlane/tables/NAME.pinball instead.
# shellcheck disable=SC1090,SC1091,SC2034,SC2154 # variables are shared with the sourced files

XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}
for controlfolder in "/opt/system/Tools/PortMaster" "/opt/tools/PortMaster" \
    "$XDG_DATA_HOME/PortMaster" "/roms/ports/PortMaster"; do
    [ -d "$controlfolder" ] && break
done

[ -f "$controlfolder/control.txt" ] || { echo "PortMaster is not installed." >&2 && exit 1; }
source "$controlfolder/control.txt"
[ -f "$controlfolder/mod_$CFW_NAME.txt" ] && source "$controlfolder/mod_$CFW_NAME.txt"
get_controls

GAMEDIR="/$directory/ports/outlane"
folder=$GAMEDIR
cd "$GAMEDIR" || exit 1
source "$GAMEDIR/common.inc"

# Where ArkOS, TheRA and RetroOZ, and the Miyoo Flip keep RetroArch.
PATH=$PATH:/usr/local/bin:/opt/retroarch/bin:/mnt/sdcard/RetroArch

obstacle >"$GAMEDIR/log.txt"
if [ -s "$GAMEDIR/log.txt" ]; then
    pm_message "$(cat "$GAMEDIR/log.txt")"
    sleep 5
    pm_finish
    exit 1
fi

# There is no gptokeyb: RetroArch reads the pad, and quits on Start and Select once it has saved.
pm_platform_helper "$(command -v retroarch)"
(play "$DEVICE_ARCH" "${DISPLAY_WIDTH}x${DISPLAY_HEIGHT}" "$@")
status=$?
pm_finish
exit $status
