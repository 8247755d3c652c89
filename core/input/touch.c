/* A finger flips as it lands, since waiting to see whether it moves would make every flip late. */
#include "input/touch.h"

/* These lengths are shares of the picture's shorter side: about 65 mm on a phone. */
#define DRAG_START 0.05f
#define FULL_DRAG 0.3f /* beyond its start */
#define SWIPE_START 0.1f
#define SWIPE_END 0.03f
/* With this lag, a finger swipes once it moves faster than two thirds of that side a second. */
#define TRAIL_SECONDS 0.15f
/* As a share of the width. A touch further across than this is the other thumb landing. */
#define WIDEST_JUMP 0.35f
/* Also of the width: a strip down the middle, clear of both thumbs, is the action button. */
#define ACTION_STRIP 0.2f

static Vec2 distance_moved(const TouchFrame *frame, Vec2 from, Vec2 to)
{
    return vec((to.x - from.x) * frame->shape.x, (to.y - from.y) * frame->shape.y);
}

/* Frontends renumber touches when one lifts, so each finger takes the nearest, closest pairs
   first. A finger that has lifted gets -1. */
static void match_points(const TouchState *touch, const TouchFrame *frame,
                         int point_of[OUTLANE_MAX_TOUCHES], bool taken[OUTLANE_MAX_TOUCHES])
{
    for (int i = 0; i < OUTLANE_MAX_TOUCHES; i++) {
        point_of[i] = -1;
        taken[i] = false;
    }
    for (int round = 0; round < frame->count; round++) {
        int best_finger = -1;
        int best_point = -1;
        float least = 0;
        for (int pair = 0; pair < OUTLANE_MAX_TOUCHES * frame->count; pair++) {
            int i = pair / frame->count;
            int point = pair % frame->count;
            const Finger *finger = &touch->fingers[i];
            float distance = vec_length(distance_moved(frame, finger->at, frame->points[point]));
            if (finger->role != FINGER_NONE && point_of[i] < 0 && !taken[point] &&
                fabsf(frame->points[point].x - finger->at.x) < WIDEST_JUMP &&
                (best_finger < 0 || distance < least)) {
                best_finger = i;
                best_point = point;
                least = distance;
            }
        }
        if (best_finger >= 0) {
            point_of[best_finger] = best_point;
            taken[best_point] = true;
        }
    }
}

/* A finger that lands while a button is down is on the frontend's own on-screen pad. */
static void land(TouchState *touch, const TouchFrame *frame, Vec2 point)
{
    Finger *finger = touch->fingers;
    while (finger->role != FINGER_NONE) {
        finger++;
    }
    bool flips = frame->playing && point.y >= TOUCH_TOP_STRIP;
    bool acts = flips && frame->offers_action && fabsf(point.x - 0.5f) < ACTION_STRIP / 2;
    FingerRole role = frame->buttons_down ? FINGER_IGNORED
                      : acts              ? FINGER_ACTING
                      : flips             ? FINGER_FLIPPING
                                          : FINGER_TAPPING;
    *finger = (Finger){(uint8_t)role, 0, point, point, point};
    touch->in_use = true;
}

static void watch_swipe(Finger *finger, const TouchFrame *frame)
{
    Vec2 lead = distance_moved(frame, finger->trail, finger->at);
    float length = vec_length(lead);
    if (length < SWIPE_END) {
        finger->swipe = 0;
    } else if (length > SWIPE_START && !finger->swipe) {
        uint16_t across = lead.x < 0 ? OUTLANE_LEFT : OUTLANE_RIGHT;
        uint16_t along = lead.y < 0 ? OUTLANE_UP : OUTLANE_DOWN;
        finger->swipe = fabsf(lead.x) > fabsf(lead.y) ? across : along;
    }
    finger->trail = length < SWIPE_END / 100
                        ? finger->at
                        : vec_lerp(finger->trail, finger->at, frame->seconds / TRAIL_SECONDS);
}

