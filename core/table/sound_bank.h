/* A table's "sound" section, joined with the built-in instruments, sounds and tune. */
#ifndef OUTLANE_TABLE_SOUND_BANK_H
#define OUTLANE_TABLE_SOUND_BANK_H

#include "table/piece.h"
#include "table/table.h"

/* A table's own, on top of the built-in ones. */
#define MAX_OWN_INSTRUMENTS 48
#define MAX_OWN_SOUNDS 128
#define MAX_OWN_TUNES 31
#define MAX_TUNES (MAX_OWN_TUNES + 1)
#define MAX_RECORDINGS 128
#define MAX_PART_NAMES (MAX_TUNES * MAX_PARTS)
/* What "silence" stands for among tune_names. It is not one of the bank's tunes. */
#define TUNE_SILENCE MAX_TUNES

static inline int tune_or_none(int choice) { return choice == TUNE_SILENCE ? NONE : choice; }

/* The sounds that the engine plays by itself. */
#define CUES(X)                                                                                    \
    X(FLIPPER, flipper)                                                                            \
    X(FLIPPER_DOWN, flipper_down)                                                                  \
    X(SLING, sling)                                                                                \
    X(BUMPER, bumper)                                                                              \
    X(TARGET, target)                                                                              \
    X(TARGET_DROP, target_drop)                                                                    \
    X(TARGET_RESET, target_reset)                                                                  \
    X(ROLLOVER, rollover)                                                                          \
    X(SPINNER, spinner)                                                                            \
    X(GATE, gate)                                                                                  \
    X(HOLE, hole)                                                                                  \
    X(EJECT, eject)                                                                                \
    X(DIVERTER, diverter)                                                                          \
    X(MAGNET, magnet)                                                                              \
    X(RAMP_ENTER, ramp_enter)                                                                      \
    X(LAND, land)                                                                                  \
    X(SERVE, serve)                                                                                \
    X(PLUNGER, plunger)                                                                            \
    X(LAUNCH, launch)                                                                              \
    X(DRAIN, drain)                                                                                \
    X(HIT_RUBBER, hit_rubber)                                                                      \
    X(HIT_METAL, hit_metal)                                                                        \
    X(HIT_WOOD, hit_wood)                                                                          \
    X(HIT_PLASTIC, hit_plastic)                                                                    \
    X(HIT_BALL, hit_ball)                                                                          \
    X(NUDGE, nudge)                                                                                \
    X(TILT_WARNING, tilt_warning)                                                                  \
    X(TILT, tilt)                                                                                  \
    X(SCORE_SMALL, score_small)                                                                    \
    X(SCORE_MEDIUM, score_medium)                                                                  \
    X(SCORE_LARGE, score_large)                                                                    \
    X(GAME_START, game_start)                                                                      \
    X(PLAYER_ADDED, player_added)                                                                  \
    X(BALL_SAVED, ball_saved)                                                                      \
    X(BALL_OVER, ball_over)                                                                        \
    X(EXTRA_BALL, extra_ball)                                                                      \
    X(BONUS_COUNT, bonus_count)                                                                    \
    X(MATCH, match)                                                                                \
    X(KNOCKER, knocker)                                                                            \
    X(GAME_OVER, game_over)                                                                        \
    X(HIGH_SCORE, high_score)                                                                      \
    X(MENU_MOVE, menu_move)                                                                        \
    X(MENU_CONFIRM, menu_confirm)                                                                  \
    X(MENU_BACK, menu_back)                                                                        \
    X(COUNTDOWN, countdown)                                                                        \
    X(MOMENT_SMALL, moment_small)                                                                  \
    X(MOMENT_MEDIUM, moment_medium)                                                                \
    X(MOMENT_LARGE, moment_large)                                                                  \
    X(CREATURE_HIT, creature_hit)                                                                  \
    X(CREATURE_DEATH, creature_death)                                                              \
    X(BUILD_UP_BEAT, build_up_beat)                                                                \
    X(BUILD_UP_OVER, build_up_over)

#define CUE_ENUM(NAME, name) CUE_##NAME,
typedef enum Cue { CUE_SILENCE, CUES(CUE_ENUM) CUE_COUNT } Cue;

/* What a ball can be heard rolling on. */
typedef enum Ground { GROUND_FLOOR, GROUND_RAMP, GROUND_WIRE, GROUND_COUNT } Ground;

struct SoundBank {
    LIST_OF(Instrument) instruments;
    LIST_OF(Piece) sounds; /* indexed by sound_names and EVENT_SOUND */
    LIST_OF(Piece) tunes;  /* indexed by tune_names and game_music; one is always called "main" */
    LIST_OF(Recording) recordings;
    float music_level;
    const Piece *cues[CUE_COUNT];            /* NULL for silence */
    const Instrument *rolling[GROUND_COUNT]; /* likewise */
};

/* In hundredths of a beat a minute; 0 for NONE or silence. */
static inline int tune_tempo(const SoundBank *bank, int tune)
{
    return tune_or_none(tune) == NONE ? 0 : roundi(bank->tunes.items[tune].tempo * 100);
}

/* The table's bank; without a table, one that holds only the sounds of the table list. */
const SoundBank *bank_of(const Table *table);

#endif
