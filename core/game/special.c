/* Gives a player's first specials as extra balls, and the rest as points, so that a game ends. */
#include "game/special.h"

#include "game/balls.h"
#include "table/display_spec.h"

void special_award(Run *run, const Action *action)
{
    GameState *game = run->game;
    if (game->tilted) {
        return;
    }
    uint8_t *count = &game->specials[game->player];
    bool wins_ball = *count < run->rules->special.extra_balls &&
                     !game_kind_is_endless((GameKind)game->kind) && balls_add_extra(game);
    *count = (uint8_t)mini(*count + 1, UINT8_MAX);
    if (!wins_ball) {
        actions_score(run, run->rules->special.points, action->mode);
    }
    FormattedText text = format_phrase(&run->context, action->index + !wins_ball);
    events_signal(run->events, EVENT_SPECIAL, 1);
    message_post(&game->rules, (Message){text, DISPLAY_FIREWORKS, true});
    moment_begin(run, MOMENT_MEDIUM, text);
    run_raise(run, SIGNAL_SPECIAL);
}
