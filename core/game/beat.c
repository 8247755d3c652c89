/* Counts beats in whole numbers, so that the count never drifts. */
#include "game/beat.h"

#include "table/sound_bank.h"

/* Tempos are in hundredths of a beat a minute. With this many parts to a beat, a tick adds the
   tempo to the position. */
#define BEAT_PARTS (100 * 60 * FRAMES_PER_SECOND)
#define USUAL_TEMPO 12000
#define FASTEST_TEMPO (BEAT_PARTS / 2)
#define LATEST_POSITION (INT64_MAX / 2)

double game_beats(const GameState *game, const Table *table)
{
    bool kept = table->rules->uses.beat && game->phase == GAME_BALL;
    return kept ? (double)game->beat.position / BEAT_PARTS : -1;
}

static int milliseconds_off(const Beat *beat)
{
    int since = (int)(beat->position % BEAT_PARTS);
    return mini(since, BEAT_PARTS - since) * 1000 / FRAMES_PER_SECOND / maxi(beat->tempo, 1);
}

int64_t beat_value(const Beat *beat, const Rules *rules, GameValue which)
{
    switch (which) {
    case GAME_VALUE_BEAT:
        return beat->position / BEAT_PARTS;
    case GAME_VALUE_BEAT_PHASE:
        return beat->position % BEAT_PARTS * 100 / BEAT_PARTS;
    case GAME_VALUE_OFF_BEAT:
        return milliseconds_off(beat);
    default:
        return milliseconds_off(beat) <= roundi(rules->beat_window * 1000);
    }
}

void beat_step(Run *run)
{
    Beat *beat = &run->game->beat;
    Beat before = *beat;
    beat->position += beat->tempo;
    run->changed |= beat_value(beat, run->rules, GAME_VALUE_ON_BEAT) !=
                    beat_value(&before, run->rules, GAME_VALUE_ON_BEAT);
    if (beat->position / BEAT_PARTS != before.position / BEAT_PARTS && !run->game->tilted) {
        run->changed = true;
        run_signal(run, SIGNAL_BEAT);
    }
}

void beat_follow_tune(GameState *game, const Table *table)
{
    int tempo = tune_tempo(table->sound, game->rules.outputs.music);
    if (tempo > 0) {
        game->beat.tempo = mini(tempo, FASTEST_TEMPO);
    } else if (game->beat.tempo == 0) {
        game->beat.tempo = USUAL_TEMPO;
    }
}

void beat_sync(Archive *archive, Beat *beat)
{
    archive_i64(archive, &beat->position, 0, LATEST_POSITION);
    archive_i32(archive, &beat->tempo, 0, FASTEST_TEMPO);
}
