#!/bin/sh
# For the Ports menu: starts the firmware's own RetroArch on the list of tables.
# A copy named NAME.sh plays outlane/tables/NAME.pinball instead.
screen_modes=/sys/class/graphics/fb0/modes

folder=$(cd "$(dirname "$0")/outlane" && pwd) || exit 1
# shellcheck source=packaging/retroarch/common.sh
. "$folder/common.inc"

obstacle >"$folder/log.txt"
[ ! -s "$folder/log.txt" ] || exit 1

case $(uname -m) in
aarch64) cpu=aarch64 ;;
arm*) cpu=armhf ;;
*) cpu=x86_64 ;;
esac
play $cpu "$(sed -n '1s/^[^0-9]*\([0-9]*x[0-9]*\).*/\1/p' $screen_modes 2>/dev/null)" "$@"
