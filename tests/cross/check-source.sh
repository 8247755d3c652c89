#!/bin/sh
# Builds the source archive on what looks like a bare system: no network, none of Debian's headers
# and fonts, and no programs but a compiler, make, sh and a few POSIX utilities. The core that comes
# out must play the same game as the checkout's.
# Usage: check-source.sh ARCHIVE, with the compiler in CC
set -eu
checkout=$PWD
archive=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/source" "$work/bin" "$work/empty" "$work/home"
tar -xzf "$archive" -C "$work/source" --strip-components=1
cd "$work/source"

fail() {
    echo "$*" >&2
    exit 1
}

# A compiler cache would need the compiler itself on the path.
allow() {
    for program in "$@"; do
        ln -s "$(PATH=$(echo "$PATH" | sed 's,[^:]*ccache[^:]*:,,g') command -v "$program")" "$work/bin/"
    done
}
allow "${CC:=cc}" as ld ar make sh basename cat cp find mkdir od rm sed

# bare [VARIABLE=VALUE...] COMMAND...
bare() {
    # shellcheck disable=SC2016 # expanded by the inner shell
    unshare --map-root-user --mount --net sh -ec '
        for folder in /usr/include/libretro-common /usr/include/stb /usr/include/cjson /usr/share/fonts; do
            [ ! -d $folder ] || mount --bind "$0/empty" $folder
        done
        exec env -i PATH="$0/bin" HOME="$0/home" "$@"' "$work" CC="$(basename "$CC")" "$@"
}

mv deps "$work/deps"
! bare make -j2 >"$work/log" 2>&1 || fail "the dependencies were not hidden"
for advice in libretro.h stb_truetype.h cJSON.h BebasNeue-Bold.otf 'make deps'; do
    grep -qF "$advice" "$work/log" || fail "without deps/, make does not mention $advice: $(cat "$work/log")"
done
echo "ok: without deps/, make names what is missing and says how to get it"

# A system that keeps everything somewhere else than Debian does.
mkdir -p "$work/home/.local/share/fonts" "$work/pkgconfig"
cp "$work"/deps/fonts/* "$work/home/.local/share/fonts"
printf 'Name: stb\nDescription:\nVersion: 0\nCflags: -I%s\n' "$work/deps/stb" >"$work/pkgconfig/stb.pc"
printf 'Name: libcjson\nDescription:\nVersion: 1\nCflags: -I%s\nLibs: -lelsewhere\n' "$work/deps/cjson" \
    >"$work/pkgconfig/libcjson.pc"
elsewhere() {
    bare PKG_CONFIG="$(command -v pkg-config)" PKG_CONFIG_LIBDIR="$work/pkgconfig" \
        make LIBRETRO_INCLUDE="$work/deps/libretro" "$@"
}
# shellcheck disable=SC2046 # one argument for each file
elsewhere -s build/embedded/fonts.c \
    $(grep -rlE '<(stb_truetype|cJSON)\.h>' --include='*.c' core/format core/video | sed 's,^,build/unix/,; s/c$/o/') >/dev/null
elsewhere -n core | grep -q -- -lelsewhere || fail "cJSON is not linked as pkg-config says"
rm -rf build "$work/home/.local"
echo "ok: without deps/, make finds stb and cJSON through pkg-config, and fonts in the usual folders"

mv "$work/deps" deps
bare make -s -k -j"${JOBS:-2}" STRICT=1 LDFLAGS=-s >/dev/null
allow install
bare make -s install PREFIX="$work/prefix"
cd "$checkout"
rm -rf "$work/source"
for table in "$work"/prefix/share/outlane/tables/*.pinball; do
    "$work/prefix/bin/outlane" check "$table" >/dev/null
done
sh tests/cross/check-cores.sh "$work/prefix/lib/libretro/outlane_libretro.so"
sh tests/cross/same-game.sh "$work/prefix/lib/libretro/outlane_libretro.so"
echo "ok: the source archive builds on a bare system with $("$CC" --version | head -n 1)"
