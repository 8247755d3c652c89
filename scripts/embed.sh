#!/bin/sh
# Writes C source that holds files as `const OutlaneFile NAME[]`, with `const int NAME_count`.
# Usage: embed.sh NAME FILE...
set -eu
name=$1
shift
echo '#include "outlane.h"'
index=0
for file in "$@"; do
    echo "static const unsigned char file_${index}[] = {"
    # BSD's od pads its last line, and ends with an empty one.
    od -An -v -tu1 "$file" | sed 's/^ *//; s/ *$//; /^$/d; s/  */,/g; s/$/,/'
    echo '};'
    index=$((index + 1))
done
echo "const OutlaneFile ${name}[] = {"
index=0
for file in "$@"; do
    echo "{\"$(basename "$file")\", file_$index, sizeof file_$index},"
    index=$((index + 1))
done
echo '{0, 0, 0}};'
echo "const int ${name}_count = $#;"
