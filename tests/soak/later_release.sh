#!/bin/sh
# Builds a copy of the engine with one more built-in variable, text and sound, as a later
# release may have. States from release 1 and from this engine must go on exactly in it.
set -eu
copy=build/later-release
rm -rf $copy/core
mkdir -p $copy
cp -Rp Makefile link.T core libretro mk scripts tables tests tools $copy
[ ! -d deps ] || cp -Rp deps $copy

# Usage: change FILE PATTERN REPLACEMENT
change() {
    grep -q "$2" "$copy/core/$1" || { echo "core/$1 no longer has: $2"; exit 1; }
    sed -i "s/$2/$3/" "$copy/core/$1"
}
change table/rules.h '^    BUILTIN_VARIABLE_COUNT' '    VARIABLE_LATER, BUILTIN_VARIABLE_COUNT'
# Night Freight declares a variable of this name.
change load/rules/object_reader.c '{"switches"},' '{"switches"}, {"combos", .start = 9},'
change table/rules.h '^    BUILTIN_PHRASE_COUNT' '    PHRASE_LATER, BUILTIN_PHRASE_COUNT'
change load/rules/compiler.c '"BALL SEARCH",' '"BALL SEARCH", "LATER",'
change load/sound/builtin_sounds.c '"flipper_down":' '"later": {"notes": "kick"}, "flipper_down":'

make -s build/unix/tests/soak/saved_games
make -s -C $copy -j"${JOBS:-2}" build/unix/tests/soak/saved_games
build/unix/tests/soak/saved_games save build/saved-games
$copy/build/unix/tests/soak/saved_games load build/saved-games
make -s -C $copy -j"${JOBS:-2}" test_release_1_states
