/* A frame's picture and rumble, from caches that are baked when first wanted. */
#include <string.h>

#include "engine/engine.h"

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

/* False if a table could not be loaded, which only a lack of memory causes. */
static bool fill_listings(Outlane *outlane)
{
    for (int i = 0; i < outlane->catalogue.count; i++) {
        const Table *table = catalogue_table(&outlane->catalogue, i);
        if (!table) {
            return false;
        }
        Score best = score_store_get(&outlane->store, table->id_hash).entries[0];
        Listing *listing = &outlane->caches.listings[i];
        *listing = (Listing){.table = table, .best = best.points};
        memcpy(listing->initials, best.initials, sizeof listing->initials);
    }
    return true;
}

OutlanePicture outlane_draw(Outlane *outlane)
{
    Caches *caches = &outlane->caches;
    ShellPhase phase = shell_phase(&outlane->state->shell);
    ScreenContent content = {
        .table = engine_table(outlane),
        .listings = caches->listings,
        .listing_count = phase == PHASE_LIST ? outlane->catalogue.count : 0,
        .file = outlane->catalogue.content_name,
        .diagnostics = &outlane->catalogue.diagnostics,
    };
    if (caches->screen_table != content.table ||
        caches->screen_is_error != (phase == PHASE_ERROR)) {
        caches_drop_screen(caches);
    }
    bool ready = phase != PHASE_LIST || fill_listings(outlane);
    if (ready && !caches->screen) {
        caches->screen = screen_create(&content, &outlane->options.view);
        caches->screen_table = content.table;
        caches->screen_is_error = phase == PHASE_ERROR;
    }
    if (!ready || !caches->screen) {
        return (OutlanePicture){NULL, outlane->options.view.width, outlane->options.view.height, 0};
    }
    Surface picture = screen_draw(caches->screen, engine_shown(outlane), &content);
    return (OutlanePicture){picture.pixels, picture.width, picture.height, picture.pitch};
}

void outlane_rumble(const Outlane *outlane, uint16_t levels[2])
{
    rumble_levels(&outlane->state->rumble, outlane->options.view.rumble_strength, levels);
}
