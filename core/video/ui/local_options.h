/* The local player's options, as the Settings page shows them. */
#ifndef OUTLANE_VIDEO_UI_LOCAL_OPTIONS_H
#define OUTLANE_VIDEO_UI_LOCAL_OPTIONS_H

#include "api/options.h"

typedef struct LocalOptions {
    OutlaneOptions values;
    bool netplay; /* the page changes nothing, since it cannot tell which peer pressed a button */
} LocalOptions;

#endif
