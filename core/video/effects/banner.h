/* A moment's words on the playfield, and the fireworks round them. */
#ifndef OUTLANE_VIDEO_EFFECTS_BANNER_H
#define OUTLANE_VIDEO_EFFECTS_BANNER_H

#include "video/effects/letters.h"
#include "video/effects/sketch.h"
#include "video/text/typeset.h"

/* The words as they were last set, about the middle of the headline. */
typedef struct Banner {
    MomentSize size;
    FormattedText text;
    SetText headline, detail, hint;
} Banner;

/* Returns where its words are. */
Rect banner_draw(Banner *banner, Sketch *sketch, Letters *letters);
/* Rings mark the balls that pass through a banner's words. During a build-up they mark every ball
   in play, even one in a hole, and close as play is about to go on. */
void banner_ring_balls(Sketch *sketch, Rect words);

#endif
