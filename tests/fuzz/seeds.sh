#!/bin/sh
# Writes the manual's examples into a folder, each as a small table for the fuzzers to start from.
set -eu
mkdir -p "$1"
cp tests/tables/*.pinball "$1"
bench=$(tr -d '\n' < tests/tables/rules-bench.pinball | sed 's/} *$//')

awk -v folder="$1" -v bench="$bench" '
function write(text,    path) {
    path = folder "/example-" (++count) ".pinball"
    print text > path
    close(path)
}
function on(base, model, parts, sections) {
    write("{\"format\": 2, \"model\": \"" model "\", \"elements\": [" base parts "]" sections "}")
}
BEGIN {
    usual = "{\"type\": \"cabinet\"}, {\"type\": \"lower_playfield\"}"
    # This loads several times faster.
    bare = "{\"type\": \"plunger\", \"at\": [50, 50]}, {\"type\": \"drain\", \"path\": \"M0 60 H64\"}"
}
/^```json/ { inside = 1; block = ""; next }
inside && /^```/ {
    inside = 0
    if (FILENAME ~ /rules/) write(bench ", \"rules\": " block "}")
    else if (block ~ /^"/) on(usual, "modern", "", ", " block)
    else if (block !~ /^\{"type"/) write(block)
    else { on(usual, "classic", ", " block, ""); on(bare, "modern", ", " block, "") }
}
inside { block = block $0 "\n" }
END { on(usual, "mask", "", ""); on(bare, "mask", "", ", \"size\": [64, 64]") }
' docs/art.md docs/display.md docs/effects.md docs/elements.md docs/files.md docs/looks.md docs/mask.md \
    docs/creatures.md docs/physics.md docs/rooms.md docs/rules.md docs/sound.md
