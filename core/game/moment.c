/* Begins a moment, and counts its frames. */
#include "game/moment.h"

#include "game/rules/run.h"

#define BOTH_FLIPPERS (1U << SIDE_LEFT | 1U << SIDE_RIGHT)
/* A player who is still flipping does not mean to skip. */
#define DEAF_FRAMES 20

static const int lengths[] = {0, SMALL_MOMENT_FRAMES, MEDIUM_MOMENT_FRAMES, LARGE_MOMENT_FRAMES};
/* The frames of the build-up at which a drum is struck. Silence follows, until the release. */
static const uint8_t beats[] = {0, 28, 50, 68, 82, 94, 104, 112, 119, 125, 130, 135, 140, 144};

/* The display should tell of the same thing as the playfield, and at once. */
static void drop_other_messages(RulesState *state, int phrase)
{
    Message own = {0};
    bool has_own = false;
    for (int i = 0; i < state->message_count; i++) {
        if (state->messages[i].formatted.phrase == phrase) {
            own = state->messages[i];
            has_own = true;
        }
        state->messages[i] = (Message){0};
    }
    state->messages[0] = own;
    state->message_count = has_own;
    state->message_age = state->message_lead = 0;
}

void moment_begin(Run *run, MomentSize size, FormattedText text)
{
    Moment *moment = &run->game->moment;
    if (run->game->tilted) {
        return;
    }
    /* A second build-up on the heels of the first would keep the ball from the player. */
    if (size == MOMENT_LARGE && (moment->size == MOMENT_LARGE || !game_is_live(run->game))) {
        size = MOMENT_MEDIUM;
    }
    Event event = run_event_here(run, EVENT_MOMENT, (float)size);
    events_add(run->events, event);
    if (size < moment->size) {
        return;
    }
    *moment =
        (Moment){(uint8_t)size, .buttons = BOTH_FLIPPERS, .at = event_place(&event), .text = text};
    if (size != MOMENT_SMALL) {
        show_start(&run->game->rules, SHOW_BURST);
        drop_other_messages(&run->game->rules, text.phrase);
    }
}

int moment_beat_age(const Moment *moment)
{
    int beat = COUNT_OF(beats) - 1;
    while (beats[beat] > moment->age) {
        beat--;
    }
    return moment->age - beats[beat];
}

void moment_step(Moment *moment)
{
    if (moment->size != MOMENT_NONE && ++moment->age >= lengths[moment->size]) {
        *moment = (Moment){0};
    }
}

void moment_step_build_up(Moment *moment, RulesState *state, const Rules *rules,
                          const Controls *controls, Events *events)
{
    bool pressed = controls_flipper_presses(controls, &moment->buttons) != 0;
    if (pressed && moment->buttons == BOTH_FLIPPERS && moment->age >= DEAF_FRAMES) {
        moment->age = (uint8_t)maxi(moment->age, BUILD_UP_FRAMES - RELEASE_FRAMES);
    }
    moment->age++;
    messages_step(state, STEPS_PER_FRAME, false);
    shows_step(state, rules, STEPS_PER_FRAME);
    if (moment->age == BUILD_UP_FRAMES) {
        events_signal(events, EVENT_BUILD_UP_OVER, 1);
        show_start(state, SHOW_BURST);
    } else if (moment_beat_age(moment) == 0) {
        events_signal(events, EVENT_BUILD_UP_BEAT, (float)moment->age / BUILD_UP_FRAMES);
        if (moment->age < BUILD_UP_FRAMES / 2) {
            show_start(state, SHOW_CLOSE);
        }
    }
}

void moment_sync(Archive *archive, Moment *moment, const Rules *rules, bool same_texts)
{
    archive_u8(archive, &moment->size, MOMENT_LARGE);
    if (moment->size == MOMENT_NONE) {
        return;
    }
    archive_u8(archive, &moment->age, lengths[moment->size] - 1);
    archive_u8(archive, &moment->buttons, BOTH_FLIPPERS);
    archive_vec(archive, &moment->at, FURTHEST_PLACE);
    if (same_texts) {
        formatted_text_sync(archive, &moment->text, rules);
    } else {
        moment->text.phrase = NONE;
    }
}
