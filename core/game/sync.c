/* Saves and loads the game. */
#include "game/balls.h"
#include "game/beat.h"
#include "game/bonus.h"
#include "game/plunge.h"
#include "game/search.h"
#include "table/display_spec.h"
#include "table/effects_spec.h"
#include "table/sound_bank.h"
#include "table/state_names.h"

#define MOST_AGE (2 * MAX_STEPS)
#define MOST_UNUSED 1e8f

static void sync_flow(Archive *archive, GameState *game)
{
    archive_u8(archive, &game->phase, GAME_MATCH);
    archive_u8(archive, &game->players, OUTLANE_MAX_PLAYERS);
    archive_u8(archive, &game->player, maxi(game->players, 1) - 1);
    archive_u8(archive, &game->ball, MAX_BALLS_PER_GAME);
    archive_require(archive, game->phase == GAME_OVER || (game->players > 0 && game->ball > 0));
    archive_u32(archive, &game->serial);
    archive_bool(archive, &game->tilted);
    for (int i = 0; i < OUTLANE_MAX_PLAYERS; i++) {
        archive_i64(archive, &game->scores[i], 0, INT64_MAX);
    }
    archive_u32(archive, &game->clock);
    archive_u32(archive, &game->random.state);
    archive_u8(archive, &game->buttons, 1 << SIDE_LEFT | 1 << SIDE_RIGHT);
    archive_bool(archive, &game->launched);
    archive_bool(archive, &game->ball_launched);
    archive_bool(archive, &game->multiball);
    archive_u8(archive, &game->begun, (1 << OUTLANE_MAX_PLAYERS) - 1);
    archive_u8(archive, &game->extra_balls, MAX_EXTRA_BALLS);
    archive_i32(archive, &game->save_left, 0, 2 * MAX_STEPS);
    archive_u8(archive, &game->stage, STAGE_PAUSE);
    archive_i32(archive, &game->stage_age, 0, 2 * MAX_STEPS);
    archive_i32(archive, &game->stage_steps, 0, MAX_STEPS);
    archive_i64(archive, &game->stage_count, INT64_MIN, INT64_MAX);
    archive_i64(archive, &game->stage_points, INT64_MIN, INT64_MAX);
    archive_i64(archive, &game->bonus_total, 0, INT64_MAX);
    archive_vec(archive, &game->unused_vec, MOST_UNUSED);
    archive_i32(archive, &game->lock_wait, 0, MAX_STEPS);
    archive_u8(archive, &game->unused_byte, UINT8_MAX);
}

static void sync_number(Archive *archive, int64_t *value)
{
    archive_i64(archive, value, INT64_MIN, INT64_MAX);
}

void formatted_text_sync(Archive *archive, FormattedText *formatted, const Rules *rules)
{
    archive_i16(archive, &formatted->phrase, NONE, rules->phrases.count - 1);
    int count = formatted->phrase == NONE ? 0 : rules->phrases.items[formatted->phrase].value_count;
    for (int i = 0; i < count; i++) {
        sync_number(archive, &formatted->values[i]);
    }
}

static void sync_messages(Archive *archive, RulesState *state, const Table *table)
{
    archive_u8(archive, &state->message_count, MAX_MESSAGES);
    archive_i32(archive, &state->message_age, 0, MOST_AGE);
    for (int i = 0; i < state->message_count; i++) {
        Message *message = &state->messages[i];
        formatted_text_sync(archive, &message->formatted, table->rules);
        archive_i16(archive, &message->animation, NONE, DISPLAY_EFFECT_END - 1);
        archive_require(archive, message->animation < table->display->animations.count ||
                                     message->animation >= DISPLAY_BURST);
        archive_bool(archive, &message->important);
    }
}

static void sync_waits(Archive *archive, RulesState *state, const StateNames *names)
{
    for (int i = 0; i < MAX_WAITS; i++) {
        Wait *wait = &state->waits[i];
        archive_i32(archive, &wait->left, 0, MAX_STEPS);
        if (wait->left > 0) {
            archive_i16(archive, &wait->action, NONE, names->action_count - 1);
            archive_i16(archive, &wait->element, NONE, names->element_count - 1);
        }
    }
}

