#!/bin/sh
# Makes sure that the tools for some jobs are there. On Debian and its relatives it installs what
# is missing, and says so; elsewhere it names it.
# Usage: need.sh JOB...
set -eu

# Each line: the job, the Debian package, and commands or file patterns, of which any one shows it.
needs() {
    cat <<LIST
build gcc cc gcc clang
build libc6-dev /usr/include/stdio.h
build retroarch-dev ${LIBRETRO_INCLUDE:-/usr/include/libretro-common}/libretro.h
build libcjson-dev ${CJSON_INCLUDE:-/usr/include/cjson}/cJSON.h
build libstb-dev ${STB_INCLUDE:-/usr/include/stb}/stb_truetype.h
build fonts-league-spartan ${SPARTAN_FONTS:-/usr/share/fonts/opentype/league-spartan}/LeagueSpartan-Bold.otf
build fonts-bebas-neue ${BEBAS_FONTS:-/usr/share/fonts/opentype/bebas-neue}/BebasNeue-Bold.otf
build fonts-dseg ${DSEG_FONTS:-/usr/share/fonts/truetype/dseg}/DSEG14Classic-BoldItalic.ttf
deps dpkg-dev dpkg-source
play retroarch retroarch
play libgl1-mesa-dri /usr/lib*/dri /usr/lib/*/dri/swrast_dri.so
test libcmocka-dev /usr/include/cmocka.h
test retroarch retroarch
test libgl1-mesa-dri /usr/lib*/dri /usr/lib/*/dri/swrast_dri.so
test xvfb xvfb-run
test xauth xauth
test xdotool xdotool
test iproute2 ip /usr/sbin/ip
test zip zip
test locales /usr/share/i18n/locales/de_DE
bench libchipmunk-dev /usr/include/chipmunk/chipmunk.h
bench dpkg-dev dpkg-source
bench libbox2d-dev /usr/include/box2d/box2d.h
bench g++ c++
bench libretro-gambatte /usr/lib*/libretro/gambatte_libretro.so /usr/lib/*/libretro/gambatte_libretro.so
lint clang-format clang-format
lint clang-tidy clang-tidy
lint shellcheck shellcheck
cross gcc-aarch64-linux-gnu aarch64-linux-gnu-gcc
cross libc6-dev-arm64-cross /usr/aarch64-linux-gnu/include/stdio.h /usr/include/aarch64-linux-gnu
cross gcc-arm-linux-gnueabihf arm-linux-gnueabihf-gcc
cross libc6-dev-armhf-cross /usr/arm-linux-gnueabihf/include/stdio.h
cross dpkg-dev dpkg-source
emulate qemu-user qemu-arm
clang clang clang
dist gcc-x86-64-linux-gnu x86_64-linux-gnu-gcc
dist libc6-dev-amd64-cross /usr/x86_64-linux-gnu/include/stdio.h /usr/include/x86_64-linux-gnu
dist gcc-mingw-w64-x86-64 x86_64-w64-mingw32-gcc
dist zip zip
dist unzip unzip
macos llvm llvm-objdump
packages pkgconf pkg-config
packages jq jq
packages libxml2-utils xmllint
packages file file
wine wine wine
wine wine64 wine64 /usr/lib/wine/wine64
pictures imagemagick convert
fuzz clang clang
fuzz libclang-rt-dev /usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer-*.a
node nodejs node
node npm npm
wasm clang clang
wasm lld wasm-ld
wasm wasi-libc /usr/lib/wasm32-wasi/libc.a
wasm libclang-rt-dev-wasm32 /usr/lib/llvm-*/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a
wasm dpkg-dev dpkg-source
browser chromium chromium
LIST
}

present() {
    for proof in $1; do
        case $proof in
        /*) [ -e "$proof" ] && return 0 ;;
        *) command -v "$proof" >/dev/null && return 0 ;;
        esac
    done
    return 1
}

missing() {
    needs | while read -r job package proofs; do
        case " $* " in
        *" $job "*) present "$proofs" || echo "$package" ;;
        esac
    done | sort -u | tr '\n' ' '
}

packages=$(missing "$@")
[ -n "$packages" ] || exit 0

sudo=
[ "$(id -u)" -eq 0 ] || sudo=sudo
if ! command -v apt-get >/dev/null || ! command -v "${sudo:-env}" >/dev/null; then
    echo "Missing, by their Debian names: $packages" >&2
    echo "Install them, or see docs/building.md for how to get deps/ or point make at them." >&2
    exit 1
fi

echo "Installing${sudo:+ with sudo}: $packages"
# One unreachable source should not stop an install that the others can serve.
$sudo apt-get update -qq || echo "Some package lists could not be updated." >&2
# shellcheck disable=SC2086 # one argument for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages

packages=$(missing "$@")
if [ -n "$packages" ]; then
    echo "Installed, but not found where expected: $packages(see docs/building.md)" >&2
    exit 1
fi
