#!/bin/sh
# Onion runs this with the chosen table.
cd "$(dirname "$0")/../../RetroArch" || exit 1
HOME="$PWD/" ./retroarch -v -L "$PWD/.retroarch/cores/outlane_libretro.so" "$1"
