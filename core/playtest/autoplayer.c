/* Creates an automatic player from its name, such as "expert" or "repeat:SHOT". */
#include "playtest/autoplayer.h"

#include <string.h>

#include "engine/inspect.h"
#include "playtest/trial.h"

#define REPEAT_PREFIX "repeat:"
#define FRAMES_PER_MILLISECOND (FRAMES_PER_SECOND / 1000.0f)

typedef struct PlayerPreset {
    OutlanePlayerKind about;
    PlayerStyle style;
    int delay, error; /* in milliseconds; 0 for the reference player's */
} PlayerPreset;

static const PlayerPreset presets[] = {
    {{"reference", "keeps the ball up; 200 ms late, mistimes by 25 ms"}, PLAYER_REFERENCE},
    {{"novice", "aims; 267 ms late, mistimes by 45 ms"}, PLAYER_AIMING, 267, 45},
    {{"aiming", "aims, with the reference player's delay and error"}, PLAYER_AIMING},
    {{"expert", "aims; 133 ms late, mistimes by 8 ms"}, PLAYER_AIMING, 133, 8},
    {{"masher", "beats both flippers without looking"}, PLAYER_MASHER},
    {{"idle", "launches and never flips"}, PLAYER_IDLE},
    {{"demo", "the player of attract mode"}, PLAYER_DEMO},
};

OutlanePlayerKind outlane_player_kind(int index)
{
    return index >= 0 && index < COUNT_OF(presets) ? presets[index].about : (OutlanePlayerKind){0};
}

static bool read_shot(Player *player, const Table *table, const char *name)
{
    for (int shot = 0; shot < game_shot_count(table); shot++) {
        if (text_same(game_shot(table, shot).name, name)) {
            player->only_shot = shot;
        }
    }
    return player->only_shot != NONE;
}

/* "DELAY:ERROR", in milliseconds. */
static bool read_skill(Player *player, const char *text)
{
    double delay;
    double error;
    if (!text_read_number(&text, &delay) || *text++ != ':' || !text_read_number(&text, &error) ||
        *text != '\0' || delay < 0 || delay > 1000.0 * PLAYER_MAX_DELAY / FRAMES_PER_SECOND ||
        error < 0 || error > 100) {
        return false;
    }
    player->delay = roundi((float)delay * FRAMES_PER_MILLISECOND);
    player->error = (float)error * FRAMES_PER_MILLISECOND;
    return true;
}

static bool read_player(Player *player, const Table *table, const char *name, uint32_t seed)
{
    if (strncmp(name, REPEAT_PREFIX, strlen(REPEAT_PREFIX)) == 0) {
        player_reset(player, PLAYER_AIMING, seed);
        return read_shot(player, table, name + strlen(REPEAT_PREFIX));
    }
    size_t length = strcspn(name, ":");
    for (int i = 0; i < COUNT_OF(presets); i++) {
        const PlayerPreset *preset = &presets[i];
        if (strlen(preset->about.name) != length ||
            strncmp(preset->about.name, name, length) != 0) {
            continue;
        }
        player_reset(player, preset->style, seed);
        if (preset->delay > 0) {
            player->delay = roundi((float)preset->delay * FRAMES_PER_MILLISECOND);
            player->error = (float)preset->error * FRAMES_PER_MILLISECOND;
        }
        return !name[length] ||
               (preset->style == PLAYER_AIMING && read_skill(player, name + length + 1));
    }
    return false;
}

bool outlane_study_has_player(const OutlaneStudy *study, const char *player)
{
    Player unused;
    return read_player(&unused, study->table, player, 0);
}

bool autoplayer_reset(OutlanePilot *autoplayer, OutlaneStudy *study, const char *name,
                      uint32_t seed)
{
    if (!read_player(&autoplayer->player, study->table, name, seed)) {
        return false;
    }
    bool aims = autoplayer->player.style == PLAYER_AIMING;
    autoplayer->book = aims ? playtest_book(study) : NULL;
    return !aims || autoplayer->book;
}

OutlanePilot *outlane_pilot_create(OutlaneStudy *study, const char *player, uint32_t seed)
{
    OutlanePilot *autoplayer = playtest_take(study, 1, sizeof *autoplayer);
    return autoplayer && autoplayer_reset(autoplayer, study, player, seed) ? autoplayer : NULL;
}

OutlanePad outlane_pilot_step(OutlanePilot *autoplayer, Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    if (!table) {
        return (OutlanePad){0};
    }
    return player_step_practised(&autoplayer->player, table, &engine_state(outlane)->machine,
                                 autoplayer->book);
}
