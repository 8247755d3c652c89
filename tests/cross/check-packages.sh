#!/bin/sh
# Unpacks what `make dist` made, away from the checkout, and starts it as its users would.
set -eu
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME="$work/home"
mkdir -p "$HOME" "$work/bin"
cd "$work"

for package in onion minui muos retroarch linux-x86_64 windows-x64; do
    unzip -q "$checkout"/dist/outlane-*-$package.zip -d $package
done
unzip -q muos/ARCHIVE/Outlane.muxzip -d muos/installed
for package in onion minui muos retroarch linux-x86_64 windows-x64; do
    for file in outlane_libretro.info '*.pinball' outlane.txt cjson.txt fonts-dseg.txt; do
        [ -n "$(find $package -name "$file")" ] || { echo "$package lacks $file" >&2 && exit 1; }
    done
done

# Stands in for a handheld's frontend: it wants an ARM core and a table that are there.
cat >bin/minarch.elf <<'SCRIPT'
#!/bin/sh
shift $(($# - 2))
readelf -h "$1" | grep -Eq 'Machine: *(ARM|AArch64)' && grep -q '"format"' "$2"
SCRIPT
chmod +x bin/minarch.elf
test -f "onion/Emu/OUTLANE/$(sed -n 's/.*"icon": "\(.*\)",/\1/p' onion/Emu/OUTLANE/config.json)"
cp bin/minarch.elf onion/RetroArch/retroarch
onion/Emu/OUTLANE/launch.sh "$(find "$work/onion/Roms/OUTLANE" -name '*.pinball' | head -n 1)"
for launcher in minui/Emus/*/OUTLANE.pak/launch.sh; do
    PATH=$work/bin:$PATH SAVES_PATH=$HOME USERDATA_PATH=$HOME LOGS_PATH=$HOME \
        "$launcher" "$(find "$work/minui/Roms" -name '*.pinball' | head -n 1)"
done
test -f "muos/installed/core/$(sed -n 's/^core=//p' muos/installed/assign/Outlane/outlane.ini)"
echo "ok: the launchers name what their packages hold"

printf '%s = "null"\n' audio_driver video_driver input_driver >retroarch.cfg
printf 'menu_driver = "rgui"\nui_companion_enable = "false"\n' >>retroarch.cfg

# plays WHAT COMMAND...: RetroArch must run the core and leave its save RAM.
plays() {
    what=$1
    shift
    find "$work" -name '*.srm' -delete
    timeout 120 "$@" --config "$work/retroarch.cfg" --max-frames=60 >log 2>&1 || { cat log && exit 1; }
    find "$work" -name '*.srm' | grep -q . || { echo "$what did not play" >&2 && exit 1; }
    echo "ok: $what plays"
}
plays "the Ports launcher" retroarch/ports/Outlane.sh
for table in linux-x86_64/outlane/tables/*.pinball; do
    linux-x86_64/outlane/outlane check "$table"
done

mkdir archive
tar -xzf "$checkout"/dist/outlane-*.tar.gz -C archive --strip-components=1
[ ! -d "$checkout/.git" ] || git clone -q "$checkout" clone
for source in archive clone; do
    [ -d $source ] || continue
    prefix=$work/$source-prefix
    MAKEFLAGS='' make -s -C $source -j"$(nproc)" install PREFIX="$prefix" >/dev/null
    rm -rf $source
    table=$(find "$prefix" -name '*.pinball' | head -n 1)
    "$prefix/bin/outlane" check "$table"
    plays "the installed $source" retroarch -L "$prefix/lib/libretro/outlane_libretro.so" "$table"
done
