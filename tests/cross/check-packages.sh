#!/bin/sh
# Unpacks what `make dist` made, away from the checkout, and starts it as its users would.
set -eu
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
real_home=$HOME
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

# picture FILE WIDTH HEIGHT: a PNG that fits the box and is not much smaller.
picture() {
    size=$(file -b "$1" | sed -n 's/^PNG image data, \([0-9]*\) x \([0-9]*\),.*/\1x\2/p')
    [ -n "$size" ] || fail "$1 is not a PNG"
    if [ "${size%x*}" -gt "$2" ] || [ "${size#*x}" -gt "$3" ] || [ "${size#*x}" -le $(($3 / 2)) ]; then
        fail "$1 is $size, for a box of $2x$3"
    fi
}

# each_table COMMAND: runs it with each table's $stem, and the $name that the engine reads.
each_table() {
    for table in "$checkout"/tables/*.pinball; do
        stem=$(basename "$table" .pinball)
        name=$(linux-x86_64/outlane/outlane check "$table" 2>/dev/null | sed -n '$s/^.* is good[^:]*: \([^,]*\),.*/\1/p')
        [ -n "$name" ] || fail "$table is not good"
        "$1"
    done
}

# move_under_device SCRIPT...: the firmware's paths, which scripts keep in variables.
move_under_device() {
    sed -i "s,^\([a-z_]*\)=/,\1=$work/device/," "$@"
}

packages="onion minui muos retroarch linux-x86_64 windows-x64"
[ ! -d "$checkout/dist/macos-arm64" ] || packages="$packages macos-arm64 macos-x86_64"
for package in $packages; do
    unzip -q "$checkout"/dist/outlane-*-"$package".zip -d "$package"
done
unzip -q "$checkout/dist/portmaster/outlane.zip" -d portmaster
unzip -q muos/ARCHIVE/Outlane.muxzip -d muos/installed
for package in $packages portmaster; do
    for file in outlane_libretro.info '*.pinball' outlane.txt cjson.txt fonts-dseg.txt; do
        [ -n "$(find "$package" -name "$file")" ] || fail "$package lacks $file"
    done
    # Cards are FAT or exFAT.
    [ -z "$(find "$package" -type l -o -name '*[:*?"<>|\\]*')" ] || fail "$package has a link or a bad name"
    [ -z "$(find "$package" | sort -f | uniq -di)" ] || fail "$package has names that differ only in case"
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

onion_lists() {
    cmp "$table" "$roms/$name.pinball"
    picture "$roms/Imgs/$name.png" 250 360
}

check_onion() {
    emu=$work/onion/Emu/OUTLANE
    roms=$emu/$(sed -n 's/.*"rompath": "\(.*\)",/\1/p' "$emu/config.json")
    test -f "$emu/$(sed -n 's/.*"icon": "\(.*\)",/\1/p' "$emu/config.json")"
    cp bin/retroarch onion/RetroArch
    each_table onion_lists
    move_under_device "$emu/launch.sh"
    mkdir -p device/tmp
    options=onion/Saves/CurrentProfile/config/Outlane/Outlane.opt
    printf 640x480 >device/tmp/screen_resolution
    "$emu/launch.sh" "$roms/Tidepool.pinball"
    test ! -e $options
    test -f "$emu/full_resolution"
    printf 752x560 >device/tmp/screen_resolution
    "$emu/launch.sh" "$roms/Tidepool.pinball"
    has $options 'outlane_resolution = "752x560"'
    offered outlane_resolution 752x560
    echo 'outlane_resolution = "320x240"' >$options
    "$emu/launch.sh" "$roms/Tidepool.pinball"
    has $options 'outlane_resolution = "320x240"'
    test -f "$(tail -n 1 arguments)"
    fits "$(given_core)" ARM
    # Onion reads the core's name out of the launcher's text, and wants the .info beside the core.
    name=$(sed -n 's,.*\.retroarch/cores/\(.*\)\.so.*,\1,p' "$emu/launch.sh")
    test -f "onion/RetroArch/.retroarch/cores/$name.info"
    echo "ok: the Onion package"
}

minui_lists() {
    cmp "$table" "$roms/$stem.pinball"
    has "$roms/map.txt" "$(printf '%s\t%s' "$stem.pinball" "$name")"
    picture "$roms/.res/$stem.pinball.png" 240 240
    picture "$roms/.media/$stem.png" 480 640
}

start_pak() {
    PATH=$work/bin:$PATH PLATFORM=$(basename "$(dirname "$pak")") SAVES_PATH=$HOME USERDATA_PATH=$HOME \
        LOGS_PATH=$HOME "$pak/launch.sh" "$table"
}

