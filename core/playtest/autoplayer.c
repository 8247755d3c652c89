/* Creates an automatic player from its name, such as "expert" or "repeat:SHOT". */
#include "playtest/autoplayer.h"

#include <string.h>

#include "engine/inspect.h"
#include "playtest/trial.h"

#define REPEAT_PREFIX "repeat:"
#define FRAMES_PER_MILLISECOND (FRAMES_PER_SECOND / 1000.0f)
#define LONGEST_BEAT 120 /* frames */

typedef struct PlayerPreset {
    OutlanePlayerKind about;
    PlayerStyle style;
    int delay, error; /* in milliseconds; 0 for the reference player's */
} PlayerPreset;

static const PlayerPreset presets[] = {
    {{"casual", "sees only the screen, aims and traps; 250 ms late, mistimes by 40 ms"},
     PLAYER_CASUAL,
     250,
     40},
    {{"skilled", "likewise, and nudges; 200 ms late, mistimes by 20 ms"}, PLAYER_SKILLED, 200, 20},
    {{"reference", "keeps the ball up; 200 ms late, mistimes by 25 ms"}, PLAYER_REFERENCE},
    {{"novice", "aims; 267 ms late, mistimes by 45 ms"}, PLAYER_AIMING, 267, 45},
    {{"aiming", "aims, with the reference player's delay and error"}, PLAYER_AIMING},
    {{"expert", "aims; 133 ms late, mistimes by 8 ms"}, PLAYER_AIMING, 133, 8},
    {{"masher", "beats both flippers without looking"}, PLAYER_MASHER},
    {{"rhythm", "holds both flippers up for 3 frames and down for 3"}, PLAYER_RHYTHM},
    {{"seesaw", "the same, with the flippers in turn"}, PLAYER_SEESAW},
    {{"idle", "launches and never flips"}, PLAYER_IDLE},
    {{"demo", "the player of attract mode"}, PLAYER_DEMO},
};

OutlanePlayerKind outlane_player_kind(int index)
{
    return index >= 0 && index < COUNT_OF(presets) ? presets[index].about : (OutlanePlayerKind){0};
}

/* Frames up and down: from a drum roll to slow beats, and some that are mostly up or down. */
static const char *const rhythms[] = {
    "rhythm:2:2", "rhythm:3:3",  "rhythm:4:4",   "rhythm:6:6", "rhythm:9:9",  "rhythm:14:14",
    "rhythm:3:6", "rhythm:4:10", "rhythm:8:4",   "seesaw:2:2", "seesaw:3:3",  "seesaw:4:4",
    "seesaw:6:6", "seesaw:9:9",  "seesaw:14:14", "seesaw:3:6", "seesaw:4:10", "seesaw:8:4",
};

const char *outlane_blind_rhythm(int index)
{
    return index >= 0 && index < COUNT_OF(rhythms) ? rhythms[index] : NULL;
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

static bool read_pair(const char *text, double *first, double *second)
{
    return text_read_number(&text, first) && *text++ == ':' && text_read_number(&text, second) &&
           *text == '\0';
}

/* "DELAY:ERROR", in milliseconds. */
static bool read_skill(Player *player, const char *text)
{
    double delay;
    double error;
    if (!read_pair(text, &delay, &error) || delay < 0 ||
        delay > 1000.0 * PLAYER_MAX_DELAY / FRAMES_PER_SECOND || error < 0 || error > 100) {
        return false;
    }
    player->delay = roundi((float)delay * FRAMES_PER_MILLISECOND);
    player->error = (float)error * FRAMES_PER_MILLISECOND;
    return true;
}

/* "UP:DOWN", in frames. */
static bool read_beat(Player *player, const char *text)
{
    double up;
    double down;
    if (!read_pair(text, &up, &down) || up < 1 || up > LONGEST_BEAT || down < 1 ||
        down > LONGEST_BEAT) {
        return false;
    }
    player->beat_up = (int)up;
    player->beat_down = (int)down;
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
        const char *figures = name[length] ? name + length + 1 : NULL;
        if (preset->style == PLAYER_RHYTHM || preset->style == PLAYER_SEESAW) {
            return read_beat(player, figures ? figures : "3:3");
        }
        return !figures || (player_aims(player) && read_skill(player, figures));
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
    bool aims = player_aims(&autoplayer->player);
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
