/* An automatic player's prediction of one ball's path, and of what a flip in each frame would do.
 *
 * It uses the table's own physics, so rolling is predicted exactly. Like a person, the player does
 * not know the machine's random numbers, ignores the other balls and misjudges rebounds.
 */
#ifndef OUTLANE_AUTOPLAY_FORECAST_H
#define OUTLANE_AUTOPLAY_FORECAST_H

#include "autoplay/shot_book.h"

/* Everything that a player may read when it decides. The book may be NULL. */
typedef struct Observation {
    const Table *table;
    const Machine *machine;
    const ShotBook *book;
    Bats bats;
} Observation;

/* A flip that would strike the ball. */
typedef struct FlipOption {
    int frame, bat;
    Departure departure;
    float lift;       /* the ball's speed along the bat's aim, in bat lengths a second */
    float confidence; /* 1, or less after rebounds that had to be guessed */
} FlipOption;

typedef struct Forecast {
    int frames;  /* the length of the predicted trail */
    int arrival; /* the first frame after the delay with a bat facing the ball, or NONE */
    /* Filled in only when the ball will arrive so soon that the player must decide now. */
    int option_count;
    FlipOption options[2 * PLAYER_FORESIGHT];
} Forecast;

/* A player decides this many frames sooner than its delay requires, so that it can flip early. */
#define DECISION_LEAD 6

void forecast_ball(Forecast *forecast, Player *player, const Observation *observation, int ball,
                   Vec2 trail[PLAYER_FORESIGHT]);
/* Whether raising that bat as soon as the player can would bring the ball to rest on it. */
bool forecast_catch(Player *player, const Observation *observation, int ball, const Bat *bat);
/* Whether the ball lies still near the pivot of that raised bat. */
bool is_cradled(const PhysicsState *physics, const Table *table, int ball, const Bat *bat);
/* Whether a frame that changed a ball's velocity like this had a rebound in it. */
bool is_rebound(Vec2 before, Vec2 after, float ball_radius);

#endif
