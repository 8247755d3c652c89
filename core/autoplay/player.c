/* What all automatic players share: plunging, and turning decisions into button presses. */
#include "autoplay/player.h"

#include <string.h>

#include "autoplay/flipping.h"
#include "autoplay/hints.h"

#define REFERENCE_DELAY 12   /* frames: 200 ms */
#define REFERENCE_ERROR 1.5f /* frames: 25 ms */

/* Frames for which a ball waits before the rod is drawn, and before it is let go at the latest. */
#define PLUNGE_PAUSE 40
#define PLUNGE_TIMEOUT 220
#define WEAKEST_PULL 0.4f
#define PULL_PER_FRAME_OF_ERROR 0.015f
/* An aiming player tries for the skill shot with two plunges in three, so that one which falls
   short is not repeated for ever. */
#define SKILL_SHOT_ODDS 3

static void (*const flipping[])(Player *, const Observation *) = {
    [PLAYER_IDLE] = NULL,
    [PLAYER_REFERENCE] = flip_by_judgement,
    [PLAYER_DEMO] = flip_by_reflex,
    [PLAYER_MASHER] = flip_blindly,
    [PLAYER_AIMING] = flip_by_judgement,
    [PLAYER_CASUAL] = flip_by_judgement,
    [PLAYER_SKILLED] = flip_by_judgement,
    [PLAYER_RHYTHM] = flip_to_rhythm,
    [PLAYER_SEESAW] = flip_to_rhythm,
};

void player_reset(Player *player, PlayerStyle style, uint32_t seed)
{
    memset(player, 0, sizeof *player);
    player->style = (uint8_t)style;
    /* Scrambled again, since the machine is often given the same seed. */
    player->random = random_seeded(random_scramble(~seed));
    player->flip_point = 0.5f;
    player->delay = REFERENCE_DELAY;
    player->error = REFERENCE_ERROR;
    player->only_shot = NONE;
    player->held_side = NONE;
    player->nudge_in = NONE;
    sight_reset(&player->sight);
}

int player_timing_error(Player *player)
{
    return roundi(player->error * random_normal(&player->random));
}

static float choose_pull(Player *player, const Observation *observation)
{
    if (player_aims(player) && observation->book &&
        random_below(&player->random, SKILL_SHOT_ODDS) > 0) {
        ShotPriorities priorities = shot_priorities(player, observation->book, observation->table,
                                                    &observation->machine->game);
        float pull = book_best_pull(observation->book, &priorities);
        if (pull > 0) {
            return clampf(pull + PULL_PER_FRAME_OF_ERROR * (float)player_timing_error(player), 0,
                          1);
        }
    }
    return random_between(&player->random, WEAKEST_PULL, 1);
}

/* Whether the plunger's button is down. */
static bool draw_rod(Player *player, const Observation *observation)
{
    if (!physics_ball_waiting(&observation->machine->physics, observation->table)) {
        player->plunge_frames = 0;
        return false;
    }
    if (++player->plunge_frames <= PLUNGE_PAUSE) {
        return false;
    }
    if (player->plunge_frames == PLUNGE_PAUSE + 1) {
        player->pull = choose_pull(player, observation);
    } else if (input_readout(&observation->machine->input).rod >= player->pull ||
               player->plunge_frames >= PLUNGE_TIMEOUT) {
        player->plunge_frames = 0;
        return false;
    }
    return true;
}

/* Flips by what the player sees. Returns the nudge button that it presses, if any. */
static uint16_t play_by_sight(Player *player, Observation observation)
{
    Machine seen = *observation.machine;
    sight_look(&player->sight, &player->random, observation.table, &observation.bats,
               &seen.physics);
    observation.machine = &seen;
    flipping[player->style](player, &observation);
    return player->style == PLAYER_SKILLED ? nudge_if_lost(player, &observation) : 0;
}

OutlanePad player_step_practised(Player *player, const Table *table, const Machine *machine,
                                 const ShotBook *book)
{
    /* It waits with the ball, so that a build-up changes nothing in its game. */
    if (moment_holds_play(&machine->game.moment)) {
        OutlanePad same = machine->input.pad;
        same.buttons |= machine->game.action_button ? OUTLANE_B : 0;
        return same;
    }
    Observation observation;
    observation.table = table;
    observation.machine = machine;
    observation.book = book;
    OutlanePad pad = {0};
    if (flipping[player->style] && machine->game.phase == GAME_BALL) {
        bats_find(&observation.bats, table);
        bats_follow(&observation.bats, table, &machine->physics);
        if (player_uses_sight(player)) {
            pad.buttons = play_by_sight(player, observation);
        } else {
            flipping[player->style](player, &observation);
        }
    }

    if (flipping[player->style] && (table->rules->prompts.count > 0 || table->rules->uses.holds)) {
        pad.buttons |= hints_follow(player, table, machine);
    }
    pad.buttons |= draw_rod(player, &observation) ? OUTLANE_B : 0;
    static const uint16_t buttons[2] = {[SIDE_LEFT] = OUTLANE_L, [SIDE_RIGHT] = OUTLANE_R};
    for (int side = 0; side < 2; side++) {
        if (player->presses[side] & 1) {
            pad.buttons |= buttons[side];
        }
        player->presses[side] >>= 1;
    }
    return pad;
}

OutlanePad player_step(Player *player, const Table *table, const Machine *machine)
{
    return player_step_practised(player, table, machine, NULL);
}

void player_sync(Archive *archive, Player *player)
{
    archive_u8(archive, &player->style, PLAYER_DEMO);
    archive_require(archive, player->style != PLAYER_REFERENCE);
    archive_u32(archive, &player->random.state);
    archive_u64(archive, &player->presses[SIDE_LEFT]);
    archive_u64(archive, &player->presses[SIDE_RIGHT]);
    archive_u8(archive, &player->plunge_frames, PLUNGE_TIMEOUT);
    archive_float(archive, &player->pull, 0, 1);
    archive_float(archive, &player->flip_point, 0, 1);
}
