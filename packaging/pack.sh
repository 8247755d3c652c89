#!/bin/sh
# Lays out and zips the packages in dist/, from the cores that `make dist` has built there.
# docs/handhelds.md says where each layout comes from.
set -eu
version=$(sed -n 's/^#define OUTLANE_VERSION "\(.*\)"/\1/p' core/outlane.h)
dist=$PWD/dist
stage=build/stage
info=outlane_libretro.info
rm -rf "$stage" dist/outlane-*

# put FOLDER FILE...
put() {
    folder=$1
    shift
    mkdir -p "$folder"
    cp -R "$@" "$folder"
}

core() {
    echo "dist/$1/outlane_libretro.so"
}

put_licences() {
    put "$1/licences" LICENSE
    mv "$1/licences/LICENSE" "$1/licences/outlane.txt"
    cp "${CJSON_SOURCE:-build/cjson}/LICENSE" "$1/licences/cjson.txt"
    for package in libstb-dev fonts-league-spartan fonts-bebas-neue fonts-dseg; do
        cp "/usr/share/doc/$package/copyright" "$1/licences/$package.txt"
    done
    sed -n '1,/\*\//p' "${LIBRETRO_INCLUDE:-/usr/include/libretro-common}/libretro.h" >"$1/licences/libretro.txt"
}

pack() {
    (cd "$stage/$1" && zip -qr9X "$dist/outlane-$version-$1.${2:-zip}" .)
    echo "dist/outlane-$version-$1.${2:-zip}"
}

onion() {
    root=$stage/onion
    put $root/RetroArch/.retroarch/cores "$(core linux-armhf)" $info
    put $root/Emu/OUTLANE packaging/onion/*
    build/outlane render tables/patent-pending.pinball --crop 118,470,240,240 --size 120x120 \
        --lamps on -o $root/Emu/OUTLANE/icon.png
    put_licences $root/Emu/OUTLANE
    put $root/Roms/OUTLANE tables/*.pinball
    pack onion
}

# minarch also reports the left stick as the D-pad, so one flick would count as two nudges.
minui_defaults() {
    printf 'outlane_resolution = %s\noutlane_nudge_input = off\n' "$1"
}

# Each line of platforms.txt: MinUI's platform, our core, the resolution, and DEVICE=RESOLUTION for
# each model with another screen. minarch reads a model's file instead of default.cfg.
minui() {
    root=$stage/minui
    while read -r platform build resolution models; do
        pak=$root/Emus/$platform/OUTLANE.pak
        put "$pak" "$(core "$build")" $info packaging/minui/launch.sh
        minui_defaults "$resolution" >"$pak/default.cfg"
        for model in $models; do
            minui_defaults "${model#*=}" >"$pak/default-${model%=*}.cfg"
        done
        put_licences "$pak"
    done <packaging/minui/platforms.txt
    put "$root/Roms/Pinball (OUTLANE)" tables/*.pinball
    pack minui
}

# muOS's Archive Manager knows where each top folder of the inner archive belongs, and skips
# those that it does not know. A system is described in `assign` or `manifest`, by version.
muos() {
    root=$stage/muos
    inner=$stage/muos-inner
    put $inner/core "$(core linux-aarch64)"
    put $inner/emulator/retroarch/info $info
    put $inner/assign/Outlane packaging/muos/*.ini
    put "$inner/manifest/core/Game Engine" packaging/muos/Outlane.json
    put_licences $inner/emulator/outlane
    pack muos-inner muxzip >/dev/null
    mkdir -p $root/ARCHIVE
    mv "dist/outlane-$version-muos-inner.muxzip" $root/ARCHIVE/Outlane.muxzip
    put $root/ROMS/Outlane tables/*.pinball
    pack muos
}

retroarch() {
    root=$stage/retroarch/ports
    put $root packaging/retroarch/Outlane.sh
    for platform in linux-aarch64 linux-armhf linux-x86_64; do
        put $root/outlane/$platform "$(core $platform)" $info
    done
    put $root/outlane packaging/retroarch/port.cfg
    put $root/outlane/tables tables/*.pinball
    put_licences $root/outlane
    pack retroarch
}

# desktop NAME CORE COMMAND
desktop() {
    put "$stage/$1/outlane" "$2" $info "$3" tables docs README.md
    put_licences "$stage/$1/outlane"
    pack "$1"
}

source_archive() {
    tar -czf "dist/outlane-$version.tar.gz" --owner=0 --group=0 --transform "s,^,outlane-$version/," \
        .ci .clang-format .clang-tidy .gitignore LICENSE Makefile README.md link.T \
        core docs libretro mk packaging scripts tables tests tools
    echo "dist/outlane-$version.tar.gz"
}

onion
minui
muos
retroarch
desktop linux-x86_64 "$(core linux-x86_64)" build/linux-x86_64/outlane
desktop windows-x64 dist/windows-x64/outlane_libretro.dll build/win/outlane.exe
source_archive