static void sync_outputs(Archive *archive, Outputs *outputs, const Table *table)
{
    const Rules *rules = table->rules;
    for (int i = 0; i < table->lamps.count; i++) {
        archive_u8(archive, &outputs->styles[i], LIGHT_STYLE_COUNT - 1);
    }
    for (int i = 0; i < rules->shots.count; i++) {
        archive_u16(archive, &outputs->urgency[i], UINT16_MAX);
    }
    for (int i = 0; i < MAX_LOOPING_SHOWS; i++) {
        archive_i16(archive, &outputs->shows[i], NONE, rules->shows.count - 1);
    }
    archive_i16(archive, &outputs->music, NONE, table->sound->tunes.count - 1);
    archive_i16(archive, &outputs->mode, NONE, rules->objects.count - 1);
    archive_require(archive, outputs->mode == NONE ||
                                 rules->objects.items[outputs->mode]->kind == OBJECT_MODE);
    formatted_text_sync(archive, &outputs->goal, rules);
    archive_u8(archive, &outputs->meters_shown, UINT8_MAX);
    for (int i = 0; i < rules->meters.count; i++) {
        sync_number(archive, &outputs->meters[i][0]);
        sync_number(archive, &outputs->meters[i][1]);
    }
}

void game_sync_play(Archive *archive, GameState *game, const StateNames *names)
{
    sync_flow(archive, game);
    for (int i = 0; i < names->cell_count; i++) {
        sync_number(archive, &game->rules.cells[i]);
    }
    sync_waits(archive, &game->rules, names);
}

void game_sync_display(Archive *archive, GameState *game, const Table *table)
{
    RulesState *state = &game->rules;
    for (int i = 0; i < MAX_PLAYING_SHOWS; i++) {
        archive_i16(archive, &state->shows[i].show, NONE, table->rules->shows.count - 1);
        archive_i32(archive, &state->shows[i].age, 0, MOST_AGE);
    }
    sync_messages(archive, state, table);
    sync_outputs(archive, &state->outputs, table);
}

void game_sync_message(Archive *archive, GameState *game)
{
    archive_i32(archive, &game->rules.message_lead, 0, MAX_STEPS);
}

void game_sync_effects(Archive *archive, GameState *game, const Table *table)
{
    Outputs *outputs = &game->rules.outputs;
    archive_i16(archive, &outputs->mood, NONE, table->effects->moods.count - 1);
    archive_u16(archive, &outputs->scenes, UINT16_MAX);
    archive_u16(archive, &outputs->toys, UINT16_MAX);
    for (int slot = 0; slot < table->lamps.count; slot++) {
        if (table->rules->colours_of_lamps[slot] != 0) {
            archive_u8(archive, &outputs->colours[slot], MAX_LAMP_COLOURS);
        }
    }
}

void game_sync_balls(Archive *archive, GameState *game, PhysicsState *physics)
{
    archive_bool(archive, &game->plunged);
    archive_u16(archive, &game->lane_steps, LONGEST_PLUNGE);
    archive_u16(archive, &game->tilt_age, LONGEST_TILT);
    archive_i32(archive, &game->multiball_grace, 0, MAX_STEPS);
    archive_u16(archive, &game->search_memory, SEARCH_MEMORY);
    for (BallWatch *watch = game->watches; watch < game->watches + MAX_BALLS; watch++) {
        archive_u8(archive, &watch->x, UINT8_MAX);
        archive_u8(archive, &watch->y, UINT8_MAX);
        archive_u16(archive, &watch->still, SEARCH_AFTER_HOLD);
        archive_u8(archive, &watch->attempts, UINT8_MAX);
    }
    archive_bytes(archive, game->locked, sizeof game->locked);
    physics_sync_rescues(archive, physics);
}

bool game_has_extras(const Table *table)
{
    RuleUses uses = table->rules->uses;
    return uses.action_button || uses.beat || uses.holds || uses.endings || uses.specials ||
           table->rules->prompts.count > 0;
}

void game_sync_extras(Archive *archive, GameState *game)
{
    archive_bool(archive, &game->action_button);
    archive_bool(archive, &game->ball_taken);
    archive_u8(archive, &game->retired, (1 << OUTLANE_MAX_PLAYERS) - 1);
    archive_bytes(archive, game->specials, sizeof game->specials);
    beat_sync(archive, &game->beat);
}
