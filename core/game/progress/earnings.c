/* Notes what happens in a game, for its statistics and its story. */
#include "game/progress/earnings.h"

#include "game/rules/run.h"

static uint32_t later_by(uint32_t time, int steps)
{
    return (uint32_t)clamp_wide((int64_t)time + steps, 0, UINT32_MAX);
}

void earnings_pass_time(Earnings *earnings, int steps)
{
    earnings->steps = later_by(earnings->steps, steps);
    earnings->ball_steps = later_by(earnings->ball_steps, steps);
    if (earnings->ball_steps > earnings->longest_ball) {
        earnings->longest_ball = earnings->ball_steps;
    }
}

void earnings_end_ball(Earnings *earnings)
{
    earnings->balls = (uint16_t)mini(earnings->balls + 1, UINT16_MAX);
    earnings->ball_steps = 0;
}

void earnings_note_mode(Earnings *earnings, const Rules *rules, const RuleObject *mode)
{
    earnings->modes |= (uint64_t)1 << ((const Mode *)mode - rules->modes.items);
}

void earnings_note_multiball(Earnings *earnings)
{
    earnings->multiballs = (uint8_t)mini(earnings->multiballs + 1, UINT8_MAX);
}

/* When the list is full, a large moment takes the place of the latest medium one. */
void earnings_note_moment(Earnings *earnings, MomentSize size, int phrase)
{
    if (size < MOMENT_MEDIUM) {
        return;
    }
    Highlight *room = NULL;
    for (int i = 0; i < earnings->highlight_count; i++) {
        Highlight *highlight = &earnings->highlights[i];
        if (highlight->phrase == phrase) {
            highlight->times = (uint8_t)mini(highlight->times + 1, UINT8_MAX);
            return;
        }
        room = highlight->size < size ? highlight : room;
    }
    if (earnings->highlight_count < MAX_HIGHLIGHTS) {
        room = &earnings->highlights[earnings->highlight_count++];
    }
    if (room) {
        *room = (Highlight){(int16_t)phrase, (uint8_t)size, 1};
    }
}

Achieved game_achieved(const GameState *game, const Table *table)
{
    const Lasting *lasting = table_lasting(table);
    const Earnings *earnings = &game->earnings;
    Achieved all = earnings->before;
    if (!earnings->counts_at_all) {
        return all;
    }
    all.goals |= earnings->now.goals;
    all.found |= earnings->now.found;
    all.score = earnings->now.score > all.score ? earnings->now.score : all.score;
    for (int i = 0; i < lasting->records.count; i++) {
        const KeptValue *kept = &lasting->records.items[i];
        if (game_earns_goals(game) || !kept_is_best(kept)) {
            all.records[i] = record_value(game, table->rules, &kept->object);
        }
    }
    return all;
}
