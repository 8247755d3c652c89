/* Resets, saves and loads what the rules remember. */
#include "game/rules/run.h"

#include <string.h>

#include "table/display_spec.h"
#include "table/sound_bank.h"

#define MOST_AGE (2 * MAX_STEPS)

void rules_state_reset(RulesState *state, const Rules *rules)
{
    memset(state, 0, sizeof *state);
    for (int i = 0; i < MAX_PLAYING_SHOWS; i++) {
        state->shows[i].show = NONE;
    }
    for (int i = 0; i < rules->objects.count; i++) {
        const RuleObject *object = rules->objects.items[i];
        int copies = object->per == PER_PLAYER ? OUTLANE_MAX_PLAYERS : 1;
        for (int player = 0; player < copies && object->kind == OBJECT_VARIABLE; player++) {
            state->cells[object->cell + player] = object->start;
        }
    }
    outputs_clear(&state->outputs, rules);
}

static void sync_number(Archive *archive, int64_t *value)
{
    archive_i64(archive, value, INT64_MIN, INT64_MAX);
}

static void sync_formatted_text(Archive *archive, FormattedText *formatted, const Rules *rules)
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
        sync_formatted_text(archive, &message->formatted, table->rules);
        archive_i16(archive, &message->animation, NONE, DISPLAY_EFFECT_END - 1);
        archive_require(archive, message->animation < table->display->animations.count ||
                                     message->animation >= DISPLAY_BURST);
        archive_bool(archive, &message->important);
    }
}

static void sync_waits(Archive *archive, RulesState *state, const Table *table)
{
    for (int i = 0; i < MAX_WAITS; i++) {
        Wait *wait = &state->waits[i];
        archive_i32(archive, &wait->left, 0, MAX_STEPS);
        if (wait->left > 0) {
            archive_i16(archive, &wait->action, NONE, table->rules->actions.count - 1);
            archive_i16(archive, &wait->element, NONE, table->elements.count - 1);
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
    sync_formatted_text(archive, &outputs->goal, rules);
    archive_u8(archive, &outputs->meters_shown, UINT8_MAX);
    for (int i = 0; i < rules->meters.count; i++) {
        sync_number(archive, &outputs->meters[i][0]);
        sync_number(archive, &outputs->meters[i][1]);
    }
}

void rules_state_sync(Archive *archive, RulesState *state, const Table *table)
{
    for (int i = 0; i < table->rules->cell_count; i++) {
        sync_number(archive, &state->cells[i]);
    }
    sync_waits(archive, state, table);
    for (int i = 0; i < MAX_PLAYING_SHOWS; i++) {
        archive_i16(archive, &state->shows[i].show, NONE, table->rules->shows.count - 1);
        archive_i32(archive, &state->shows[i].age, 0, MOST_AGE);
    }
    sync_messages(archive, state, table);
    sync_outputs(archive, &state->outputs, table);
}
