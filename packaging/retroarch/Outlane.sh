#!/bin/sh
# For the Ports menu: starts the firmware's own RetroArch on the list of tables.
folder=$(cd "$(dirname "$0")/outlane" && pwd) || exit 1
case $(uname -m) in
aarch64) core=$folder/linux-aarch64/outlane_libretro.so ;;
arm*) core=$folder/linux-armhf/outlane_libretro.so ;;
*) core=$folder/linux-x86_64/outlane_libretro.so ;;
esac

# RetroArch allows save states only if it finds the .info. It must not keep these settings.
mkdir -p "$folder/saves"
cat >"$folder/saves/port.cfg" <<SETTINGS
libretro_directory = "$(dirname "$core")"
libretro_info_path = "$(dirname "$core")"
savefile_directory = "$folder/saves"
savestate_directory = "$folder/saves"
config_save_on_exit = "false"
SETTINGS

# Knulli keeps its settings where RetroArch does not look by itself.
knulli=/userdata/system/configs/retroarch/retroarchcustom.cfg
[ ! -f $knulli ] || set -- --config $knulli "$@"
exec retroarch --appendconfig "$folder/saves/port.cfg" -L "$core" "$@"
