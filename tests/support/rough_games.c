/* Seeded games of up to four players who nudge, tilt and plunge weakly. */
#include "support/rough_games.h"

#include <stdio.h>

#include "autoplay/player.h"
#include "support/check.h"
#include "support/referee.h"

#define SECONDS(count) ((count)*FRAMES_PER_SECOND)
/* Far longer than any ball lasts once its player has stopped flipping. */
#define LONGEST_BALL SECONDS(600)
#define NEVER LONGEST_BALL

/* How one ball is played. Times are in frames from its start. */
typedef struct Plan {
    int begins_at;   /* before which the player touches nothing */
    int gives_up_at; /* after which they only plunge */
    int tilts_at;
    int nudge_odds;
    int short_plunges;
    uint16_t held; /* a flipper button that is never let go, or 0 */
    bool uses_stick;
    bool sore_loser; /* shakes the machine once the ball has gone */
    int age, pull_left;
} Plan;

static Plan plan_ball(Random *random)
{
    static const uint16_t held[] = {0, 0, 0, 0, OUTLANE_L, OUTLANE_R};
    Plan plan = {.begins_at = random_below(random, SECONDS(2))};
    plan.gives_up_at = SECONDS(5) + random_below(random, SECONDS(25));
    plan.tilts_at = random_below(random, 3) == 0 ? random_below(random, SECONDS(15)) : NEVER;
    plan.nudge_odds = 30 << random_below(random, 5);
    plan.short_plunges = random_below(random, 3);
    plan.held = held[random_below(random, COUNT_OF(held))];
    plan.uses_stick = random_below(random, 2) == 0;
    plan.sore_loser = random_below(random, 2) == 0;
    return plan;
}

static uint16_t plunger_button(Plan *plan, Random *random, const MachineRig *rig)
{
    if (plan->pull_left > 0) {
        return --plan->pull_left > 10 ? OUTLANE_B : 0;
    }
    if (physics_ball_waiting(&rig->machine.physics, rig->table)) {
        bool weak = plan->short_plunges-- > 0;
        plan->pull_left = weak ? 12 + random_below(random, 28) : 40 + random_below(random, 40);
    }
    return 0;
}

static OutlanePad choose_pad(Plan *plan, Player *player, Random *random, const MachineRig *rig)
{
    static const uint16_t nudges[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};
    const GameState *game = &rig->machine.game;
    OutlanePad pad = {0};
    int age = plan->age++;
    if (game->phase == GAME_BONUS && plan->sore_loser) {
        pad.buttons = age % 9 == 0 ? OUTLANE_UP : 0;
    }
    /* After a tilt the player walks away, so nothing that they do can end the ball. */
    if (age < plan->begins_at || game->tilted || game->phase != GAME_BALL) {
        return pad;
    }
    pad.buttons = plunger_button(plan, random, rig);
    bool shakes = age >= plan->tilts_at;
    if (age < plan->gives_up_at) {
        uint16_t flips = player_step(player, rig->table, &rig->machine).buttons;
        pad.buttons |= (flips & (OUTLANE_L | OUTLANE_R)) | plan->held;
        pad.buttons |=
            game_offers_action(game, rig->table, &rig->machine.physics) ? flips & OUTLANE_B : 0;
    }
    if (shakes && plan->uses_stick) {
        pad.left_x = age / 3 % 2 ? INT16_MAX : -INT16_MAX;
    } else if (random_below(random, shakes ? 6 : plan->nudge_odds) == 0) {
        pad.buttons |= nudges[random_below(random, COUNT_OF(nudges))];
    }
    return pad;
}

