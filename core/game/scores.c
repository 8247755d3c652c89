/* Keeping a list of best scores in order. */
#include "game/scores.h"

#include <string.h>

int scores_find(const ScoreList *list, uint32_t game, int player)
{
    for (int rank = 0; rank < list->count; rank++) {
        if (list->entries[rank].game == game && list->entries[rank].player == player) {
            return rank;
        }
    }
    return -1;
}

static bool improves(const Score *score, const Score *old)
{
    return score->points > old->points ||
           (score->points == old->points && score->named && !old->named);
}

bool scores_enter(ScoreList *list, Score score)
{
    int rank = scores_find(list, score.game, score.player);
    if (score.points <= 0 || (rank >= 0 && !improves(&score, &list->entries[rank]))) {
        return false;
    }
    if (rank < 0 && list->count < MAX_SCORES) {
        rank = list->count++;
    } else if (rank < 0) {
        rank = MAX_SCORES - 1;
        if (score.points <= list->entries[rank].points) {
            return false;
        }
    }
    for (; rank > 0 && score.points > list->entries[rank - 1].points; rank--) {
        list->entries[rank] = list->entries[rank - 1];
    }
    list->entries[rank] = score;
    return true;
}

bool scores_merge(ScoreList *list, const ScoreList *other)
{
    bool changed = false;
    bool newer_name = !list->last_initials[0];
    for (int rank = 0; rank < other->count; rank++) {
        bool entered = scores_enter(list, other->entries[rank]);
        changed |= entered;
        newer_name |= entered && other->entries[rank].named;
    }
    if (newer_name && other->last_initials[0]) {
        memcpy(list->last_initials, other->last_initials, sizeof list->last_initials);
    }
    return changed;
}

void scores_name(ScoreList *list, int rank, const char *initials)
{
    if (rank < 0 || rank >= list->count) {
        return;
    }
    Score *score = &list->entries[rank];
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        score->initials[i] = (char)(*initials ? *initials++ : ' ');
    }
    score->named = true;
    if (score->player == 0) {
        memcpy(list->last_initials, score->initials, sizeof list->last_initials);
    }
}

static void sync_initials(Archive *archive, char initials[INITIALS_LENGTH + 1])
{
    archive_bytes(archive, initials, INITIALS_LENGTH);
    bool blank = !initials[0] && !initials[1] && !initials[2];
    archive_require(archive, blank || strspn(initials, INITIALS_ALPHABET) == INITIALS_LENGTH);
}

void scores_sync(Archive *archive, ScoreList *list)
{
    sync_initials(archive, list->last_initials);
    archive_u8(archive, &list->count, MAX_SCORES);
    for (int rank = 0; rank < list->count; rank++) {
        Score *score = &list->entries[rank];
        archive_i64(archive, &score->points, 1,
                    rank > 0 ? list->entries[rank - 1].points : INT64_MAX);
        archive_u32(archive, &score->game);
        archive_u8(archive, &score->player, OUTLANE_MAX_PLAYERS - 1);
        archive_u8(archive, &score->marks, UINT8_MAX);
        archive_bool(archive, &score->named);
        sync_initials(archive, score->initials);
        archive_require(archive, score->points > 0);
    }
}
