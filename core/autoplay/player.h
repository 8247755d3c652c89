/* Automatic players, for the demo and for measuring tables. They press buttons like anyone else.
 *
 * Tables are tuned against the casual and skilled players, so a change to either changes every
 * table's figures. docs/playtesting.md defines them.
 */
#ifndef OUTLANE_AUTOPLAY_PLAYER_H
#define OUTLANE_AUTOPLAY_PLAYER_H

#include "autoplay/sight.h"
#include "game/machine.h"

/* The most frames of a ball's path that a player predicts. */
#define PLAYER_FORESIGHT 80
#define PLAYER_MAX_DELAY 30

typedef enum PlayerStyle {
    PLAYER_IDLE,      /* launches and never flips */
    PLAYER_REFERENCE, /* sees the ball 200 ms late, mistimes by 25 ms and aims at nothing */
    PLAYER_DEMO,      /* makes no forecasts, so every frame is cheap */
    PLAYER_MASHER,    /* presses both flippers without looking */
    PLAYER_AIMING,    /* the reference player, but it cradles and shoots what the lamps ask for */
    PLAYER_CASUAL,    /* aims and cradles likewise, but knows only what it sees on the screen */
    PLAYER_SKILLED,   /* the casual player, but it also nudges */
    PLAYER_RHYTHM,    /* presses both flippers to a fixed beat */
    PLAYER_SEESAW,    /* the same, with the right flipper half a beat after the left */
} PlayerStyle;

/* A player's prediction for one ball, and the flip that it has planned. */
typedef struct BallPlan {
    int age, span; /* frames since the forecast, and how many it is valid for */
    int flip_at;   /* the age at which the button goes down, or NONE */
    int side;
    Vec2 trail[PLAYER_FORESIGHT];
} BallPlan;

/* How far a player has got with answering the hints for one button. Each is in frames. */
typedef struct HintAnswer {
    uint8_t wait;   /* until it presses; 0 if it is not about to */
    uint8_t held;   /* into this tap; 0 if the button is up */
    uint8_t linger; /* for which it will stay down once the hint has gone */
} HintAnswer;

typedef struct Hints {
    HintAnswer answers[HINT_COUNT];
    uint8_t idle;  /* frames for which a mode has held the ball and given no hint */
    uint8_t guess; /* the Hint that it tries then */
} Hints;

typedef struct Player {
    uint8_t style; /* PlayerStyle */
    Random random;
    /* By Side: bit n is the button's state n frames from now. Decisions start at bit `delay`. */
    uint64_t presses[2];
    uint8_t plunge_frames; /* frames that a ball has waited since the last plunge */
    float pull;            /* how far it means to draw the rod */
    float flip_point;      /* the demo's next flip comes this far along the bat, 0 to 1 */
    Hints hints;           /* saved apart, by hints_sync */

    /* The demo player does not use the members below, so player_sync does not save them. A caller
       may change delay, error and only_shot after player_reset. */
    int delay;     /* in frames, up to PLAYER_MAX_DELAY */
    float error;   /* the standard deviation of its timing, in frames */
    int only_shot; /* the one shot that an aiming player repeats, or NONE */

    int held_side;   /* the flipper that is up for a catch, or NONE */
    int held_frames; /* how long that flipper has been up */
    bool must_shoot; /* it has let a ball out of a cradle, and will not catch it again */
    BallPlan plans[MAX_BALLS];

    Sight sight;
    int next_error; /* the casual or skilled player's timing error in its next flip */
    uint16_t nudge_button;
    int nudge_in;   /* frames until that button is pressed, or NONE */
    int nudge_rest; /* frames until it dares another */
    int beat_up, beat_down,
        beat_frame; /* a rhythm's frames with the button down and up, and the count */
} Player;

/* Whether it aims, and so needs a ShotBook. */
static inline bool player_aims(const Player *player)
{
    return player->style == PLAYER_AIMING || player->style == PLAYER_CASUAL ||
           player->style == PLAYER_SKILLED;
}

/* Whether it knows only what it sees, and not the balls' exact state. */
static inline bool player_uses_sight(const Player *player)
{
    return player->style == PLAYER_CASUAL || player->style == PLAYER_SKILLED;
}

typedef struct ShotBook ShotBook; /* autoplay/shot_book.h */

void player_reset(Player *player, PlayerStyle style, uint32_t seed);
/* Returns the buttons that the player presses in the next frame, under the default options. */
OutlanePad player_step(Player *player, const Table *table, const Machine *machine);
/* As player_step, with the table's shot book, which a player needs in order to aim. */
OutlanePad player_step_practised(Player *player, const Table *table, const Machine *machine,
                                 const ShotBook *book);
/* A random timing error in frames for the next press: positive is late. */
int player_timing_error(Player *player);
void player_sync(Archive *archive, Player *player);

#endif