void rough_game(MachineRig *rig, uint32_t seed, RoughTally *tally)
{
    GameState *game = &rig->machine.game;
    Random random = random_seeded(random_scramble(seed));
    Player player;
    Referee referee;
    MachineRig fresh = {.table = rig->table};
    *rig = fresh;
    player_reset(&player, PLAYER_DEMO, seed);
    machine_init(&rig->machine, rig->table);
    machine_start(&rig->machine, rig->table, seed, &rig->events);
    while (game->players < OUTLANE_MAX_PLAYERS - seed % OUTLANE_MAX_PLAYERS) {
        require(game_add_player(game, &rig->events));
    }
    referee_begin(&referee, rig);
    Plan plan = plan_ball(&random);
    for (int frame = 0; game->phase != GAME_OVER; frame++, tally->frames++) {
        uint32_t serial = game->serial;
        rig->pad = choose_pad(&plan, &player, &random, rig);
        machine_rig_step(rig);
        const char *fault =
            plan.age < LONGEST_BALL ? referee_check(&referee, rig) : "a ball went on for ever";
        if (fault) {
            check_fail("%s, seed %u, frame %d: %s", rig->table->name, (unsigned)seed, frame, fault);
        }
        plan = game->serial == serial ? plan : plan_ball(&random);
    }
    tally->games++;
    tally->turns += 1 + referee.turns;
    tally->tilts += rig->seen[EVENT_TILT];
    tally->taken += rig->seen[EVENT_BALL_TAKEN];
    tally->retirements += game->retired != 0;
    tally->searches += rig->seen[EVENT_BALL_SEARCH];
    tally->short_plunges += referee.short_plunges;
    tally->locks_returned += referee.locks_returned;
}

MachineRig *rough_table_of_traps(void)
{
    return machine_rig(
        ", {`type`: `wall`, `path`: `M60 250 L90 330 L120 250`},"
        "{`type`: `scoop`, `at`: [330, 200], `active`: true, `heading`: 0, `speed`: 400},"
        "{`type`: `magnet`, `at`: [150, 150], `active`: true, `radius`: 30},"
        "{`type`: `saucer`, `name`: `saucer`, `at`: [237, 420], `heading`: 190},"
        "{`type`: `spinner`, `at`: [237, 300]}, {`type`: `captive`, `at`: [380, 380]},"
        "{`type`: `lock`, `name`: `lock`, `at`: [40, 400], `radius`: 30, `heading`: 120, "
        "`capacity`: 2}",
        "{`ball_save`: 4, `variables`: {`locked`: 0}, `modes`: {`frenzy`: {`multiball`: 3}},"
        "`always`: [{`on`: `saucer`, `do`: `hold saucer 4; say HELD; wait 3; score 7; add_ball`},"
        "{`while`: `not multiball`, `shoot`: `lock`, `activate`: `lock`, `do`: [`locked += 1`, "
        "`if locked == 3: locked = 0; wait 2; start frenzy`]}]}");
}

MachineRig *rough_table_of_endings(void)
{
    return machine_rig(
        ", {`type`: `scoop`, `name`: `scoop`, `at`: [330, 300], `radius`: 40, `heading`: 200},"
        "{`type`: `saucer`, `name`: `gobble`, `at`: [120, 250], `radius`: 30},"
        "{`type`: `rollover`, `name`: `top`, `at`: [237, 30], `radius`: 40},"
        "{`type`: `rollover`, `name`: `side`, `at`: [25, 400], `radius`: 25}",
        "{`modes`: {`video`: {`holds`: `scoop`, `seconds`: 35, `rules`: ["
        "{`on`: `action_button`, `do`: `score 5; stop`}, {`on`: `beat`, `do`: `score 1`}]}},"
        "`always`: [{`on`: `scoop`, `do`: `start video`}, {`on`: `tilt`, `if`: `ball > 1`, `do`: "
        "`end_game`},"
        "{`on`: `gobble`, `do`: `hold gobble 2; wait 1; say GONE; swallow gobble`},"
        "{`on`: `top`, `if`: `switches == 1 and ball == 1`, `do`: `special; add_ball`},"
        "{`on`: `side`, `if`: `switches % 3 == 0`, `do`: `end_ball`}]}");
}

void rough_tally_print(const char *name, const RoughTally *tally)
{
    printf("%s: %d games, %d frames, %d turns, %d tilts, %d short plunges, %d searches, %d turns "
           "with locks returned\n",
           name, tally->games, tally->frames, tally->turns, tally->tilts, tally->short_plunges,
           tally->searches, tally->locks_returned);
}
