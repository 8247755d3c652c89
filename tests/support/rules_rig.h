/* A game whose switches a test closes by hand. Balls that leave the plunger are kept hovering in
 * an empty part of the table, until the test drops one into something. */
#ifndef OUTLANE_TESTS_RULES_RIG_H
#define OUTLANE_TESTS_RULES_RIG_H

#include "game/game.h"

typedef struct RulesRig {
    Table *table;
    PhysicsState physics;
    GameState game;
    Controls controls;
    Events events; /* of the last frame */
    int seen[EVENT_TYPE_COUNT];
    Vec2 hover;  /* where the first ball hovers */
    bool stuck;  /* hovering balls lie still */
    int dropped; /* the ball that is left to physics in this frame, or NONE */
} RulesRig;

/* The text of tests/tables/rules-bench.pinball with these rules, in which a backtick stands for a
   double quote. The caller frees it. */
char *rules_bench_text(const char *rules);
/* The object in the fenced block "json NAME" of docs/rules.md. The caller frees it. */
char *rules_example_text(const char *name);

/* Each starts a game, with the ball at the plunger. The rig owns the table. */
RulesRig *rules_rig_on(Table *table, Vec2 hover);
RulesRig *rules_rig(const char *rules);
/* These two also launch the ball. */
RulesRig *rules_rig_playing(const char *rules);
RulesRig *rules_rig_example(const char *name);
void rules_rig_free(RulesRig *rig);

void rig_wait(RulesRig *rig, float seconds);
/* Waits for a ball to reach the plunger, and fires it. */
void rig_launch(RulesRig *rig);
/* One frame for each name, in which that element raises its usual event. */
void rig_hit(RulesRig *rig, const char *names);
/* The name is NULL for an event of the cabinet's. */
void rig_raise(RulesRig *rig, const char *name, EventType type);
void rig_press(RulesRig *rig, Side side);
/* Puts a hovering ball into a hole or the drain. */
void rig_drop(RulesRig *rig, const char *name);
/* Drains every ball, and waits for the next ball or the end of the game. */
void rig_end_ball(RulesRig *rig);

int64_t rig_score(const RulesRig *rig);
int64_t rig_value(const RulesRig *rig, const char *name);
LightStyle rig_lamp(const RulesRig *rig, const char *name);
uint8_t rig_drive(const RulesRig *rig, const char *lamp, bool calm);
bool rig_active(const RulesRig *rig, const char *name);
int rig_urgency(const RulesRig *rig, const char *shot);
/* Valid until the next call. */
const DisplayText *rig_display_text(const RulesRig *rig);

#endif
