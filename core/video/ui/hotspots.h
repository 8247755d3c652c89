/* The places in a menu that take a tap. They are noted as it is drawn, so they match the picture.
 */
#ifndef OUTLANE_VIDEO_UI_HOTSPOTS_H
#define OUTLANE_VIDEO_UI_HOTSPOTS_H

#include "shell/shell.h"
#include "video/canvas/surface.h"

#define MAX_HOTSPOTS 48

typedef struct Hotspots {
    int count;
    int x, y; /* of the surface that they were drawn on, in the upright picture */
    struct {
        Rect area;
        MenuTap tap;
    } items[MAX_HOTSPOTS];
} Hotspots;

void hotspots_add(Hotspots *hotspots, Rect area, TapKind kind, int value);
/* What a finger at this pixel means. A miss by fewer pixels than the reach counts. */
MenuTap hotspots_find(const Hotspots *hotspots, Vec2 pixel, float reach);

#endif
