#!/bin/sh
# Unpacks what `make dist` made, away from the checkout, and starts it as its users would.
set -eu
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME="$work/home"
mkdir -p "$HOME" "$work/bin"
cd "$work"

fail() {
    echo "$*" >&2
    exit 1
}

# has FILE LINE
has() {
    grep -qxF -- "$2" "$1" || fail "$1 lacks the line: $2"
}

# fits CORE MACHINE: a firmware with that CPU can load the core.
fits() {
    readelf -h "$1" | grep -q "Machine: *$2\$" || fail "$1 is not for $2"
    [ "$2" != ARM ] || readelf -h "$1" | grep -q hard-float || fail "$1 is not hard-float"
}

# offered KEY VALUE: minarch would silently take the first value in place of an unknown one.
offered() {
    grep -F "\`$1\`" "$checkout/docs/options.md" | cut -d'|' -f4 | grep -qw -- "$2" || fail "$1 cannot be $2"
}

for package in onion minui muos retroarch linux-x86_64 windows-x64; do
    unzip -q "$checkout"/dist/outlane-*-$package.zip -d $package
done
unzip -q muos/ARCHIVE/Outlane.muxzip -d muos/installed
for package in onion minui muos retroarch linux-x86_64 windows-x64; do
    for file in outlane_libretro.info '*.pinball' outlane.txt cjson.txt fonts-dseg.txt; do
        [ -n "$(find $package -name "$file")" ] || fail "$package lacks $file"
    done
    # Cards are FAT or exFAT.
    [ -z "$(find $package -type l -o -name '*[:*?"<>|\\]*')" ] || fail "$package has a link or a bad name"
    [ -z "$(find $package | sort -f | uniq -di)" ] || fail "$package has names that differ only in case"
done

# Stands in for a handheld's frontend, and lists its arguments.
cat >bin/retroarch <<SCRIPT
#!/bin/sh
printf '%s\n' "\$@" >"$work/arguments"
SCRIPT
chmod +x bin/retroarch
cp bin/retroarch bin/minarch.elf

given_core() {
    grep '\.so$' arguments
}

check_onion() {
    emu=$work/onion/Emu/OUTLANE
    roms=$emu/$(sed -n 's/.*"rompath": "\(.*\)",/\1/p' "$emu/config.json")
    test -f "$emu/$(sed -n 's/.*"icon": "\(.*\)",/\1/p' "$emu/config.json")"
    cp bin/retroarch onion/RetroArch
    "$emu/launch.sh" "$roms/tidepool.pinball"
    test -f "$(tail -n 1 arguments)"
    fits "$(given_core)" ARM
    # Onion reads the core's name out of the launcher's text, and wants the .info beside the core.
    name=$(sed -n 's,.*\.retroarch/cores/\(.*\)\.so.*,\1,p' "$emu/launch.sh")
    test -f "onion/RetroArch/.retroarch/cores/$name.info"
    echo "ok: the Onion package"
}

check_minui() {
    table="$work/minui/Roms/Pinball (OUTLANE)/tidepool.pinball"
    test -f "$table"
    for pak in minui/Emus/*/OUTLANE.pak; do
        PATH=$work/bin:$PATH SAVES_PATH=$HOME USERDATA_PATH=$HOME LOGS_PATH=$HOME "$pak/launch.sh" "$table"
        has arguments "$table"
        case $pak in
        */miyoomini/* | */my282/* | */rg35xx*/* | */trimuismart/* | */m17/*) fits "$(given_core)" ARM ;;
        *) fits "$(given_core)" AArch64 ;;
        esac
        for defaults in "$pak"/default*.cfg; do
            has "$defaults" "outlane_nudge_input = off"
            while read -r key _ value; do
                offered "$key" "$value"
            done <"$defaults"
        done
    done
    has minui/Emus/tg5040/OUTLANE.pak/default-brick.cfg "outlane_resolution = 1024x768"
    echo "ok: the MinUI package"
}

check_muos() {
    top=muos/installed
    [ "$(cd $top && echo *)" = "assign core emulator manifest" ] || fail "muOS would skip a folder"
    default=$(sed -n 's/^default=//p' $top/assign/Outlane/global.ini)
    name=$(sed -n 's/^core=//p' "$top/assign/Outlane/$default.ini")
    fits "$top/core/$name" AArch64
    test -f "$top/emulator/retroarch/info/${name%.so}.info"
    grep -q "\"$default\": {.*\"core\": \"$name\"" $top/manifest/core/*/Outlane.json ||
        fail "muOS's manifest and assignment name different cores"
    echo "ok: the muOS package"
}

# The Ports launcher, with the firmware's paths moved under device/.
ports=$work/retroarch/ports
port_saves=$ports/outlane/saves
knulli=$work/device/userdata/system/configs/retroarch/retroarchcustom.cfg
rocknix=$work/device/storage/.config/retroarch/retroarch.cfg
test -x "$ports/Outlane.sh"
sed -i "s,^\([a-z_]*\)=/,\1=$work/device/," "$ports/Outlane.sh"

