/* The game on the table: players, balls, bonus, and the table's rules. */
#ifndef OUTLANE_GAME_GAME_H
#define OUTLANE_GAME_GAME_H

#include "api/samples.h"
#include "game/kinds.h"
#include "game/moment.h"
#include "game/progress/earnings.h"
#include "game/rules/state.h"
#include "physics/physics.h"

typedef enum GamePhase {
    GAME_OVER, /* also before the first game; the lamps run the attract show */
    GAME_BALL,
    GAME_BONUS,
    GAME_MATCH, /* the scores are final */
} GamePhase;

#define MAX_TRACED 32

/* What the ball search knows of one ball. */
typedef struct BallWatch {
    uint8_t x, y;     /* where it last moved to, in ball radii, modulo 256 */
    uint16_t still;   /* steps since then */
    uint8_t attempts; /* made lately to free it */
} BallWatch;

/* game/beat.c gives the units. */
typedef struct Beat {
    int64_t position;
    int32_t tempo; /* 0 until the ball's first tick has run */
} Beat;

typedef struct GameState {
    uint8_t phase;   /* GamePhase */
    uint8_t players; /* 0 before the first game */
    uint8_t player;  /* from 0 */
    uint8_t ball;    /* from 1 */
    uint32_t serial; /* counts the balls begun, extra ones too */
    bool tilted;
    int64_t scores[OUTLANE_MAX_PLAYERS];

    /* Times are in steps, so that a slowed game slows them too. */
    uint32_t clock;
    Random random;
    uint8_t buttons;    /* bit 1 << Side for each flipper button that is down */
    bool launched;      /* some ball of this game has left the shooter lane, or has ended */
    bool ball_launched; /* this ball has left it, or has scored */
    bool multiball;
    uint8_t begun;       /* bit 1 << player for each who has had a ball */
    uint8_t extra_balls; /* that the player who is up has in hand */
    int32_t save_left;   /* of the ball save, with its grace */

    uint8_t stage; /* of the bonus count or the match */
    int32_t stage_age, stage_steps;
    int64_t stage_count, stage_points; /* the figures that it shows */
    int64_t bonus_total;               /* counted so far */

    bool plunged;            /* the only ball has been struck, and is still in the shooter lane */
    uint16_t lane_steps;     /* since then; they count as play only if it gets out */
    uint16_t tilt_age;       /* since the tilt */
    int32_t multiball_grace; /* left for a multiball mode that is down to one ball */
    int32_t lock_wait;       /* for which a locked ball's replacement has been put off */
    BallWatch watches[MAX_BALLS];
    uint16_t search_memory; /* left until the search forgets its attempts */
    /* The balls that each waiting player has locked. Each is the number of its lock among the
       table's locks, from 1, or 0 for no ball. */
    uint8_t locked[OUTLANE_MAX_PLAYERS][MAX_BALLS - 1];
    /* Nothing reads these. They keep the layout of release 1's states. */
    Vec2 unused_vec;
    uint8_t unused_byte;

    RulesState rules;
    Moment moment;
    uint8_t kind;      /* GameKind */
    int32_t time_left; /* of the turn of the player who is up, in a timed game */
    Earnings earnings;
    /* These stay zero unless the table's RuleUses call for them. */
    bool action_button;
    bool ball_taken; /* by a rule, since the balls were last counted */
    uint8_t retired; /* bit 1 << player for each whose game a rule has ended */
    uint8_t specials[OUTLANE_MAX_PLAYERS];
    Beat beat;
    /* The rules that fired in the last frame. Nothing depends on them and they are not saved. */
    uint8_t traced_count;
    uint16_t traced[MAX_TRACED];
    /* Likewise, a bit for each shot made. */
    uint64_t shots_made;
} GameState;

/* Progress that a table wants shown beside the score: "PARTS", 2 of 5. */
typedef struct Meter {
    const char *label;
    int64_t value;
    int64_t most; /* 0 for a plain number */
} Meter;

/* What the score display should say now. Texts are empty where there is nothing to say. */
typedef struct DisplayText {
    char headline[GAME_TEXT_SIZE], detail[GAME_TEXT_SIZE]; /* a passing message */
    int animation;                                         /* behind it, or NONE */
    int age;                                               /* of the message, in frames */
    char mode[GAME_TEXT_SIZE];                             /* the title of the top mode */
    int seconds;                                           /* left in it, or NONE */
    char goal[GAME_TEXT_SIZE];                             /* what to shoot next */
    bool ball_save, can_add_player;
    int extra_balls, multiplier;
    int meter_count;
    Meter meters[MAX_METERS];
} DisplayText;

/* Something to aim at, for cameras, automatic players and playtests. */
typedef struct ShotInfo {
    const char *name;
    bool major;
    int lamp;        /* the element that is its arrow, or NONE */
    int element;     /* the last switch that makes it... */
    EventType event; /* ...and how */
} ShotInfo;

/* All zero is a standard game that people play. */
typedef struct GameSetup {
    GameKind kind;
    bool is_demo;
    uint32_t seed; /* of the rules and the physics */
} GameSetup;

/* Starts afresh, with nothing achieved. */
void game_reset(GameState *game, const Table *table);
/* Ends any game without a result. What it and earlier games achieved is still known. */
void game_abandon(GameState *game, const Table *table);
/* Begins a one-player game, likewise. */
void game_start(GameState *game, const Table *table, PhysicsState *physics, GameSetup setup,
                Events *events);
