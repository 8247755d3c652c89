/* The screen that says why a table could not be read. */
#ifndef OUTLANE_VIDEO_MENUS_ERROR_SCREEN_H
#define OUTLANE_VIDEO_MENUS_ERROR_SCREEN_H

#include "stage/state.h"
#include "video/menus/content.h"
#include "video/ui/skin.h"

/* Not for use in a frame. False if memory runs out. */
bool error_screen_paint(Surface out, Skin *skin, const char *file,
                        const OutlaneDiagnostics *diagnostics);

#endif
