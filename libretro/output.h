/* Gives the frontend each frame's picture and sound. */
#ifndef OUTLANE_LIBRETRO_OUTPUT_H
#define OUTLANE_LIBRETRO_OUTPUT_H

#include <libretro.h>

#include "outlane.h"

typedef struct Output {
    int width, height;         /* as the frontend knows them */
    int max_width, max_height; /* the largest picture that it is ready for */
    bool rgb565;               /* false if the frontend accepts only 0RGB1555 */
    uint16_t *converted;       /* the picture in that format */
    /* Of the picture while a lack of memory keeps it from the size above; otherwise 0. */
    int substitute_width, substitute_height;
} Output;

/* False if memory runs out. */
bool output_open(Output *output, const OutlaneViewOptions *view);
void output_close(Output *output);
struct retro_system_av_info output_av_info(const Output *output, int frame_rate);
/* The frame rate that suits the frontend's display. */
int output_display_rate(void);
/* Tells the frontend if the frame rate has changed. Call it only from retro_run. Returns false
   if the frontend keeps the old rate. */
bool output_retime(const Output *output, int frame_rate);
/* Tells the frontend if the size has changed. Call it only from retro_run. Returns false if
   the frontend cannot take a picture so large. */
bool output_resize(Output *output, const OutlaneViewOptions *view);
void output_video(Output *output, Outlane *outlane, bool wanted);
void output_audio(Outlane *outlane);

#endif
