# shellcheck shell=sh
# What the Ports and PortMaster launchers share. Each sets $folder, the port's own, first.
# It is installed as common.inc, since a firmware lists every .sh file as a port.
knulli=/userdata/system/configs
rocknix=/storage/.config/retroarch/retroarch.cfg
retrooz=/home/odroid/.config/retroarch/retroarch.cfg
muos=/opt/muos/share/info/config/retroarch.cfg
older_muos=/run/muos/storage/info/config/retroarch.cfg
oldest_muos=/mnt/mmc/MUOS/retroarch/retroarch.cfg
saves=${folder:?}/saves

# The sizes that the core draws, but for the two that are too slow for most handhelds.
sizes="320x240 480x272 480x320 640x480 720x480 720x720 752x560 854x480 960x544 1024x768 1280x720
1280x800 1280x960"

# size_for WIDTHxHEIGHT: the screen's own size, or the one nearest to its shape and no taller.
# Of two shapes that are about as near, the larger wins.
size_for() {
    best=640x480
    case $1 in
    *[!0-9x]* | *x*x*) ;;
    [1-9]*x[1-9]*)
        # Some panels are mounted on their side.
        wide=$((${1%x*} > ${1#*x} ? ${1%x*} : ${1#*x}))
        tall=$((${1%x*} + ${1#*x} - wide))
        best=320x240
        least=
        for size in $sizes; do
            [ "${size#*x}" -le $tall ] || continue
            # In thousandths: the error in shape, and a tenth of the height that is lacking.
            shape=$((1000 * ${size%x*} * tall / (${size#*x} * wide) - 1000))
            cost=$((${shape#-} + 100 - 100 * ${size#*x} / tall))
            if [ "${least:-$((cost + 1))}" -gt $cost ]; then
                best=$size
                least=$cost
            fi
        done
        ;;
    esac
    echo "$best"
}

# Says what the player must do first, if anything. Without Knulli's file no button would work.
obstacle() {
    if ! command -v retroarch >/dev/null; then
        echo "Outlane needs RetroArch, which this firmware lacks or keeps in an unknown place."
    elif [ -d $knulli ] && [ ! -f $knulli/retroarch/retroarchcustom.cfg ]; then
        echo "Play any other RetroArch game once, so that Knulli sets up the buttons."
    fi
}

# play CPU SCREEN_SIZE [ARGUMENT...] becomes the firmware's RetroArch, on the list of tables.
# A launcher named NAME.sh plays tables/NAME.pinball instead.
play() {
    cores=$folder/linux-$1
    mkdir -p "$saves"
    [ -f "$saves/options.cfg" ] || echo "outlane_resolution = \"$(size_for "$2")\"" >"$saves/options.cfg"
    shift 2

    # RetroArch allows save states only if it finds the .info.
    cat "$folder/port.cfg" - >"$saves/launch.cfg" <<SETTINGS
libretro_directory = "$cores"
libretro_info_path = "$cores"
core_options_path = "$saves/options.cfg"
savefile_directory = "$saves"
savestate_directory = "$saves"
SETTINGS

    table=$folder/tables/$(basename "$0" .sh).pinball
    [ ! -f "$table" ] || set -- "$@" "$table"

    # On ArkOS `retroarch` is a script that names the firmware's settings itself.
    [ ! -d $knulli ] || export XDG_CONFIG_HOME=$knulli
    for settings in $knulli/retroarch/retroarchcustom.cfg $rocknix $retrooz $muos $older_muos $oldest_muos; do
        if [ -f "$settings" ]; then
            set -- --config "$settings" "$@"
            break
        fi
    done
    exec retroarch --verbose --appendconfig "$saves/launch.cfg" -L "$cores/outlane_libretro.so" "$@" \
        >"$folder/log.txt" 2>&1
}
