#!/bin/sh
# Remakes the pictures in docs/images from real play of today's tables.
set -eu
images=docs/images
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p $images

render() {
    table=$1
    shift
    build/outlane render "tables/$table.pinball" "$@" >/dev/null
}

for file in tables/*.pinball; do
    name=$(basename "$file" .pinball)
    render "$name" -o "$work/whole.png" --size x900 --lamps on
    # A palette keeps the repository small.
    convert "$work/whole.png" -strip -dither FloydSteinberg -colors 255 "PNG8:$images/$name.png"
done

# Each is a frame with the ball in view.
for shot in patent-pending:1000 night-freight:1000 tidepool:1300 deep-field:1500 \
    pier-lights:500 b-side:1100 barrow-king:1100; do
    name=${shot%:*}
    render "$name" -o "$work/play-$name.png" --screen 640x480 --frames "${shot#*:}"
done

convert \( "$work/play-patent-pending.png" "$work/play-night-freight.png" "$work/play-tidepool.png" \
    "$work/play-deep-field.png" +append -resize 75% \) \
    \( "$work/play-pier-lights.png" "$work/play-b-side.png" "$work/play-barrow-king.png" +append \) -append \
    -strip -quality 80 -sampling-factor 1x1 $images/in-play.jpg

render night-freight -o "$work/frame.png" --screen 480x320 --player casual --seed 12 \
    --until daybreak --count 80 --every 5
# With one palette for all frames, what stays still is stored once.
convert "$work"/frame-00?0.png -append +dither -colors 127 -unique-colors "$work/palette.png"
convert -delay 8 "$work"/frame-*.png +dither -remap "$work/palette.png" -layers OptimizeTransparency \
    $images/daybreak.gif
