#!/bin/sh
# Runs the core in a RetroArch that keeps its settings, scores and states in a folder of its own.
# Usage: play.sh [TABLE] [RETROARCH OPTION...]
set -eu
root=$(dirname "$0")/..
data=${XDG_DATA_HOME:-$HOME/.local/share}/outlane
own=$data/retroarch
config=$own/retroarch.cfg

# RetroArch is given copies: the files must outlast a rebuild, and the checkout may move.
mkdir -p "$own/cores" "$own/saves" "$own/states" "$own/remaps/Outlane" "$own/autoconfig"
for file in outlane_libretro.so outlane_libretro.info; do
    rm -f "$own/cores/$file"
    cp "$root/$file" "$own/cores/"
done

# Only the first time, so that what the player changes in RetroArch's menu stays changed.
if [ ! -e "$config" ]; then
    for pads in /usr/share/libretro/autoconfig "${XDG_CONFIG_HOME:-$HOME/.config}/retroarch/autoconfig"; do
        [ ! -d "$pads" ] || cp -R "$pads/." "$own/autoconfig/"
    done
    echo 'input_remap_port_p5 = "0"' >"$own/remaps/Outlane/Outlane.rmp"
    printf '%s\n' 'outlane_resolution = "1024x768"' 'outlane_prompts = "keys"' >"$own/options.cfg"
    cat "$root/scripts/play.cfg" - >"$config" <<PATHS
core_options_path = "$own/options.cfg"
libretro_directory = "$own/cores"
libretro_info_path = "$own/cores"
savefile_directory = "$own/saves"
savestate_directory = "$own/states"
input_remapping_directory = "$own/remaps"
joypad_autoconfig_dir = "$own/autoconfig"
PATHS
fi

# Also for settings made before this option existed. Once it is there, the player's choice stays.
grep -qs '^outlane_reload ' "$own/options.cfg" ||
    printf '\n%s\n' 'outlane_reload = "enabled"' >>"$own/options.cfg"

cat <<KEYS
  Start a game  1                      Flippers  left and right Shift
  Plunger       hold Enter, let go     Nudge     Z, / and Space
  Menus         arrows, Enter, Backspace
  Pause P   Rules R   Camera C   Full screen F   RetroArch's menu F1   Quit Esc twice
Settings and scores are in $data.
KEYS
XDG_CONFIG_HOME=$data exec retroarch --config "$config" --libretro "$own/cores/outlane_libretro.so" "$@"