static FingerRole next_role(const Finger *finger, const TouchFrame *frame)
{
    bool in_play = finger->role == FINGER_FLIPPING || finger->role == FINGER_PLUNGING;
    Vec2 drag = distance_moved(frame, finger->start, finger->at);
    if ((in_play || finger->role == FINGER_ACTING) && !frame->playing) {
        return FINGER_IGNORED;
    }
    if (in_play && frame->ball_waiting && drag.y > maxf(DRAG_START, fabsf(drag.x))) {
        return FINGER_PLUNGING;
    }
    return finger->role == FINGER_TAPPING && finger->swipe ? FINGER_SWIPING
                                                           : (FingerRole)finger->role;
}

/* In a menu a swipe to the left brings the next choice, as in turning a page. */
static uint16_t menu_button(uint16_t swipe)
{
    return swipe == OUTLANE_LEFT ? OUTLANE_RIGHT : swipe == OUTLANE_RIGHT ? OUTLANE_LEFT : 0;
}

static void read_finger(const Finger *finger, const TouchFrame *frame, Gestures *gestures)
{
    uint16_t flipper = finger->start.x < 0.5f ? OUTLANE_L : OUTLANE_R;
    if (finger->role == FINGER_FLIPPING) {
        gestures->buttons |= flipper | finger->swipe;
    } else if (finger->role == FINGER_ACTING) {
        gestures->buttons |= OUTLANE_B | finger->swipe;
    } else if (finger->role == FINGER_SWIPING) {
        gestures->buttons |= frame->playing ? finger->swipe : menu_button(finger->swipe);
    } else if (finger->role == FINGER_PLUNGING) {
        float drag = distance_moved(frame, finger->start, finger->at).y;
        gestures->pull = clampf((drag - DRAG_START) / FULL_DRAG, gestures->pull, 1);
        /* A thumb that slips while it cradles another ball must not drop it. */
        gestures->buttons |= frame->multiball ? flipper : 0;
    }
}

Gestures touch_step(TouchState *touch, const TouchFrame *frame)
{
    Gestures gestures = {0};
    int point_of[OUTLANE_MAX_TOUCHES];
    bool taken[OUTLANE_MAX_TOUCHES];
    match_points(touch, frame, point_of, taken);
    for (int i = 0; i < OUTLANE_MAX_TOUCHES; i++) {
        Finger *finger = &touch->fingers[i];
        if (point_of[i] >= 0) {
            finger->at = frame->points[point_of[i]];
            watch_swipe(finger, frame);
            finger->role = (uint8_t)next_role(finger, frame);
            continue;
        }
        if (finger->role == FINGER_TAPPING) {
            gestures.tapped = true;
            gestures.tap = finger->start;
        }
        *finger = (Finger){0};
    }
    for (int point = 0; point < frame->count; point++) {
        if (!taken[point]) {
            land(touch, frame, frame->points[point]);
        }
    }
    for (int i = 0; i < OUTLANE_MAX_TOUCHES; i++) {
        read_finger(&touch->fingers[i], frame, &gestures);
    }
    touch->in_use &= !frame->buttons_down;
    return gestures;
}

bool touch_is_idle(const TouchState *touch)
{
    bool idle = !touch->in_use;
    for (int i = 0; i < OUTLANE_MAX_TOUCHES; i++) {
        idle &= touch->fingers[i].role == FINGER_NONE;
    }
    return idle;
}

void touch_sync(Archive *archive, TouchState *touch)
{
    if (archive->in) {
        *touch = (TouchState){0};
    }
    archive_bool(archive, &touch->in_use);
    for (int i = 0; i < OUTLANE_MAX_TOUCHES; i++) {
        Finger *finger = &touch->fingers[i];
        archive_u8(archive, &finger->role, FINGER_ACTING);
        archive_u16(archive, &finger->swipe, OUTLANE_RIGHT);
        archive_vec(archive, &finger->start, 2);
        archive_vec(archive, &finger->at, 2);
        archive_vec(archive, &finger->trail, 2);
    }
}