# new_device MACHINE SCREEN_MODE [SETTINGS_FILE]: the last gets its folder, but is not yet written.
new_device() {
    rm -rf device arguments "$port_saves"
    mkdir -p device/sys/class/graphics/fb0 "$(dirname "${3:-device}")"
    echo "$2" >device/sys/class/graphics/fb0/modes
    printf '#!/bin/sh\necho %s\n' "$1" >bin/uname
    chmod +x bin/uname
}

start_port() {
    PATH=$work/bin:$PATH "$ports/Outlane.sh"
}

check_ports_firmwares() {
    new_device aarch64 U:640x480p-0
    start_port
    fits "$(given_core)" AArch64
    ! grep -q -- '^--config' arguments || fail "ArkOS's own settings were replaced"

    new_device aarch64 U:640x480p-0 "$rocknix"
    touch "$rocknix"
    start_port
    has arguments "$rocknix"

    new_device armv7l U:640x480p-60 "$knulli"
    ! start_port || fail "the port started on Knulli without any buttons"
    grep -q Knulli "$ports/outlane/log.txt"
    touch "$knulli"
    start_port
    has arguments "$knulli"
    fits "$(given_core)" ARM

    cp "$ports/Outlane.sh" "$ports/My Table.sh"
    touch "$ports/outlane/tables/My Table.pinball"
    PATH=$work/bin:$PATH "$ports/My Table.sh"
    has arguments "$ports/outlane/tables/My Table.pinball"
    echo "ok: the Ports launcher finds each firmware's core and settings, and a table named like it"
}

check_ports_screens() {
    for screen in U:320x480p-0=480x320 U:720x720p-59=720x720 D:720x1280p-60=1280x720 \
        U:1152x1920p-0=640x480 =640x480; do
        new_device aarch64 "${screen%=*}"
        start_port
        has "$port_saves/options.cfg" "outlane_resolution = \"${screen#*=}\""
        offered outlane_resolution "${screen#*=}"
    done
    echo 'outlane_resolution = "320x240"' >"$port_saves/options.cfg"
    start_port
    has "$port_saves/options.cfg" 'outlane_resolution = "320x240"'
    echo "ok: the Ports launcher starts at the screen's size, and keeps the player's choice"
}

# Real RetroArch, with settings that another game has left behind.
check_ports_play() {
    new_device "$(uname -m)" U:720x720p-60 "$knulli"
    cat retroarch.cfg - >"$knulli" <<SETTINGS
libretro_info_path = "$work/device"
core_options_path = "$work/device/options.cfg"
sort_savefiles_enable = "true"
savestates_in_content_dir = "true"
stdin_cmd_enable = "true"
video_scale = "1"
config_save_on_exit = "true"
SETTINGS
    cp "$knulli" before.cfg
    echo SAVE_STATE | timeout 120 "$ports/Outlane.sh" --max-frames=60 ||
        { cat "$ports/outlane/log.txt" && exit 1; }
    grep -q 'video size.* 720x720' "$ports/outlane/log.txt" || fail "the port did not play at 720x720"
    test -s "$port_saves/Outlane.srm" || fail "the port left no save RAM"
    test -s "$port_saves/Outlane.state" || fail "the port left no save state"
    cmp before.cfg "$knulli"
    echo "ok: the Ports launcher plays, saves a state and leaves the firmware's settings alone"
}

printf '%s = "null"\n' audio_driver video_driver input_driver >retroarch.cfg
printf 'menu_driver = "rgui"\nui_companion_enable = "false"\n' >>retroarch.cfg
check_onion
check_minui
check_muos
check_ports_firmwares
check_ports_screens
check_ports_play

# plays WHAT COMMAND...: RetroArch must run the core and leave its save RAM.
plays() {
    what=$1
    shift
    find "$work" -name '*.srm' -delete
    timeout 120 "$@" --config "$work/retroarch.cfg" --max-frames=60 >log 2>&1 || { cat log && exit 1; }
    find "$work" -name '*.srm' | grep -q . || fail "$what did not play"
    echo "ok: $what plays"
}
for table in linux-x86_64/outlane/tables/*.pinball; do
    linux-x86_64/outlane/outlane check "$table"
done

mkdir archive
tar -xzf "$checkout"/dist/outlane-*.tar.gz -C archive --strip-components=1
[ ! -d "$checkout/.git" ] || git clone -q "$checkout" clone
for source in archive clone; do
    [ -d $source ] || continue
    prefix=$work/$source-prefix
    MAKEFLAGS='' make -s -C $source -j"${JOBS:-$(nproc)}" install PREFIX="$prefix" >/dev/null
    rm -rf $source
    table=$(find "$prefix" -name '*.pinball' | head -n 1)
    "$prefix/bin/outlane" check "$table"
    plays "the installed $source" retroarch -L "$prefix/lib/libretro/outlane_libretro.so" "$table"
done