check_minui_560p() {
    pak=minui/Emus/miyoomini/OUTLANE.pak
    move_under_device $pak/launch.sh
    mkdir -p device/sys/class/graphics/fb0
    for trial in 752x560,enable-560p,752x560 752x560,other,640x480 640x480,enable-560p,640x480; do
        echo "U:${trial%%,*}p-60" >device/sys/class/graphics/fb0/modes
        rm -f "$HOME/enable-560p"
        touch "$HOME/$(echo $trial | cut -d, -f2)"
        start_pak
        has $pak/default.cfg "outlane_resolution = ${trial##*,}"
    done
}

check_minui() {
    roms="$work/minui/Roms/Pinball (OUTLANE)"
    each_table minui_lists
    table=$roms/tidepool.pinball
    for pak in minui/Emus/*/OUTLANE.pak; do
        start_pak
        has arguments "$table"
        case $pak in
        */miyoomini/* | */my282/* | */rg35xx*/* | */trimuismart/* | */m17/*) fits "$(given_core)" ARM ;;
        *) fits "$(given_core)" AArch64 ;;
        esac
        for defaults in "$pak"/default*.cfg; do
            has "$defaults" "outlane_nudge_input = off"
            has "$defaults" "minarch_sync_reference = Native"
            while read -r key _ value; do
                [ "$key" = minarch_sync_reference ] || offered "$key" "$value"
            done <"$defaults"
        done
    done
    has minui/Emus/tg5040/OUTLANE.pak/default-brick.cfg "outlane_resolution = 1024x768"
    has minui/Emus/m17/OUTLANE.pak/default.cfg "outlane_resolution = 480x272"
    check_minui_560p
    echo "ok: the MinUI package"
}

muos_lists() {
    cmp "$table" "muos/ROMS/Outlane/$stem.pinball"
    [ "$(jq -r --arg stem "$stem" '.[$stem]' "$top/name/outlane.json")" = "$name" ] || fail "muOS would not show $name"
    picture "$top/catalogue/$(sed -n 's/^catalogue=//p' "$top/assign/Outlane/global.ini")/box/$stem.png" 250 360
}

check_muos() {
    top=muos/installed
    [ "$(cd $top && echo *)" = "assign catalogue core emulator manifest name" ] || fail "muOS would skip a folder"
    each_table muos_lists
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
move_under_device "$ports/Outlane.sh" "$ports/outlane/common.inc"
picture "$ports/images/Outlane-image.png" 640 480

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
        U:640x480p-0=640x480 U:480x273p-0=480x272 U:480x854p-0=854x480 U:752x560p-0=752x560 \
        U:960x544p-0=960x544 U:1024x768p-0=1024x768 U:800x1280p-0=1280x800 U:1280x960p-0=1280x960 \
        U:1920x1080p-60=1280x720 U:1152x1920p-0=1280x800 U:1620x1080p-0=720x480 U:1600x1200p-0=1280x960 \
        U:800x480p-0=854x480 U:1080x1080p-0=720x720 U:160x128p-0=320x240 U:0x0p-0=640x480 =640x480; do
        new_device aarch64 "${screen%=*}"
        start_port
        has "$port_saves/options.cfg" "outlane_resolution = \"${screen#*=}\""
        offered outlane_resolution "${screen#*=}"
    done
    echo 'outlane_resolution = "320x240"' >"$port_saves/options.cfg"
    start_port
    has "$port_saves/options.cfg" 'outlane_resolution = "320x240"'
    echo "ok: the Ports launcher starts at the screen's size or shape, and keeps the player's choice"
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
    echo "ok: the $1 launcher plays, saves a state and leaves the firmware's settings alone"
}

# What the catalogue's own check asks of a folder, and what its build puts in the zip.
check_portmaster_form() {
    entry=$checkout/dist/portmaster/outlane
    [ "$(cd "$entry" && find . -mindepth 1 -maxdepth 1 | LC_ALL=C sort | xargs)" = \
        "./Outlane.sh ./README.md ./gameinfo.xml ./outlane ./port.json ./screenshot.png" ] ||
        fail "the catalogue would refuse these files: $(ls -A "$entry")"
    [ -z "$(find portmaster/outlane -name '*.sh')" ] || fail "the port's folder holds a script"
    test -x portmaster/Outlane.sh
    for file in port.json gameinfo.xml outlane.md screenshot.png licenses/outlane.txt; do
        test -s portmaster/outlane/$file || fail "PortMaster's zip lacks $file"
    done
    jq -e '.name == "outlane.zip" and .items == ["Outlane.sh", "outlane/"] and .attr.rtr
        and ([.attr | .title, .desc, .inst, .porter, .genres] | all(length > 0))' "$entry/port.json" >/dev/null
    for cpu in $(jq -r '.attr.arch[]' "$entry/port.json"); do
        test -f "portmaster/outlane/linux-$cpu/outlane_libretro.so" || fail "the port has no core for $cpu"
    done
    test -f "portmaster/$(xmllint --xpath 'string(/gameList/game/path)' "$entry/gameinfo.xml")"
    picture "portmaster/$(xmllint --xpath 'string(/gameList/game/image)' "$entry/gameinfo.xml")" 640 480
    file -b "$entry/screenshot.png" | grep -q ' 640 x 480,' || fail "the screenshot is not 640x480"
    echo "ok: the PortMaster port has the catalogue's form"
}

install_portmaster() {
    ports="$work/card one/ports"
    port_saves=$ports/outlane/saves
    mkdir -p "$work/card one" "$HOME/.local/share/PortMaster"
    cp -R portmaster "$ports"
    move_under_device "$ports/outlane/common.inc"
    cp "$checkout/tests/cross/portmaster-control.txt" "$HOME/.local/share/PortMaster/control.txt"
    echo 'pm_platform_helper() { called muos_helper; }' >"$HOME/.local/share/PortMaster/mod_muOS.txt"
    unset XDG_DATA_HOME
    export MOCK_CARD="$work/card one" MOCK_CALLS="$work/device/calls"
}

check_portmaster_firmwares() {
    new_device - -
    export MOCK_DEVICE="ArkOS aarch64 1920 1152"
    start_port
    fits "$(given_core)" AArch64
    ! grep -q -- '^--config' arguments || fail "ArkOS's own settings were replaced"
    has "$port_saves/options.cfg" 'outlane_resolution = "1280x800"'
    [ "$(xargs <device/calls)" = "get_controls pm_platform_helper pm_finish" ] || fail "called: $(cat device/calls)"

    for settings in opt/muos/share/info/config run/muos/storage/info/config mnt/mmc/MUOS/retroarch; do
        new_device - - "device/$settings/retroarch.cfg"
        touch "device/$settings/retroarch.cfg"
        MOCK_DEVICE="muOS armhf 720 480"
        start_port
        fits "$(given_core)" ARM
        has arguments "$work/device/$settings/retroarch.cfg"
        has device/calls muos_helper
        has "$port_saves/options.cfg" 'outlane_resolution = "720x480"'
    done

    new_device - - "$knulli"
    MOCK_DEVICE="knulli aarch64 640 480"
    ! start_port || fail "the port started on Knulli without any buttons"
    grep -q '^pm_message .*Knulli' device/calls
    has device/calls pm_finish
    test ! -e arguments
    echo "ok: the PortMaster launcher takes the core and size from control.txt, and says what is wrong"
}

printf '%s = "null"\n' audio_driver video_driver input_driver >retroarch.cfg
printf 'menu_driver = "rgui"\nui_companion_enable = "false"\n' >>retroarch.cfg
check_onion
check_minui
check_muos
check_ports_firmwares
check_ports_screens
check_ports_play Ports
check_portmaster_form
install_portmaster
check_portmaster_firmwares
# The port has no core for this machine, so it borrows one.
cp -R retroarch/ports/outlane/linux-x86_64 "$ports/outlane"
MOCK_DEVICE="knulli $(uname -m) 720 720"
check_ports_play PortMaster

keys=$(grep -o '{"outlane_[a-z_]*"' "$checkout/core/input/option_list.c" | tr -d '{"')
for key in ${keys:?}; do
    grep -qF "\`$key\`" "$checkout/dist/libretro-docs/outlane.md" || fail "libretro's page lacks $key"
done
echo "ok: libretro's page has every option"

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

# check-source.sh builds the source archive.
if [ -e "$checkout/.git" ]; then
    git clone -q "$checkout" clone
    [ ! -d "$checkout/deps" ] || cp -R "$checkout/deps" clone
    env -i PATH="$PATH" HOME="$real_home" make -s -C clone -j"${JOBS:-$(nproc)}" install PREFIX="$work/prefix" >/dev/null
    rm -rf clone
    table=$(find prefix -name '*.pinball' | head -n 1)
    prefix/bin/outlane check "$table"
    plays "the installed clone" retroarch -L "$work/prefix/lib/libretro/outlane_libretro.so" "$table"
fi
