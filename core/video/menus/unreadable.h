/* The screen that says why a table could not be read. */
#ifndef OUTLANE_VIDEO_MENUS_UNREADABLE_H
#define OUTLANE_VIDEO_MENUS_UNREADABLE_H

#include "video/screen/screen.h"

/* Not for a frame. False if memory runs out. */
bool unreadable_paint(Surface out, Skin *skin, const char *file,
                      const OutlaneDiagnostics *diagnostics);

#endif
