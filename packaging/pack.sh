#!/bin/sh
# Lays out and zips the packages in dist/, from the cores that `make dist` has built there.
# docs/handhelds.md says where each layout comes from.
set -eu
version=$(sed -n 's/^#define OUTLANE_VERSION "\(.*\)"/\1/p' core/outlane.h)
dist=$PWD/dist
stage=build/stage
info=outlane_libretro.info
rm -rf "$stage" dist/outlane-*.zip dist/portmaster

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

# put_licences FOLDER [SUBFOLDER]
put_licences() {
    put "$1/${2:-licences}" build/deps/licences/*
    cp LICENSE "$1/${2:-licences}/outlane.txt"
}

pack() {
    (cd "$stage/$1" && zip -qr9X "$dist/outlane-$version-$1.${2:-zip}" .)
    echo "dist/outlane-$version-$1.${2:-zip}"
}

render() {
    build/outlane render "$@" >/dev/null
}

# each_table COMMAND...: runs it for each table, with $table, its file's $stem and its $name set.
each_table() {
    for table in tables/*.pinball; do
        stem=$(basename "$table" .pinball)
        name=$(sed -n 's/^  "name": "\(.*\)",$/\1/p' "$table")
        [ -n "$name" ] || { echo "$table has no line with its name" >&2 && exit 1; }
        "$@"
    done
}

# box_art SIZE FILE: the whole of $table, lit.
box_art() {
    mkdir -p "$(dirname "$2")"
    render "$table" --lamps on --size "$1" -o "$2"
}

screenshot() {
    mkdir -p "$(dirname "$1")"
    render tables/night-freight.pinball --screen 640x480 --frames 1000 -o "$1"
}

# Onion lists files by name. It has a list of display names too, but that hides a player's own tables.
onion_table() {
    cp "$table" "$1/$name.pinball"
    box_art 250x360 "$1/Imgs/$name.png"
}

onion() {
    root=$stage/onion
    put $root/RetroArch/.retroarch/cores "$(core linux-armhf)" $info
    put $root/Emu/OUTLANE packaging/onion/*
    touch $root/Emu/OUTLANE/full_resolution
    render tables/patent-pending.pinball --crop 118,470,240,240 --size 120x120 \
        --lamps on -o $root/Emu/OUTLANE/icon.png
    put_licences $root/Emu/OUTLANE
    mkdir -p $root/Roms/OUTLANE
    each_table onion_table $root/Roms/OUTLANE
    pack onion
}

# minarch also reports the left stick as the D-pad, so one flick would count as two nudges.
# NextUI would run the game at the screen's rate, which is 62.9 Hz on one model.
minui_defaults() {
    printf '%s = %s\n' outlane_resolution "$1" outlane_nudge_input off minarch_sync_reference Native
}

# MinUI does not scale its picture, so that must fit the smallest screen. NextUI scales its own.
minui_table() {
    cp "$table" "$1"
    printf '%s\t%s\n' "$stem.pinball" "$name" >>"$1/map.txt"
    box_art 240x240 "$1/.res/$stem.pinball.png"
    box_art 480x640 "$1/.media/$stem.png"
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
    mkdir -p "$root/Roms/Pinball (OUTLANE)"
    each_table minui_table "$root/Roms/Pinball (OUTLANE)"
    pack minui
}

muos_table() {
    printf '  "%s": "%s",\n' "$stem" "$name"
    box_art 250x360 "$1/catalogue/Outlane/box/$stem.png"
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
    mkdir -p $inner/name
    names=$(each_table muos_table $inner)
    printf '{\n%s\n}\n' "${names%,}" >$inner/name/outlane.json
    pack muos-inner muxzip >/dev/null
    mkdir -p $root/ARCHIVE
    mv "dist/outlane-$version-muos-inner.muxzip" $root/ARCHIVE/Outlane.muxzip
    put $root/ROMS/Outlane tables/*.pinball
    pack muos
}

# put_port FOLDER PLATFORM...: the two ports have one layout, so either finds the other's saves.
put_port() {
    port=$1
    shift
    for platform in "$@"; do
        put "$port/$platform" "$(core "$platform")" $info
    done
    cp packaging/retroarch/port.cfg "$port"
    cp packaging/retroarch/common.sh "$port/common.inc"
    put "$port/tables" tables/*.pinball
}

retroarch() {
    root=$stage/retroarch/ports
    put $root packaging/retroarch/Outlane.sh
    put_port $root/outlane linux-aarch64 linux-armhf linux-x86_64
    put_licences $root/outlane
    screenshot $root/images/Outlane-image.png
    pack retroarch
}

# dist/portmaster/outlane is a folder for the catalogue's repository, and outlane.zip is what the
# catalogue would make of it. PortMaster takes a port's name from its zip's.
portmaster() {
    root=dist/portmaster/outlane
    put $root packaging/portmaster/*
    put_port $root/outlane linux-aarch64 linux-armhf
    put_licences $root/outlane licenses
    screenshot $root/screenshot.png

    zipped=$stage/portmaster
    put $zipped $root/Outlane.sh $root/outlane
    put $zipped/outlane $root/screenshot.png $root/port.json $root/gameinfo.xml
    cp $root/README.md $zipped/outlane/outlane.md
    (cd $zipped && zip -qr9X "$dist/portmaster/outlane.zip" .)
    echo dist/portmaster/outlane.zip
}

# The core's page for libretro's manual, with today's options.
manual_page() {
    mkdir -p dist/libretro-docs
    grep '^| [^|]* | `outlane_' docs/options.md >$stage/options
    sed -e "/^<!-- make dist/r $stage/options" -e '/^<!-- make dist/d' packaging/libretro-docs/outlane.md \
        >dist/libretro-docs/outlane.md
    echo dist/libretro-docs/outlane.md
}

# desktop NAME CORE COMMAND
desktop() {
    put "$stage/$1/outlane" "$2" $info "$3" tables docs README.md dist/web
    put_licences "$stage/$1/outlane"
    pack "$1"
}

onion
minui
muos
retroarch
portmaster
manual_page
desktop linux-x86_64 "$(core linux-x86_64)" build/linux-x86_64/outlane
desktop windows-x64 dist/windows-x64/outlane_libretro.dll build/win/outlane.exe
for mac in macos-arm64 macos-x86_64; do
    [ ! -d dist/$mac ] || desktop $mac dist/$mac/outlane_libretro.dylib build/$mac/outlane
done
