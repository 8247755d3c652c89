/* What happened in one frame, in order. Rules, sound, rumble and pictures all read this list. */
#ifndef OUTLANE_BASE_EVENTS_H
#define OUTLANE_BASE_EVENTS_H

#include "base/vec.h"

#define FRAMES_PER_SECOND 60
#define STEPS_PER_FRAME 16
#define STEPS_PER_SECOND 960
#define MAX_EVENTS 256

typedef enum EventType {
    /* From an element, which is the subject. Strength is a speed in units a second. */
    EVENT_HIT,      /* its switch closed: struck, crossed, one turn, or a ball taken in */
    EVENT_LEAVE,    /* a rollover opened again, or a magnet let go */
    EVENT_REVERSE,  /* a sensor was crossed against its heading */
    EVENT_ENTER,    /* a ball came on to a ramp or platform */
    EVENT_MADE,     /* a ball reached a ramp's end, or a captive the top of its channel */
    EVENT_ROLLBACK, /* a ball left a ramp by its entrance */
    EVENT_EJECT,    /* it kicked a ball out */
    EVENT_MOVE,     /* a command moved it: a target rose, a diverter swung */
    EVENT_FLIP,
    EVENT_RELEASE, /* a flipper was let go */
    EVENT_SERVE,   /* the trough put a ball at this plunger */
    EVENT_LAUNCH,  /* this plunger struck a ball */
    EVENT_DRAIN,
    EVENT_DIE,     /* a creature lost the last of its health */
    EVENT_CLEARED, /* ...and none of its family is left alive */
    EVENT_IMPACT,  /* a ball met this element, or another ball if NONE, at this normal speed */
    EVENT_LAND,    /* a falling ball met the floor or this platform */
    EVENT_LOST,    /* a ball left the table other than by a drain, and went back to the trough */
    /* From the cabinet. */
    EVENT_NUDGE, /* strength is about 1 for a button's nudge */
    EVENT_ROD,   /* the rod was let go, ball or no ball; strength is 0 to 1 */
    EVENT_TILT_WARNING,
    EVENT_TILT,
    /* From the game. */
    EVENT_SOUND,  /* a rule asked for the subject, an index in the sound bank */
    EVENT_POINTS, /* strength is the points scored, and the ball and place are what earned them */
    EVENT_GAME_START,
    EVENT_PLAYER_ADDED,
    EVENT_BALL_SAVED,
    EVENT_EXTRA_BALL,
    EVENT_BONUS_COUNT,
    EVENT_MATCH, /* strength is 1 for a win */
    EVENT_GAME_OVER,
    EVENT_BALL_SEARCH,
    EVENT_RULE_FAULT,    /* see game_fault */
    EVENT_MOMENT,        /* strength is its MomentSize */
    EVENT_BUILD_UP_BEAT, /* strength is how much of a large moment's build-up has passed, 0 to 1 */
    EVENT_BUILD_UP_OVER,
    EVENT_MOOD, /* a rule asked for the subject, for that many steps */
    EVENT_TOY,  /* a rule plays the subject */
    EVENT_SPECIAL,
    EVENT_BALL_TAKEN, /* a rule sent the ball to the trough, from the subject if that held it */
    EVENT_REEL,       /* score reels began a step; the subject is the table's own sound, or NONE */
    /* From menus. */
    EVENT_MENU_MOVE,
    EVENT_MENU_CONFIRM,
    EVENT_MENU_BACK,
    EVENT_COUNTDOWN,
    EVENT_HIGH_SCORE,
    EVENT_TYPE_COUNT
} EventType;

typedef struct Event {
    EventType type;
    int subject; /* NONE if there is none */
    int ball;    /* its slot, or NONE */
    float strength;
    Vec2 at;
    int species; /* of a creature that is its subject, since rules may change that at once */
} Event;

/* On either axis. */
#define FURTHEST_PLACE 1e6f

/* Where it happened, in the range that a saved state can hold. */
static inline Vec2 event_place(const Event *event)
{
    return vec(clampf(event->at.x, -FURTHEST_PLACE, FURTHEST_PLACE),
               clampf(event->at.y, -FURTHEST_PLACE, FURTHEST_PLACE));
}

typedef struct Events {
    int count;
    Event items[MAX_EVENTS];
} Events;

/* Impacts may fill only the first quarter of the list, so that they never crowd out a switch. */
static inline void events_add(Events *events, Event event)
{
    if (events->count < (event.type == EVENT_IMPACT ? MAX_EVENTS / 4 : MAX_EVENTS)) {
        events->items[events->count++] = event;
    }
}

/* For an event that has no subject, ball or place. */
static inline void events_signal(Events *events, EventType type, float strength)
{
    events_add(events, (Event){.type = type, .subject = -1, .ball = -1, .strength = strength});
}

#endif
