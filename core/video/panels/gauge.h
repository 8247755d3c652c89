/* The plunger's gauge, and on the first ball the hint that says how to use it. */
#ifndef OUTLANE_VIDEO_PANELS_GAUGE_H
#define OUTLANE_VIDEO_PANELS_GAUGE_H

#include "video/panels/field.h"

/* All that the gauge's picture depends on. */
typedef struct GaugeReading {
    float rod, last_strike;
    int buttons, width, height;
} GaugeReading;

typedef struct Gauge {
    Surface picture; /* it is drawn only when the reading changes */
    GaugeReading shown;
    Surface hint; /* its lettering is drawn once, when it is first needed */
    bool worded;
} Gauge;

/* False if memory runs out. */
bool gauge_create(Gauge *gauge, const Skin *skin);
void gauge_free(Gauge *gauge);
void gauge_draw(Gauge *gauge, FieldView *view, const FrameInputs *inputs);

#endif
