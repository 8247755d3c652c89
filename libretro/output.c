/* Pixel format, geometry, and the video and audio callbacks. */
#include "output.h"

#include <stdlib.h>

#include "base/vec.h"
#include "host.h"
#include "options.h"

#define LONGEST_SIDE 1920
#define MOST_PIXELS (1920 * 1080)

/* Frontends allocate textures of the declared maximum, so it starts as the size in use, and grows
   by SET_SYSTEM_AV_INFO. MinUI lacks that call, as it does v2 options, and allocates nothing. */
static void choose_maximum(Output *output)
{
    bool can_grow = options_version() >= 2;
    output->max_width = can_grow ? output->width : LONGEST_SIDE;
    output->max_height = can_grow ? output->height : LONGEST_SIDE;
}

bool output_open(Output *output, const OutlaneViewOptions *view)
{
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_RGB565;
    *output = (Output){.width = view->width,
                       .height = view->height,
                       .rgb565 = host_call(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format)};
    choose_maximum(output);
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

struct retro_system_av_info output_av_info(const Output *output, int frame_rate)
{
    int width = output->substitute_width ? output->substitute_width : output->width;
    int height = output->substitute_height ? output->substitute_height : output->height;
    return (struct retro_system_av_info){
        .geometry = {(unsigned)width, (unsigned)height, (unsigned)output->max_width,
                     (unsigned)output->max_height, (float)width / (float)height},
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
    struct retro_system_av_info info = output_av_info(output, frame_rate);
    if (!host_call(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, &info)) {
        return false;
    }
    host.frame_rate = frame_rate;
    return true;
}

bool output_resize(Output *output, const OutlaneViewOptions *view)
{
    if (view->width == output->width && view->height == output->height) {
        return true;
    }
    Output resized = *output;
    resized.width = view->width;
    resized.height = view->height;
    resized.substitute_width = resized.substitute_height = 0;
    resized.max_width = maxi(output->max_width, view->width);
    resized.max_height = maxi(output->max_height, view->height);
    bool fits = view->width <= output->max_width && view->height <= output->max_height;
    struct retro_system_av_info info = output_av_info(&resized, host.frame_rate);
    bool told = (fits && host_call(RETRO_ENVIRONMENT_SET_GEOMETRY, &info.geometry)) ||
                host_call(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, &info);
    /* A frontend that takes neither, such as MinUI, goes by the size of each picture. */
    if (told || fits) {
        *output = resized;
    }
    return told || fits;
}

/* A substitute is within the declared maximum: it is an earlier size, or smaller than any. */
static OutlanePicture draw(Output *output, Outlane *outlane)
{
    OutlanePicture picture = outlane_draw(outlane);
    if (!picture.pixels) {
        picture = outlane_draw_shortage(outlane);
    }
    bool as_chosen = picture.width == output->width && picture.height == output->height;
    int width = as_chosen ? 0 : picture.width;
    int height = as_chosen ? 0 : picture.height;
    if (width != output->substitute_width || height != output->substitute_height) {
        output->substitute_width = width;
        output->substitute_height = height;
        struct retro_system_av_info info = output_av_info(output, host.frame_rate);
        host_call(RETRO_ENVIRONMENT_SET_GEOMETRY, &info.geometry);
    }
    return picture;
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
    OutlanePicture picture = wanted ? draw(output, outlane) : (OutlanePicture){0};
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
    if (host.audio_batch) {
        /* The result is not the count taken: NextUI returns the count after resampling. */
        host.audio_batch(stereo, count);
        return;
    }
    for (size_t i = 0; host.audio_sample && i < count; i++) {
        host.audio_sample(stereo[2 * i], stereo[2 * i + 1]);
    }
}
