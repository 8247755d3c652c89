/* Plays light shows, and turns them and the lamps' styles into each lamp's drive. */
#include "game/rules/run.h"

#include <string.h>

#define FULL 255
#define DIM 70
/* With reduced flashing, no lamp flashes more often than this. */
#define CALM_PERIOD (STEPS_PER_SECOND / 2)
#define CALM_GLOW 150
#define BLINK_PERIOD (STEPS_PER_SECOND * 6 / 10)
#define FLASH_PERIOD (STEPS_PER_SECOND * 2 / 10)
#define ATTRACT_SHOW_STEPS (STEPS_PER_SECOND * 6)
/* Between games the shows run more slowly. */
#define ATTRACT_SLOWING 2

static int show_length(const Show *show) { return show->steps * show->times; }

void show_start(RulesState *state, int show)
{
    PlayingShow *chosen = &state->shows[0];
    for (int i = 0; i < MAX_PLAYING_SHOWS; i++) {
        PlayingShow *slot = &state->shows[i];
        if (slot->show == show) {
            chosen = slot;
            break;
        }
        if (chosen->show != NONE && (slot->show == NONE || slot->age > chosen->age)) {
            chosen = slot;
        }
    }
    *chosen = (PlayingShow){(int16_t)show, 0};
}

void shows_stop(RulesState *state)
{
    for (int i = 0; i < MAX_PLAYING_SHOWS; i++) {
        state->shows[i] = (PlayingShow){NONE, 0};
    }
}

void shows_step(RulesState *state, const Rules *rules, int steps)
{
    for (int i = 0; i < MAX_PLAYING_SHOWS; i++) {
        PlayingShow *slot = &state->shows[i];
        if (slot->show == NONE) {
            continue;
        }
        slot->age += steps;
        if (slot->age >= maxi(show_length(&rules->shows.items[slot->show]), CALM_PERIOD)) {
            *slot = (PlayingShow){NONE, 0};
        }
    }
}

static void light_turn(const Show *show, uint32_t age, int period, uint8_t drive[MAX_LAMPS])
{
    int phase = (int)(age % (uint32_t)period) * SHOW_TURN / period;
    for (int i = 0; i < show->cues.count && show->solo; i++) {
        drive[show->cues.items[i].slot] = 0;
    }
    for (int i = 0; i < show->cues.count; i++) {
        LampCue cue = show->cues.items[i];
        if ((phase - cue.phase + SHOW_TURN) % SHOW_TURN < show->span) {
            drive[cue.slot] = FULL;
        }
    }
}

static void light_steadily(const Show *show, uint8_t drive[MAX_LAMPS])
{
    for (int i = 0; i < show->cues.count; i++) {
        uint8_t *lamp = &drive[show->cues.items[i].slot];
        *lamp = (uint8_t)maxi(*lamp, CALM_GLOW);
    }
}

static void light_attract(const GameState *game, const Rules *rules, bool calm,
                          uint8_t drive[MAX_LAMPS])
{
    uint32_t turn = game->clock / ATTRACT_SHOW_STEPS % (uint32_t)rules->attract_shows.count;
    const Show *show = &rules->shows.items[rules->attract_shows.items[turn]];
    int period = maxi(show->steps * ATTRACT_SLOWING, calm ? CALM_PERIOD : 1);
    if (calm && show->frames) {
        light_steadily(show, drive);
    } else {
        light_turn(show, game->clock % ATTRACT_SHOW_STEPS, period, drive);
    }
}

static void light_shows(const GameState *game, const Rules *rules, bool calm,
                        uint8_t drive[MAX_LAMPS])
{
    for (int i = MAX_LOOPING_SHOWS - 1; i >= 0; i--) {
        int index = game->rules.outputs.shows[i];
        if (index != NONE && calm) {
            light_steadily(&rules->shows.items[index], drive);
        } else if (index != NONE) {
            const Show *show = &rules->shows.items[index];
            light_turn(show, game->clock, show->steps, drive);
        }
    }
    for (int i = 0; i < MAX_PLAYING_SHOWS; i++) {
        PlayingShow playing = game->rules.shows[i];
        const Show *show = playing.show == NONE ? NULL : &rules->shows.items[playing.show];
        if (show && calm) {
            light_steadily(show, drive);
        } else if (show && playing.age < show_length(show)) {
            light_turn(show, (uint32_t)playing.age, show->steps, drive);
        }
    }
}

static uint8_t beat(uint32_t clock, uint32_t period)
{
    return clock % period < period * 6 / 10 ? FULL : 0;
}

void game_lamps(const GameState *game, const Table *table, bool calm, uint8_t drive[MAX_LAMPS])
{
    /* With reduced flashing, a flashing lamp keeps in step with blinking ones, so a change of style
     * adds no flash. */
    const uint8_t levels[LIGHT_STYLE_COUNT] = {
        0,
        DIM,
        FULL,
        beat(game->clock, BLINK_PERIOD),
        beat(game->clock, calm ? BLINK_PERIOD : FLASH_PERIOD),
    };
    memset(drive, 0, MAX_LAMPS);
    if (game->tilted) {
        return;
    }
    for (int slot = 0; slot < table->lamps.count; slot++) {
        drive[slot] = levels[game->rules.outputs.styles[slot]];
    }
    if (game->phase == GAME_OVER) {
        /* A table without rules has nothing but general illumination, which would hide the show. */
        for (int slot = 0; slot < table->lamps.count && table->rules->standing.count == 0; slot++) {
            drive[slot] = (uint8_t)mini(drive[slot], DIM);
        }
        light_attract(game, table->rules, calm, drive);
    } else {
        light_shows(game, table->rules, calm, drive);
    }
}
