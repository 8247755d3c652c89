/* One running engine, with the buffers that TypeScript reads. engine/session.ts is its other half.
 */
#ifndef OUTLANE_WEB_SESSION_H
#define OUTLANE_WEB_SESSION_H

#include "glue/frame.h"

typedef struct Session {
    Outlane *outlane;
    OutlaneOptions options;
    OutlaneSamples samples; /* for the next step, which clears them */
    uint8_t setting_number; /* of the last change from the Settings page */
    Frame frame;
    int16_t stereo[2 * OUTLANE_FRAME_SAMPLES];
    uint8_t status[OUTLANE_STATUS_SIZE];
} Session;

#endif
