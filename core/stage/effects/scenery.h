/* How far each scene has faded in, and each toy has run. */
#ifndef OUTLANE_STAGE_EFFECTS_SCENERY_H
#define OUTLANE_STAGE_EFFECTS_SCENERY_H

#include "game/game.h"
#include "table/effects_spec.h"

/* Of a fade or a run. */
#define WHOLE_WAY UINT16_MAX

typedef struct Scenery {
    uint16_t wanted_scenes, wanted_toys; /* a bit for each */
    uint16_t playing;                    /* likewise: toys on a run that an action began */
    uint16_t scenes[MAX_FLOOR_SCENES];
    uint16_t toys[MAX_TOYS];
    /* The same, for players who ask for less flashing. */
    uint16_t calm_wanted_scenes;
    uint16_t calm_scenes[MAX_FLOOR_SCENES], calm_toys[MAX_TOYS];
} Scenery;

typedef struct ToyPose {
    int pose; /* NONE while it is hidden */
    Vec2 at;
} ToyPose;

/* No rule holds between two balls or two games, but what a player has built should stay. */
static inline bool rules_choose_scenery(const GameState *game)
{
    return game->phase == GAME_BALL && !game->tilted;
}

void scenery_step(Scenery *scenery, const Table *table, const GameState *game, const Events *events,
                  int clock);
static inline int scenery_scene_level(const Scenery *scenery, int index, bool calm)
{
    return (calm ? scenery->calm_scenes : scenery->scenes)[index];
}

/* If it must be calm, a toy moves no more often than a large area may change. */
ToyPose scenery_toy_pose(const Scenery *scenery, const Table *table, int index, bool calm);
/* Whether a rule is holding or playing it. */
static inline bool scenery_toy_is_active(const Scenery *scenery, int index)
{
    return (scenery->wanted_toys | scenery->playing) >> index & 1;
}
void scenery_sync(Archive *archive, Scenery *scenery, const Table *table);

#endif