/* Ends the game now, with the scores that it has. This is how an endless game ends. */
void game_finish(GameState *game, const Table *table, PhysicsState *physics, Events *events);
/* Of the turn in a timed game; NONE in any other. */
int game_seconds_left(const GameState *game);

/* A timed turn ends as a tilt does, with `tilted` set and the balls left to drain, but the player
   keeps the bonus. */
static inline bool game_time_is_up(const GameState *game)
{
    return game->kind == KIND_TIMED && game->time_left == 0;
}

/* Whether the player has really tilted. */
static inline bool game_shows_tilt(const GameState *game)
{
    return game->tilted && !game_time_is_up(game);
}

/* Whether goals and records count in this game. */
static inline bool game_earns_goals(const GameState *game)
{
    return game->earnings.counts_at_all && game->kind != KIND_RELAXED;
}

/* What the earlier games and this one have achieved together. */
Achieved game_achieved(const GameState *game, const Table *table);

/* Possible until a ball leaves the shooter lane, up to four players. */
bool game_add_player(GameState *game, Events *events);
bool game_can_add_player(const GameState *game);
/* Whether a press of the plunger's button would now be one of the action button. */
bool game_offers_action(const GameState *game, const Table *table, const PhysicsState *physics);
/* Whether a mode holds a ball and none is rolling, as in a video mode or a choice. */
bool game_awaits_buttons(const GameState *game, const Table *table, const PhysicsState *physics);
/* One frame, after physics: answers the events, commands devices and adds events of its own. */
void game_step(GameState *game, const Table *table, PhysicsState *physics, const Controls *controls,
               Events *events);

/* Each lamp's drive by slot, 0 to 255, with blinking and shows but without a bulb's fade. When
   calm, nothing flashes more than twice a second. */
void game_lamps(const GameState *game, const Table *table, bool calm, uint8_t drive[MAX_LAMPS]);
void game_display_text(const GameState *game, const Table *table, DisplayText *out);
/* The tune that should be playing, or NONE. */
int game_music(const GameState *game, const Table *table);
/* The latest mistake in the rules that showed only in play, or NULL. */
const char *game_fault(const GameState *game, Place *place);
/* Entry 0, 1, ... until it returns false. */
bool game_card(const Table *table, int index, CardEntry *out);

int game_shot_count(const Table *table);
ShotInfo game_shot(const Table *table, int shot);
/* How strongly the lamps ask for it: 0 when unlit, and more for a higher priority. */
int game_shot_urgency(const GameState *game, int shot);

/* Bit 1 << shot for each shot made in the last frame, through all its switches and lit or not. */
uint64_t game_shots_made(const GameState *game);

/* For authors' tools. */
int game_mode_count(const Table *table);
const char *game_mode_name(const Table *table, int mode);
bool game_mode_running(const GameState *game, const Table *table, int mode);
/* As the action "start". False if there is no such mode or no ball is being played. */
bool game_start_mode(GameState *game, const Table *table, PhysicsState *physics, const char *name,
                     Events *events);
/* Replaces the balls in play with one that is already out on the table. Returns its slot, or NONE
   if no ball is being played. */
int game_place_ball(GameState *game, const Table *table, PhysicsState *physics, Vec2 at,
                    Vec2 velocity, int layer, Events *events);
/* Raises an element's event as a ball would, with no time passing. False if it has no such event or
   no ball is being played. This and game_skip use `events` as their own. */
bool game_trip(GameState *game, const Table *table, PhysicsState *physics, int element,
               EventType type, Events *events);
/* Lets the rules' time pass as if a ball were in play, while the balls and parts stand still. */
void game_skip(GameState *game, const Table *table, PhysicsState *physics, int frames,
               Events *events);
/* What a name that the rules declare stands for in an expression: a variable's value, whether a
   mode runs, how many of a set are made. False if there is no such name. */
bool game_read(const GameState *game, const Table *table, const PhysicsState *physics,
               const char *name, int64_t *value);
/* Sets a variable or counter. False if there is none of that name. */
bool game_write(GameState *game, const Table *table, const char *name, int64_t value);
/* Whether some rule activates, deactivates or holds this element. */
bool game_commands(const Table *table, int element);
/* Where rule 0, 1, ... of those that fired in the last frame stands, until it returns false. The
   mode is "" for a rule outside any. */
bool game_traced(const GameState *game, const Table *table, int index, Place *place,
                 const char **mode);

/* A state holds these two parts in this order: all that decides play, laid out as the names say;
   then the shows, messages and lamps, which can be read only on a table of the same layout. */
void game_sync_play(Archive *archive, GameState *game, const StateNames *names);
void game_sync_display(Archive *archive, GameState *game, const Table *table);
/* How long a renewed message has been on show, which has a chunk of its own. */
void game_sync_message(Archive *archive, GameState *game);
/* The mood, scenes, toys and lamps' colours that standing rules ask for, likewise. */
void game_sync_effects(Archive *archive, GameState *game, const Table *table);
/* The kind of game and its earnings, likewise. Goals, records and collectibles are found by name.
   The rest of the story is dropped unless the table's layout is the one that it was saved with. */
void game_sync_earnings(Archive *archive, GameState *game, const Table *table, bool same_layout);
/* What only some tables use, likewise. The others' states need no such chunk. */
bool game_has_extras(const Table *table);
void game_sync_extras(Archive *archive, GameState *game);
/* The plunge, the ball search and the waiting players' locks, which have a chunk of their own. */
void game_sync_balls(Archive *archive, GameState *game, PhysicsState *physics);

#endif
