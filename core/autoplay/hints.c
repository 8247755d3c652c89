/* A player answers a hint after its reaction time. One about a ball that is coming, it foresees. */
#include "autoplay/hints.h"

#include "game/prompts.h"

/* In frames. A flipper button is let go for a frame in each tap, so that a choice moves on. */
#define TAP_FRAMES 15
#define LONGEST_WAIT 60
#define MISSED_WAIT 40
#define LEAD_FRAMES 5
#define NEAR_HOLD 30
/* Without a hint for this long, it tries a button at this interval. */
#define PATIENCE 120
#define GUESS_EVERY 20
#define GUESS_FRAMES 8
/* All but the skilled player are slow to notice one hint in this many. */
#define MISS_ODDS 3
/* In ball radii, for an element that is smaller. */
#define LEAST_NEARNESS 2.5f

static const uint16_t pad_bits[HINT_COUNT] = {OUTLANE_L, OUTLANE_R, OUTLANE_B};

static bool is_about_to_reach(const Table *table, const Ball *ball, const Element *element)
{
    Vec2 soon = vec_along(ball->at, ball->velocity, (float)LEAD_FRAMES / FRAMES_PER_SECOND);
    float reach = maxf(element->radius, LEAST_NEARNESS * physics_ball_radius(table));
    return ball->status == BALL_FREE && ball->layer == element->layer && ball->velocity.y > 0 &&
           vec_distance(vec_nearest_on(element->at, ball->at, soon), element->at) < reach;
}

static bool ball_is_near(const Table *table, const PhysicsState *physics, Indices elements)
{
    for (int i = 0; i < elements.count; i++) {
        for (const Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
            if (is_about_to_reach(table, ball, &table->elements.items[elements.items[i]])) {
                return true;
            }
        }
    }
    return false;
}

/* Frames from a hint's beginning to the press. */
static int choose_wait(Player *player, bool foreseen)
{
    bool missed = player->style != PLAYER_SKILLED && random_below(&player->random, MISS_ODDS) == 0;
    int wait = (foreseen ? 2 : player->delay) + player_timing_error(player);
    return clampi(wait + (missed ? MISSED_WAIT : 0), 1, LONGEST_WAIT);
}

/* Whether the button is down. */
static bool answer(Player *player, Hint button, bool wanted, bool foreseen)
{
    HintAnswer *state = &player->hints.answers[button];
    if (!wanted && !foreseen) {
        state->wait = 0;
        state->held = (uint8_t)(state->linger > 0 ? state->held : 0);
        state->linger = (uint8_t)maxi(state->linger - 1, 0);
        return state->held > 0;
    }
    if (state->held == 0 && state->wait == 0) {
        state->wait = (uint8_t)choose_wait(player, foreseen);
    }
    if (state->wait > 0 && --state->wait > 0) {
        return false;
    }
    state->held = (uint8_t)(state->held % TAP_FRAMES + 1);
    state->linger = foreseen ? NEAR_HOLD : 0;
    return button == HINT_ACTION || state->held < TAP_FRAMES;
}

static uint16_t guess(Player *player)
{
    Hints *hints = &player->hints;
    if (++hints->idle == PATIENCE + GUESS_EVERY) {
        hints->idle = PATIENCE;
    }
    if (hints->idle == PATIENCE) {
        hints->guess = (uint8_t)random_below(&player->random, HINT_COUNT);
    }
    bool down = hints->idle >= PATIENCE && hints->idle < PATIENCE + GUESS_FRAMES;
    return down ? pad_bits[hints->guess] : 0;
}

uint16_t hints_follow(Player *player, const Table *table, const Machine *machine)
{
    bool wanted[HINT_COUNT] = {0};
    bool foreseen[HINT_COUNT] = {0};
    int next = 0;
    for (const Rule *rule; (rule = prompts_next_press(machine, table, &next));) {
        wanted[rule->press] |= rule->near.count == 0;
        foreseen[rule->press] |= ball_is_near(table, &machine->physics, rule->near);
    }
    uint16_t buttons = 0;
    bool guided = false;
    for (int button = 0; button < HINT_COUNT; button++) {
        buttons |=
            answer(player, (Hint)button, wanted[button], foreseen[button]) ? pad_bits[button] : 0;
        guided |= wanted[button];
    }
    if (guided || !game_awaits_buttons(&machine->game, table, &machine->physics)) {
        player->hints.idle = 0;
    } else {
        buttons |= guess(player);
    }
    /* With a ball at the plunger, that button is the plunger's. */
    bool offered = game_offers_action(&machine->game, table, &machine->physics);
    return offered ? buttons : buttons & (uint16_t)~OUTLANE_B;
}

void hints_sync(Archive *archive, Hints *hints)
{
    for (HintAnswer *state = hints->answers; state < hints->answers + HINT_COUNT; state++) {
        archive_u8(archive, &state->wait, LONGEST_WAIT);
        archive_u8(archive, &state->held, TAP_FRAMES);
        archive_u8(archive, &state->linger, NEAR_HOLD);
    }
    archive_u8(archive, &hints->idle, PATIENCE + GUESS_EVERY - 1);
    archive_u8(archive, &hints->guess, HINT_COUNT - 1);
}
