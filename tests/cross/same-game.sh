#!/bin/sh
# Plays every table on this machine's core and on other platforms' under emulation. All must end
# with the same state, picture and sound, also when they hand a state on half way.
# Usage: same-game.sh PLATFORM...
set -eu
half=1500
end=3000
shown=3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

host() {
    platform=$1
    shift
    case $platform in
    unix) build/unix/host ./outlane_libretro.so "$@" ;;
    linux-aarch64) qemu-aarch64 -L /usr/aarch64-linux-gnu "build/$platform/host" "dist/$platform/outlane_libretro.so" "$@" ;;
    linux-armhf) qemu-arm -cpu cortex-a9 -L /usr/arm-linux-gnueabihf "build/$platform/host" "dist/$platform/outlane_libretro.so" "$@" ;;
    win) WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
        wine build/win/host.exe 'dist\windows-x64\outlane_libretro.dll' "$@" | tr -d '\r' ;;
    esac
}

passed=0
failed=0
check() {
    if [ "$2" = "$expected" ] && [ "${expected##* }" != 0 ]; then
        passed=$((passed + 1))
        echo "same: $table, $1"
    else
        failed=$((failed + 1))
        echo "DIFFERENT or scoreless: $table, $1: $2, not $expected"
    fi
}

for table in tables/*.pinball; do
    expected=$(host unix "$table" 0 $end $shown)
    previous=unix
    host unix "$table" 0 $half 0 - "$work/unix" >/dev/null
    for other in "$@"; do
        host "$other" "$table" 0 $half 0 - "$work/$other" >/dev/null
        check "$other" "$(host "$other" "$table" 0 $end $shown)"
        check "$previous, then $other" "$(host "$other" "$table" $half $end $shown "$work/$previous")"
        previous=$other
    done
    check "$previous, then unix" "$(host unix "$table" $half $end $shown "$work/$previous")"
done
echo "$passed passed, $failed failed"
[ $failed -eq 0 ]
