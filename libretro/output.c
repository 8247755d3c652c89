/* Pixel format, geometry, and the video and audio callbacks. */
#include "output.h"

#include <stdlib.h>

#include "host.h"

/* Declared from the start, so that no change of size needs the frontend to restart its drivers. */
#define LONGEST_SIDE 1920
#define MOST_PIXELS (1920 * 1080)

bool output_open(Output *output, const OutlaneViewOptions *view)
{
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_RGB565;
    *output =
        (Output){view->width, view->height, host_call(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format)};
    if (!output->rgb565) {
        output->converted = malloc(MOST_PIXELS * sizeof *output->converted);
    }
    return output->rgb565 || output->converted;
}

void output_close(Output *output)
{
    free(output->converted);
    output->converted = NULL;
}

struct retro_system_av_info output_av_info(int width, int height, int frame_rate)
{
    return (struct retro_system_av_info){
        .geometry = {(unsigned)width, (unsigned)height, LONGEST_SIDE, LONGEST_SIDE,
                     (float)width / (float)height},
        .timing = {frame_rate, OUTLANE_SAMPLE_RATE},
    };
}

int output_display_rate(void)
{
    float hertz = 0;
    bool known = host_call(RETRO_ENVIRONMENT_GET_TARGET_REFRESH_RATE, &hertz);
    return known ? outlane_frame_rate_for_display(hertz) : OUTLANE_FRAME_RATE;
}

bool output_retime(const Output *output, int frame_rate)
{
    if (frame_rate == host.frame_rate) {
        return true;
    }
    struct retro_system_av_info info = output_av_info(output->width, output->height, frame_rate);
    if (!host_call(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, &info)) {
        return false;
    }
    host.frame_rate = frame_rate;
    return true;
}

void output_resize(Output *output, const OutlaneViewOptions *view)
{
    if (view->width == output->width && view->height == output->height) {
        return;
    }
    output->width = view->width;
    output->height = view->height;
    struct retro_system_av_info info = output_av_info(view->width, view->height, host.frame_rate);
    /* A frontend that takes neither, such as MinUI, goes by the size of each picture. */
    if (!host_call(RETRO_ENVIRONMENT_SET_GEOMETRY, &info.geometry)) {
        host_call(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, &info);
    }
}

static OutlanePicture to_0rgb1555(OutlanePicture picture, uint16_t *out)
{
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            uint16_t pixel = picture.pixels[y * picture.pitch + x];
            out[y * picture.width + x] = (uint16_t)((pixel >> 1 & 0x7fe0) | (pixel & 0x1f));
        }
    }
    return (OutlanePicture){out, picture.width, picture.height, picture.width};
}

void output_video(Output *output, Outlane *outlane, bool wanted)
{
    if (!host.video) {
        return;
    }
    OutlanePicture picture = wanted ? outlane_draw(outlane) : (OutlanePicture){0};
    if (!picture.pixels) {
        /* Frontends count frames by this call, so it is made without a picture too. */
        picture = (OutlanePicture){NULL, output->width, output->height, output->width};
    } else if (!output->rgb565) {
        picture = to_0rgb1555(picture, output->converted);
    }
    host.video(picture.pixels, (unsigned)picture.width, (unsigned)picture.height,
               (size_t)picture.pitch * sizeof *picture.pixels);
}

void output_audio(Outlane *outlane)
{
    int16_t stereo[2 * OUTLANE_FRAME_SAMPLES];
    size_t count = (size_t)outlane_mix(outlane, stereo);
    size_t sent = 0;
    while (host.audio_batch && sent < count) {
        size_t taken = host.audio_batch(stereo + 2 * sent, count - sent);
        if (taken == 0) {
            return;
        }
        sent += taken;
    }
    for (; host.audio_sample && sent < count; sent++) {
        host.audio_sample(stereo[2 * sent], stereo[2 * sent + 1]);
    }
}
