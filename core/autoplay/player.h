/* Automatic players, for the demo and for measuring tables. They press buttons like anyone else.
 *
 * Tables are tuned against the reference player, so a change to it changes every table's figures.
 * docs/playtesting.md defines it.
 */
#ifndef OUTLANE_AUTOPLAY_PLAYER_H
#define OUTLANE_AUTOPLAY_PLAYER_H

#include "game/machine.h"

/* How many frames of a ball's way a player can hold in mind. */
#define PLAYER_FORESIGHT 80
#define PLAYER_MAX_DELAY 30

typedef enum PlayerStyle {
    PLAYER_IDLE,      /* launches and never flips */
    PLAYER_REFERENCE, /* sees the ball 200 ms late, mistimes by 25 ms and aims at nothing */
    PLAYER_DEMO,      /* reflexes alone, so that no frame of it is costly */
    PLAYER_MASHER,    /* beats both flippers without looking */
    PLAYER_AIMING,    /* the reference player, but it cradles and shoots what the lamps ask for */
} PlayerStyle;

/* What a player expects of one ball, and means to do about it. */
typedef struct BallPlan {
    int age, span; /* frames since it was imagined, and for how many that stands */
    int flip_at;   /* the age at which the button goes down, or NONE */
    int side;
    Vec2 trail[PLAYER_FORESIGHT];
} BallPlan;

typedef struct Player {
    uint8_t style; /* PlayerStyle */
    Random random;
    /* By Side: bit n is the button n frames from now. Decisions enter at the bit of the delay. */
    uint64_t presses[2];
    uint8_t plunge_frames; /* for which a ball has waited since the last plunge */
    float pull;            /* how far it means to draw the rod */
    float flip_point;      /* the demo's next flip comes this far along the bat, 0 to 1 */

    /* The demo has no use for the rest, and player_sync leaves it out. These three may be changed
       after player_reset. */
    int delay;     /* in frames, up to PLAYER_MAX_DELAY */
    float error;   /* the standard deviation of its timing, in frames */
    int only_shot; /* the one shot that an aiming player repeats, or NONE */

    int held_side;   /* the flipper that is up for a catch, or NONE */
    int held_frames; /* for how long it has been */
    bool must_shoot; /* it has let a ball out of a cradle, and will not catch it again */
    BallPlan plans[MAX_BALLS];
} Player;

typedef struct ShotBook ShotBook; /* autoplay/shot_book.h */

void player_reset(Player *player, PlayerStyle style, uint32_t seed);
/* What it presses in the coming frame, under the default options. */
OutlanePad player_step(Player *player, const Table *table, const Machine *machine);
/* Likewise, with what practice has taught about the table. PLAYER_AIMING needs that to aim. */
OutlanePad player_step_practised(Player *player, const Table *table, const Machine *machine,
                                 const ShotBook *book);
/* Draws the frames by which its next press is late, or early if negative. */
int player_timing_error(Player *player);
void player_sync(Archive *archive, Player *player);

#endif
