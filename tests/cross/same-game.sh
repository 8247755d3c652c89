#!/bin/sh
# Plays every table on this machine's core and on other builds, under emulation where they need it.
# Each must reach the same state half way, and from the state of the build before it, the same state,
# picture and sound at the end as an unbroken game.
# Usage: same-game.sh BUILD..., each a name below or the path of another core for this machine
set -eu
half=1500
end=3000
shown=3
export HOST_HEARD=600

aarch64() { qemu-aarch64 -L /usr/aarch64-linux-gnu build/linux-aarch64/host "$@"; }
armhf() { qemu-arm -cpu cortex-a9 -L /usr/arm-linux-gnueabihf build/linux-armhf/host "$@"; }

host() {
    build=$1
    shift
    case $build in
    unix) build/unix/host ./outlane_libretro.so "$@" ;;
    linux-aarch64) aarch64 "dist/$build/outlane_libretro.so" "$@" ;;
    linux-armhf) armhf "dist/$build/outlane_libretro.so" "$@" ;;
    clang-arm64-v8a) aarch64 "build/$build/libretro.so" "$@" ;;
    clang-armeabi-v7a) armhf "build/$build/libretro.so" "$@" ;;
    win) WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
        wine build/win/host.exe 'dist\windows-x64\outlane_libretro.dll' "$@" | tr -d '\r' ;;
    *) build/unix/host "$build" "$@" ;;
    esac
}

# check WHAT EXPECTED FOUND
check() {
    if [ "$3" = "$2" ] && [ "${2##* }" != 0 ]; then
        echo "same: $table, $1"
    else
        echo "DIFFERENT or scoreless: $table, $1: $3, not $2"
        status=1
    fi
}

play_table() {
    table=$1
    shift
    status=0
    state=$(mktemp)
    trap 'rm -f "$state"' EXIT
    at_end=$(host unix "$table" 0 $end $shown)
    at_half=$(host unix "$table" 0 $half 0 - "$state")
    previous=unix
    for other in "$@"; do
        check "$previous, then $other" "$at_end" "$(host "$other" "$table" $half $end $shown "$state")"
        check "first half on $other" "$at_half" "$(host "$other" "$table" 0 $half 0 - "$state")"
        previous=$other
    done
    check "$previous, then unix" "$at_end" "$(host unix "$table" $half $end $shown "$state")"
    return $status
}

if [ "$1" = --table ]; then
    shift
    play_table "$@"
else
    printf '%s\n' tables/*.pinball tests/tables/recorded.pinball |
        xargs -P "${JOBS:-1}" -I TABLE sh "$0" --table TABLE "$@"
    echo "ok: every build plays the same game"
fi
