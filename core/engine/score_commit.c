/* Moves scores between the game, State's list and the store.
 *
 * A score reaches the store only after it has stood in State for longer than any rollback.
 * Run-ahead and netplay simulate frames that they may undo, so this keeps a score that never
 * happened from pushing out a real one. Rewinding never removes a stored score.
 */
#include <string.h>

#include "engine/engine.h"

static void store(Outlane *outlane, const ScoreList *scores)
{
    const Table *table = engine_table(outlane);
    if (table && !score_store_add(&outlane->store, table->id_hash, scores) &&
        !outlane->reported.store_is_full) {
        outlane->reported.store_is_full = true;
        engine_notice(outlane, "This score is not saved: the list is full, with %d tables",
                      MAX_STORED_TABLES);
    }
}

/* Stores only this game's entries, because under netplay the rest of the list is the host's. */
static void store_this_game(Outlane *outlane)
{
    const State *state = outlane->state;
    ScoreList own = state->scores;
    own.count = 0;
    for (int rank = 0; rank < state->scores.count; rank++) {
        if (state->scores.entries[rank].game == state->game_id) {
            own.entries[own.count++] = state->scores.entries[rank];
        }
    }
    store(outlane, &own);
}

void outlane_settle_scores(Outlane *outlane)
{
    if (outlane->state->score_age <= ROLLBACK_FRAMES) {
        store_this_game(outlane);
    }
}

void score_commit_store_all(Outlane *outlane) { store(outlane, &outlane->state->scores); }

void score_commit_merge_stored(Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    if (table && !outlane->netplay) {
        ScoreList stored = score_store_get(&outlane->store, table->id_hash);
        scores_merge(&outlane->state->scores, &stored);
    }
}

/* Games from separate runs can start on the same frame number, so the frame alone is not a unique
 * id. The score list is mixed in: the earlier game changed it, unless its score was too low to be
 * listed. */
void score_commit_begin_game(Outlane *outlane)
{
    State *state = outlane->state;
    score_commit_merge_stored(outlane);
    uint32_t id = random_scramble(state->frame + 1);
    for (int rank = 0; rank < state->scores.count; rank++) {
        const Score *score = &state->scores.entries[rank];
        id = random_scramble(id + score->game) ^ (uint32_t)score->points;
    }
    state->game_id = id;
    state->marks = 0;
}

static void enter_final_scores(State *state)
{
    const GameState *game = &state->machine.game;
    for (int player = 0; player < game->players; player++) {
        Score score = {game->scores[player], state->game_id, (uint8_t)player,
                       state->marks,         false,          "---"};
        if (game->players == 1 && state->scores.last_initials[0]) {
            memcpy(score.initials, state->scores.last_initials, sizeof score.initials);
        }
        scores_enter(&state->scores, score);
    }
}

static bool same_entries(const ScoreList *a, const ScoreList *b)
{
    bool same = a->count == b->count;
    for (int rank = 0; rank < a->count && same; rank++) {
        same = a->entries[rank].points == b->entries[rank].points &&
               a->entries[rank].game == b->entries[rank].game &&
               a->entries[rank].named == b->entries[rank].named;
    }
    return same;
}

static bool is_final(GamePhase phase) { return phase == GAME_MATCH || phase == GAME_OVER; }

static bool ball_is_in_play(const State *state)
{
    return state->machine.game.phase == GAME_BALL && shell_phase(&state->shell) == PHASE_PLAYING;
}

void score_commit_mark_slowed(Outlane *outlane)
{
    outlane->state->marks |= ball_is_in_play(outlane->state) ? SCORE_SLOWED : 0;
}

void score_commit_step(Outlane *outlane, const ScoreList *before, GamePhase was)
{
    State *state = outlane->state;
    GamePhase phase = state->machine.game.phase;
    if (ball_is_in_play(state)) {
        state->marks |= state->options.speed < 100 ? SCORE_SLOWED : 0;
        state->marks |= input_is_tilt_free(&state->options) ? SCORE_TILT_FREE : 0;
    }
    if (state->owner == OWNER_PEOPLE && !is_final(was) && is_final(phase)) {
        enter_final_scores(state);
    }
    if (!same_entries(before, &state->scores)) {
        state->score_age = 0;
    } else if (state->score_age < UINT16_MAX && ++state->score_age == ROLLBACK_FRAMES + 1) {
        store_this_game(outlane);
    }
}

OutlaneScores outlane_read_scores(Outlane *outlane, const void *image, size_t size)
{
    OutlaneScores result = score_store_read(&outlane->store, image, size);
    if (!outlane->stepped) {
        score_commit_merge_stored(outlane);
    }
    return result;
}

void outlane_write_scores(const Outlane *outlane, uint8_t image[OUTLANE_SCORES_SIZE])
{
    score_store_write(&outlane->store, image);
}

uint32_t outlane_scores_revision(const Outlane *outlane) { return outlane->store.revision; }
