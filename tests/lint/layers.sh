#!/bin/sh
# Plants each kind of fault in a small tree, and checks that scripts/check-layers.sh finds it.
set -eu
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

# Usage: expect passes|fails FILE LINE
expect() {
    rm -rf "$root/core" "$root/libretro" "$root/tools"
    mkdir -p "$root/core" "$root/libretro" "$root/tools" "$root/$(dirname "$2")"
    echo "$3" > "$root/$2"
    sh scripts/check-layers.sh "$root" > /dev/null && result=passes || result=fails
    [ "$result" = "$1" ] || { echo "the layer check $result on $2 with: $3"; exit 1; }
}

expect passes core/game/a.c '#include "physics/physics.h"'
expect fails core/physics/a.c '#include "game/game.h"'
expect fails core/physics/a.c '#include "input/input.h"'
expect fails core/game/rules/a.c '#include "../../video/a.h"'
expect fails core/game/a.c '#include "outlane.h"'
expect fails core/other/a.c '#include "base/vec.h"'
expect passes core/video/looks/a.c '#include "video/canvas/canvas.h"'
expect fails core/video/canvas/a.c '#include "video/looks/painter.h"'
expect passes tools/a.c '#include "base/text.h"'
expect fails libretro/a.c '#include "table/table.h"'
expect passes core/video/bake/a.c 'memory_free(memory_alloc(1));'
expect fails core/video/bake/a.c 'char *bytes = malloc(1);'
expect fails core/load/a.c 'free(bytes);'
expect passes core/audio/a.c 'void mix(const AudioState *audio);'
expect fails core/audio/a.c 'void mix(const Table *table, AudioState *audio);'
