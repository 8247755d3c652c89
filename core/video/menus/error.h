/* The screen that says why a table could not be read. */
#ifndef OUTLANE_VIDEO_MENUS_ERROR_H
#define OUTLANE_VIDEO_MENUS_ERROR_H

#include "video/screen.h"

/* Not for a frame. False if memory runs out. */
bool error_paint(Surface out, Skin *skin, const char *file, const OutlaneDiagnostics *diagnostics);

#endif
