#!/bin/sh
# Calls make as libretro's buildbot and firmwares' recipes do, and reads the commands that it would
# run. Nothing is compiled, since most of these platforms' compilers cannot be had on Linux.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "make with $settings: $*" >&2
    exit 1
}

# plan VARIABLE=VALUE...: the variables are in the environment, as on the buildbot.
plan() {
    settings=$*
    env -i PATH="$PATH" "$@" make -Bn core >"$work/plan" 2>&1
}

# step PATTERN WORDS...: the command that matches has all of the words, or lacks those after a "!".
step() {
    command=$(grep -m 1 -e "$1" "$work/plan") || fail "no command has $1"
    shift
    for words in "$@"; do
        case $words in
        !*) case "$command " in *" ${words#!} "*) fail "${words#!} is in: $command" ;; esac ;;
        *) case "$command " in *" $words "*) ;; *) fail "$words is not in: $command" ;; esac ;;
        esac
    done
}
compiles() { step '-c core/physics/solver\.c' -ffp-contract=off "$@"; }
links() { step 'echo "  \(LINK\|AR\) outlane_libretro' "$@"; }

refuses() {
    ! plan platform="$1" || fail "it was accepted"
    grep -qF "$2" "$work/plan" || fail "the message lacks $2"
}

plan platform=unix CC=gcc-9 CFLAGS=-march=x86-64 LDFLAGS=-s
compiles gcc-9 -march=x86-64 -O2
links gcc-9 -s '-o outlane_libretro.so'
plan platform=unix DEBUG=1
compiles -O0 -g '!-O2'
plan platform=unix CFLAGS='-Ofast -ffast-math -ffp-contract=fast' LDFLAGS=-ffast-math
compiles -O3 '!-Ofast' '!-ffast-math' '!-ffp-contract=fast'
links '!-Ofast' '!-ffast-math'
plan platform=unix CC='clang --target=i686-linux-gnu'
compiles -msse2 -mfpmath=sse

plan platform=unix-armv7-hardfloat-neon CC=arm-linux-gnueabihf-gcc
compiles -mfpu=neon '!-funsafe-math-optimizations'
step '-c core/audio/waves\.c' -funsafe-math-optimizations -fno-associative-math
plan platform=linux-armhf CROSS_COMPILE=/opt/arm-
compiles /opt/arm-gcc -mfpu=neon
plan platform=linux-aarch64 CROSS_COMPILE=1 CC=clang
compiles aarch64-linux-gnu-gcc

plan platform=win
links x86_64-w64-mingw32-gcc '-o outlane_libretro.dll'
plan platform=win64 CC=x86_64-w64-mingw32.static-gcc
links x86_64-w64-mingw32.static-gcc '-o outlane_libretro.dll' '!-lcjson'
plan platform=win32 CC='clang --target=i686-w64-mingw32'
compiles -mfpmath=sse -mstackrealign

plan platform=osx CROSS_COMPILE=1 LIBRETRO_APPLE_PLATFORM=arm64-apple-macos11 LIBRETRO_APPLE_ISYSROOT=/sdk
compiles cc '-target arm64-apple-macos11 -isysroot /sdk'
links '-target arm64-apple-macos11 -isysroot /sdk' -dynamiclib '-o outlane_libretro.dylib' '!-lcjson'
plan CC='clang --target=arm64-apple-macos11'
links '-o outlane_libretro.dylib'
plan platform=ios-arm64 IOSSDK=/sdk
links '-arch arm64 -isysroot /sdk' '-o outlane_libretro_ios.dylib'
plan platform=tvos-arm64 IOSSDK=/sdk
links '-arch arm64 -isysroot /sdk' '-o outlane_libretro_tvos.dylib'
plan platform=android CC=aarch64-linux-android21-clang
links aarch64-linux-android21-clang '-o outlane_libretro_android.so'
plan platform=emscripten CC=emcc AR=emar
links 'emar qcs outlane_libretro_emscripten.bc' build/emscripten/cJSON.o

refuses miyoo platform=linux-armhf
refuses psp1 'platform must be'
echo "ok: make takes each platform's name, compiler and flags"
