/* Moves scores between the game, State's list and the store.
 *
 * A score reaches the store only after it has stood in State for longer than any rollback.
 * Run-ahead and netplay simulate frames that they may undo, so this keeps a score that never
 * happened from pushing out a real one. Rewinding never removes a stored score.
 */
#include <string.h>

#include "engine/engine.h"

static GameKind kind_of(const State *state) { return (GameKind)state->machine.game.kind; }

static void store(Outlane *outlane, GameKind kind, const ScoreList *scores)
{
    const Table *table = engine_table(outlane);
    if (table && !score_store_add(&outlane->store, game_kind_score_key(table, kind), scores) &&
        !outlane->reported.store_is_full) {
        outlane->reported.store_is_full = true;
        engine_notice(outlane, "This score is not saved: the list is full, with %d tables",
                      MAX_STORED_TABLES);
    }
}

/* Stores only this game's entries, because under netplay the rest of the list is the host's. */
static void store_this_game(Outlane *outlane)
{
    State *state = outlane->state;
    const ScoreList *list = state_scores(state);
    ScoreList own = *list;
    own.count = 0;
    for (int rank = 0; rank < list->count; rank++) {
        if (list->entries[rank].game == state->game_id) {
            own.entries[own.count++] = list->entries[rank];
        }
    }
    store(outlane, kind_of(state), &own);
}

void outlane_settle_scores(Outlane *outlane)
{
    if (outlane->state->score_age <= ROLLBACK_FRAMES) {
        store_this_game(outlane);
    }
    progress_commit_settle(outlane);
}

void score_commit_store_all(Outlane *outlane)
{
    State *state = outlane->state;
    store(outlane, KIND_STANDARD, &state->scores);
    if (game_kind_has_scores(kind_of(state))) {
        store(outlane, kind_of(state), state_scores(state));
    }
    progress_commit_settle(outlane);
}

static void merge_list(Outlane *outlane, GameKind kind)
{
    const Table *table = engine_table(outlane);
    State *state = outlane->state;
    if (table && !outlane->netplay && game_kind_has_scores(kind)) {
        ScoreList stored = score_store_get(&outlane->store, game_kind_score_key(table, kind));
        scores_merge(kind == KIND_STANDARD ? &state->scores : &state->other_scores, &stored);
    }
}

void score_commit_merge_stored(Outlane *outlane)
{
    merge_list(outlane, KIND_STANDARD);
    merge_list(outlane, kind_of(outlane->state));
    progress_commit_recall(outlane);
}

static uint32_t mix_in(uint32_t id, const ScoreList *list)
{
    for (int rank = 0; rank < list->count; rank++) {
        id = random_scramble(id + list->entries[rank].game) ^ (uint32_t)list->entries[rank].points;
    }
    return id;
}

/* Games from separate runs can start on the same frame number, so the frame alone is not a unique
 * id. The score list and the progress are mixed in, since the earlier game changed them. */
void score_commit_begin_game(Outlane *outlane, GameKind kind)
{
    State *state = outlane->state;
    /* Beside a standard game the other list is not saved, so nothing may depend on what it held. */
    if (kind != kind_of(state) || kind == KIND_STANDARD) {
        ScoreList fresh = {0};
        memcpy(fresh.last_initials, state_scores(state)->last_initials, sizeof fresh.last_initials);
        state->other_scores = fresh;
    }
    merge_list(outlane, KIND_STANDARD);
    merge_list(outlane, kind);
    uint32_t id = random_scramble(state->frame + 1) + progress_commit_begin_game(outlane);
    state->game_id = mix_in(mix_in(id, &state->scores), &state->other_scores) + kind;
    state->marks = 0;
}

static void enter_scores(State *state)
{
    ScoreList *list = state_scores(state);
    const GameState *game = &state->machine.game;
    for (int player = 0; player < game->players; player++) {
        Score score = {game->scores[player], state->game_id, (uint8_t)player,
                       state->marks,         false,          "---"};
        if (game->players == 1 && list->last_initials[0]) {
            memcpy(score.initials, list->last_initials, sizeof score.initials);
        }
        scores_enter(list, score);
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
    /* An endless game is often just switched off, so its score is listed after each ball. */
    bool is_due = (!is_final(was) && is_final(phase)) ||
                  (game_kind_is_endless(kind_of(state)) && was == GAME_BONUS && phase == GAME_BALL);
    if (is_due && state->owner == OWNER_PEOPLE && game_kind_has_scores(kind_of(state))) {
        enter_scores(state);
    }
    if (!same_entries(before, state_scores(state))) {
        state->score_age = 0;
    } else if (state->score_age < UINT16_MAX && ++state->score_age == ROLLBACK_FRAMES + 1) {
        store_this_game(outlane);
    }
    progress_commit_step(outlane);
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
