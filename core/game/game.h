/* The game on the table: players, balls, bonus, and the table's rules. */
#ifndef OUTLANE_GAME_GAME_H
#define OUTLANE_GAME_GAME_H

#include "api/samples.h"
#include "physics/physics.h"

typedef enum GamePhase {
    GAME_OVER, /* also before the first game; the lamps run the attract show */
    GAME_BALL,
    GAME_BONUS,
    GAME_MATCH, /* the scores are final */
} GamePhase;

typedef struct GameState {
    uint8_t phase;   /* GamePhase */
    uint8_t players; /* 0 before the first game */
    uint8_t player;  /* from 0 */
    uint8_t ball;    /* from 1 */
    uint32_t serial; /* counts the balls begun, extra ones too */
    bool tilted;
    int64_t scores[OUTLANE_MAX_PLAYERS];
} GameState;

#define GAME_TEXT_SIZE 64
#define MAX_METERS 6

/* Progress that a table wants shown beside the score: "PARTS", 2 of 5. */
typedef struct Meter {
    const char *label;
    int64_t value;
    int64_t most; /* 0 for a plain number */
} Meter;

/* What the score display should say now. Texts are empty where there is nothing to say. */
typedef struct Bulletin {
    char headline[GAME_TEXT_SIZE], detail[GAME_TEXT_SIZE]; /* a passing message */
    int animation;                                         /* behind it, or NONE */
    int age;                                               /* of the message, in frames */
    char mode[GAME_TEXT_SIZE];                             /* the title of the top mode */
    int seconds;                                           /* left in it, or NONE */
    char goal[GAME_TEXT_SIZE];                             /* what to shoot next */
    bool ball_save;
    int extra_balls, multiplier;
    int meter_count;
    Meter meters[MAX_METERS];
} Bulletin;

/* Something to aim at, for cameras, automatic players and playtests. */
typedef struct ShotInfo {
    const char *name;
    bool major;
    int lamp;        /* the element that is its arrow, or NONE */
    int element;     /* the last switch that makes it... */
    EventType event; /* ...and how */
} ShotInfo;

/* A paragraph of the rules card. */
typedef struct CardEntry {
    const char *title, *text;
} CardEntry;

void game_reset(GameState *game, const Table *table);
/* Begins a one-player game, with the physics reset from the same seed. */
void game_start(GameState *game, const Table *table, PhysicsState *physics, uint32_t seed,
                Events *events);
/* Possible until the first launch, up to four players. */
bool game_add_player(GameState *game, const Table *table, Events *events);
/* One frame, after physics: answers the events, commands devices and adds events of its own. */
void game_step(GameState *game, const Table *table, PhysicsState *physics, const Controls *controls,
               Events *events);

/* Each lamp's drive by slot, 0 to 255, with blinking and shows but without a bulb's fade. When
   calm, nothing flashes more than twice a second. */
void game_lamps(const GameState *game, const Table *table, bool calm, uint8_t drive[MAX_LAMPS]);
void game_bulletin(const GameState *game, const Table *table, const PhysicsState *physics,
                   Bulletin *out);
/* The tune that should be playing, or NONE. */
int game_music(const GameState *game, const Table *table);
/* The latest mistake in the rules that showed only in play, or NULL. */
const char *game_fault(const GameState *game, const Table *table, Place *place);
/* Entry 0, 1, ... until it returns false. */
bool game_card(const Table *table, int index, CardEntry *out);

int game_shot_count(const Table *table);
ShotInfo game_shot(const Table *table, int shot);
/* How strongly the lamps ask for it: 0 when unlit, and more for a higher priority. */
int game_shot_urgency(const GameState *game, const Table *table, int shot);

void game_sync(Archive *archive, GameState *game, const Table *table);

#endif
