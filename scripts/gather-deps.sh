#!/bin/sh
# Gathers all that the core builds in, with the licences, from Debian's packages into one folder.
# The folder is replaced only once the new one is whole.
# Usage: gather-deps.sh FOLDER LIBRETRO_HEADER CJSON_SOURCE STB_HEADERS FONTS
set -eu
folder=$1
cjson=$3
new=build/new-deps

[ -f "$cjson/cJSON.c" ] || sh scripts/fetch-source.sh cjson "$cjson" cJSON.h LICENSE cJSON.c
rm -rf $new
mkdir -p $new/libretro $new/cjson $new/stb $new/fonts $new/licences
cp "$2" $new/libretro
cp "$cjson/cJSON.c" "$cjson/cJSON.h" $new/cjson
# shellcheck disable=SC2086 # each is a list of files
cp $4 $new/stb && cp $5 $new/fonts || exit 1

sed -n '1,/\*\//p' "$2" >$new/licences/libretro.txt
cp "$cjson/LICENSE" $new/licences/cjson.txt
for package in libstb-dev fonts-league-spartan fonts-bebas-neue fonts-dseg; do
    cp "/usr/share/doc/$package/copyright" "$new/licences/$package.txt"
done

rm -rf "$folder"
mv $new "$folder"
echo "Gathered $folder/"
