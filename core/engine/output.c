/* A frame's picture and rumble, from caches that are baked when first wanted. */
#include <string.h>

#include "base/memory.h"
#include "engine/engine.h"
#include "engine/listings.h"

bool same_pictures(OutlaneViewOptions a, OutlaneViewOptions b)
{
    a.music_volume = b.music_volume;
    a.effects_volume = b.effects_volume;
    a.rumble_strength = b.rumble_strength;
    a.frame_rate = b.frame_rate;
    return memcmp(&a, &b, sizeof a) == 0;
}

void caches_drop_screen(Caches *caches)
{
    if (caches->screen) {
        screen_free(caches->screen);
    }
    caches->screen = NULL;
}

void caches_drop_mixer(Caches *caches)
{
    if (caches->mixer) {
        mixer_free(caches->mixer);
    }
    caches->mixer = NULL;
}

void caches_free(Caches *caches)
{
    caches_drop_screen(caches);
    caches_drop_mixer(caches);
}

/* Bakes the screen if there is none. Pixels are NULL, and no screen is left, if memory runs out. */
static Surface draw_whole(Outlane *outlane, ScreenContent *content,
                          const OutlaneViewOptions *options)
{
    Caches *caches = &outlane->caches;
    Surface picture = {0};
    memory_begin_job();
    bool is_list = shell_phase(&outlane->state->shell) == PHASE_LIST;
    content->list = is_list ? listings_update(outlane, options) : NULL;
    if (is_list && !content->list) {
        caches_drop_screen(caches);
    } else {
        caches->screen = caches->screen ? caches->screen : screen_create(content, options);
    }
    if (caches->screen) {
        picture = screen_draw(caches->screen, engine_shown(outlane), content);
    }
    if (!memory_end_job()) {
        caches_drop_screen(caches);
        return (Surface){0};
    }
    return picture;
}

static void report_size(Outlane *outlane, bool fell_back)
{
    const OutlaneViewOptions *wanted = &outlane->options.view;
    const OutlaneViewOptions *worked = &outlane->shortage.worked;
    char what[128];
    text_format(what, sizeof what, "this picture at %dx%d. ", wanted->width, wanted->height);
    if (fell_back) {
        text_append(what, sizeof what, "It stays as it was, at %dx%d", worked->width,
                    worked->height);
    } else {
        text_append(what, sizeof what, "Choose a smaller Resolution");
    }
    shortage_report(outlane, what);
}

/* Tries the player's options, then the last that worked. */
static Surface draw_what_fits(Outlane *outlane, ScreenContent *content)
{
    Shortage *shortage = &outlane->shortage;
    const OutlaneViewOptions *wanted = &outlane->options.view;
    bool was_refused = shortage->options_refused;
    Surface picture = was_refused ? (Surface){0} : draw_whole(outlane, content, wanted);
    if (picture.pixels) {
        shortage->worked = *wanted;
        shortage->has_worked = true;
        return picture;
    }
    if (shortage->has_worked && !same_pictures(shortage->worked, *wanted)) {
        picture = draw_whole(outlane, content, &shortage->worked);
    }
    shortage->options_refused = picture.pixels != NULL;
    shortage->no_picture = !picture.pixels;
    if (!was_refused || shortage->no_picture) {
        report_size(outlane, picture.pixels != NULL);
    }
    return picture;
}

static OutlanePicture picture_of(Surface surface)
{
    return (OutlanePicture){surface.pixels, surface.width, surface.height, surface.pitch};
}

OutlanePicture outlane_draw(Outlane *outlane)
{
    Caches *caches = &outlane->caches;
    ShellPhase phase = shell_phase(&outlane->state->shell);
    const Catalogue *catalogue = &outlane->catalogue;
    bool failed = catalogue->failed != NONE;
    ScreenContent content = {
        .table = engine_table(outlane),
        .file =
            failed ? catalogue_file_name(catalogue, catalogue->failed) : catalogue->content_name,
        .diagnostics = failed ? &catalogue->failure : &catalogue->diagnostics,
        .options = {outlane->options, outlane->netplay},
        .progress = progress_shown(outlane),
    };
    if (caches->screen_table != content.table ||
        caches->screen_is_error != (phase == PHASE_ERROR)) {
        caches_drop_screen(caches);
        caches->screen_table = content.table;
        caches->screen_is_error = phase == PHASE_ERROR;
        outlane->shortage.no_picture = false;
    }
    Surface picture =
        outlane->shortage.no_picture ? (Surface){0} : draw_what_fits(outlane, &content);
    if (!picture.pixels) {
        return (OutlanePicture){NULL, outlane->options.view.width, outlane->options.view.height, 0};
    }
    if (screen_take_refusal(caches->screen)) {
        shortage_report(outlane, "that camera");
    }
    return picture_of(picture);
}

OutlanePicture outlane_draw_shortage(Outlane *outlane)
{
    return picture_of(shortage_paint(outlane->shortage.message, outlane->options.view.rotation));
}

void outlane_rumble(const Outlane *outlane, uint16_t levels[2])
{
    rumble_levels(&outlane->state->rumble, outlane->options.view.rumble_strength, levels);
}
