/* The whole engine on a small table whose effects and rules a test supplies. */
#ifndef OUTLANE_TESTS_EFFECTS_RIG_H
#define OUTLANE_TESTS_EFFECTS_RIG_H

#include "engine/inspect.h"
#include "video/panels/layout.h"

/* How a table is drawn. */
typedef enum Showing {
    SHOWING_PLAYER,
    SHOWING_FOLLOW,
    SHOWING_WHOLE,
    SHOWING_PIXELS,
    SHOWING_COUNT
} Showing;

typedef struct EffectsRig {
    Outlane *outlane;
    State *state;
    const Table *table;
    Layout layout;
    Showing showing;
} EffectsRig;

/* The table has a `target` and a `lamp`, and events `one` to `three` for rules to answer: the
   sensors of those names. Its effects are the moods `dark` and `strobe`, a white scene `snow`, and
   the white toys `blinker`, which is large, and `runner`, which travels. The rules are the members
   of "always". The caller frees the text. */
char *effects_table_text(Showing showing, const char *settings, const char *rules);
/* Starts a game at 320x240. The options may be NULL. */
EffectsRig effects_rig(Showing showing, const char *settings, const char *rules,
                       const OutlaneOptions *options);
void effects_rig_run(EffectsRig *rig, unsigned buttons, int frames);
/* Closes a switch, and lets the frame pass in which the effects hear of it. */
void effects_rig_hit(EffectsRig *rig, const char *element);
/* From shares of the table's width and height. */
Vec2 effects_rig_point(const EffectsRig *rig, float across, float down);
/* A copy of the field, for the caller to free. */
Surface effects_rig_field(EffectsRig *rig);
/* The pixels of that copy within some ball radii of a point. */
Rect effects_rig_around(const EffectsRig *rig, Vec2 at, float height, float radii);

#endif
