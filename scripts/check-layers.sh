#!/bin/sh
# Fails if a file includes a header from a folder that is not below its own, if drawing or
# mixing could write to State, or if the engine calls the system's allocator. docs/architecture.md
# explains the layers.
# Usage: check-layers.sh [ROOT]
set -eu
cd "${1:-.}"

# From the bottom up. Folders joined by a comma are level, and may not include each other.
CORE='api base format,media table physics,input game shell,autoplay stage video,audio load engine playtest edit'
VIDEO='canvas projection text composite art paint looks,mesh builders bake pixel playfield ui display panels effects,menus screen'

find core libretro tools -name '*.[ch]' -exec awk -v core="$CORE" -v video="$VIDEO" '
function read_order(order, prefix,    levels, folders, count, level, i) {
    count = split(order, levels, " ")
    for (level = 1; level <= count; level++)
        for (i = split(levels[level], folders, ","); i > 0; i--)
            rank[prefix folders[i]] = level
}
function fail(why) {
    printf "%s:%d: %s\n", FILENAME, FNR, why
    failed = 1
}
function check_order(from, to) {
    if (from != to && !(to in rank && rank[to] < rank[from]))
        fail(from " may not include " header)
}
BEGIN {
    read_order(core, "")
    read_order(video, "video/")
    rank["outlane.h"] = rank["engine"] - 0.5
}
FNR == 1 {
    split(FILENAME, file, "/")
    if (file[1] == "core" && !((file[2] == "video" ? "video/" file[3] : file[2]) in rank))
        fail("its folder has no place in the layers")
}
/^ *# *include *"/ {
    split($0, quoted, "\"")
    header = quoted[2]
    depth = split(header, path, "/")
    if (header ~ /\.\./)
        fail("name " header " from the top of core/")
    else if (file[1] != "core") {
        if (depth > 1 && path[1] != "api" && path[1] != "base")
            fail(file[1] " may include only outlane.h, api/ and base/, not " header)
    } else if (file[2] == "video" && path[1] == "video")
        check_order("video/" file[3], "video/" path[2])
    else
        check_order(file[2], path[1])
}
# A picture may be drawn from a State that the drawing code has allocated for itself.
(file[2] == "video" || file[2] == "audio") && !/= memory_zeroed\(/ {
    line = " " $0
    gsub(/const [A-Za-z]+ \*/, "", line)
    if (line ~ /[ (]([A-Za-z]*State|Machine|Ball|Device|Voices?) \*/)
        fail("drawing and mixing only read State: make this pointer const")
}
# A failure that base/memory.h does not see could leave a table or a picture with a part missing.
file[1] == "core" && file[2] != "playtest" && file[2] != "edit" && FILENAME != "core/base/memory.c" &&
    (" " $0) ~ /[^A-Za-z0-9_>.](malloc|calloc|realloc|free)\(/ {
    fail("use base/memory.h: memory_alloc, memory_zeroed, memory_resize or memory_free")
}
END { exit failed }
' {} +
