/* Gives each frame its slice of the sound, which is mixed a tick at a time.
 *
 * A tick's samples exist only once it has run. So above 60 frames a second the stream is late by a
 * fixed time, the least that never needs a tick too soon. It is otherwise the same stream.
 */
#include <string.h>

#include "base/memory.h"
#include "engine/engine.h"

static int greatest_common_divisor(int a, int b)
{
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

static int phase_to_samples(int phase) { return phase * OUTLANE_FRAME_SAMPLES / PHASES_PER_TICK; }

void sound_begin_frame(Outlane *outlane, int length, int end_phase)
{
    FrameSound *sound = &outlane->sound;
    /* Frames end on multiples of this, so the sound can run this far ahead of the phase. */
    int lead = greatest_common_divisor(PHASES_PER_TICK, length);
    sound->end = (end_phase / lead + 1) * lead;
    sound->start = sound->end - length;
    if (sound->start < 0) {
        sound->earlier = outlane->state->audio;
        sound->earlier_table = engine_table(outlane);
    }
}

void sound_forget(Outlane *outlane)
{
    outlane->sound.tick += 2;
    outlane->sound.earlier_table = NULL;
    audio_reset(&outlane->sound.earlier);
}

static void bake_mixer(Outlane *outlane, const Table *table)
{
    Caches *caches = &outlane->caches;
    caches_drop_mixer(caches);
    memory_begin_job();
    caches->mixer = mixer_create(table);
    caches->mixer_table = table;
    outlane->shortage.no_sound = !memory_end_job() || !caches->mixer;
    if (outlane->shortage.no_sound) {
        caches_drop_mixer(caches);
        shortage_report(outlane, "sound");
    }
}

static void mix_tick(Outlane *outlane, const AudioState *audio, int16_t *stereo)
{
    Caches *caches = &outlane->caches;
    const Table *table = engine_table(outlane);
    if (caches->mixer_table != table || !(caches->mixer || outlane->shortage.no_sound)) {
        bake_mixer(outlane, table);
    }
    if (caches->mixer && audio) {
        mixer_render(caches->mixer, audio, &outlane->options.view, stereo);
    } else {
        memset(stereo, 0, sizeof *stereo * 2 * OUTLANE_FRAME_SAMPLES);
    }
}

/* Copies a tick's samples between two phases, and returns how many. NULL audio is silence. */
static int copy_slice(Outlane *outlane, uint32_t tick, const AudioState *audio, int start, int end,
                      int16_t *stereo)
{
    FrameSound *sound = &outlane->sound;
    if (sound->mixed_tick != tick) {
        mix_tick(outlane, audio, sound->mixed);
        sound->mixed_tick = tick;
    }
    int first = phase_to_samples(start);
    int count = phase_to_samples(end) - first;
    memcpy(stereo, sound->mixed + 2 * first, sizeof *stereo * 2 * (size_t)count);
    return count;
}

int outlane_mix(Outlane *outlane, int16_t stereo[2 * OUTLANE_FRAME_SAMPLES])
{
    const FrameSound *sound = &outlane->sound;
    const AudioState *latest = &outlane->state->audio;
    if (sound->end - sound->start == PHASES_PER_TICK) {
        mix_tick(outlane, latest, stereo);
        return OUTLANE_FRAME_SAMPLES;
    }
    int count = 0;
    if (sound->start < 0) {
        /* Another table's voices mean nothing to this table's mixer. */
        bool same_table = sound->earlier_table == engine_table(outlane);
        count = copy_slice(outlane, sound->tick - 1, same_table ? &sound->earlier : NULL,
                           PHASES_PER_TICK + sound->start, PHASES_PER_TICK, stereo);
    }
    return count + copy_slice(outlane, sound->tick, latest, maxi(sound->start, 0), sound->end,
                              stereo + 2 * count);
}
