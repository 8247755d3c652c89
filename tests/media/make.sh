#!/bin/sh
# Makes the files here, with sox, vorbis-tools and ImageMagick. A test pins one's samples, so run
# this only to add to them.
set -eu
cd "$(dirname "$0")"
# Whole cycles of 440 Hz on the left and 660 Hz on the right, so that it loops without a seam.
sox -n -r 44100 -b 16 -t wav - synth 0.5 sine 440 sine 660 gain -9 | oggenc -Q -s 1 -q 6 -o tones.ogg -
# Plucks, for short blocks among the long ones, and what libvorbis decodes them to.
sox -n -r 22050 -b 16 -t wav - synth 0.08 pluck 600 pad 0.07 0 repeat 1 gain -6 | oggenc -Q -s 1 -q 2 -o plucks.ogg -
oggdec -Q -o plucks.wav plucks.ogg
sox -n -r 96000 -b 24 -c 2 wide.wav synth 0.002 sine 1000 gain -6
# Red, green, blue and white quarters.
convert -size 2x2 xc:white -fill red -draw 'point 0,0' -fill lime -draw 'point 1,0' -fill blue \
    -draw 'point 0,1' -scale '48x32!' -strip quarters.png
convert quarters.png -sampling-factor 2x2 baseline.jpg
convert quarters.png -interlace JPEG progressive.jpg
convert quarters.png -colorspace CMYK cmyk.jpg
