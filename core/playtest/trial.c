/* One flip or plunge on the bench, followed to see what it makes and where the ball goes next. */
#include "playtest/trial.h"

#include "autoplay/forecast.h"

/* The cosine of the least turn that makes a rebound a ricochet, and no mere glance off a guide. */
#define RICOCHET_COSINE 0.55f
/* A switch may close just after the rebound that closes it; a captive takes longer to arrive. */
#define SWITCH_FRAMES 2
#define CAPTIVE_FRAMES 45
/* In degrees. Whatever follows so wild a kick is luck. */
#define WILD_SCATTER 8.0f
#define LEAST_LIFT 2.0f /* in bat lengths a second */
#define STROKE_DONE 0.9f

typedef struct Pursuit {
    Trial *trial;
    const OutlaneStudy *study;
    const Bat *bat; /* NULL for a plunge */
    Ball *ball;
    int frame;
    int ricochets;
    int direct_until, run_until; /* the last frames in which a shot counts as such */
    int left_at;                 /* the frame by which it had left the bat, or NONE */
    bool kicked;
} Pursuit;

static void note_shots(Pursuit *pursuit)
{
    Trial *trial = pursuit->trial;
    uint64_t fresh = game_shots_made(&trial->bench.machine.game) & ~trial->made;
    trial->made |= fresh;
    for (int shot = 0; fresh; shot++, fresh >>= 1) {
        if (!(fresh & 1)) {
            continue;
        }
        if (pursuit->frame <= pursuit->direct_until) {
            trial->direct |= UINT64_C(1) << shot;
            trial->next = NONE;
        }
        if (pursuit->frame <= pursuit->run_until && trial->run.count < BOOK_SHOTS_IN_A_ROW) {
            trial->run.shots[trial->run.count++] = (int16_t)shot;
        }
    }
}

static void note_ricochets(Pursuit *pursuit, int count, int grace)
{
    if (pursuit->ricochets == 0) {
        pursuit->direct_until = pursuit->frame + grace;
        pursuit->trial->direct_points = pursuit->trial->point_count;
    }
    pursuit->ricochets += count;
    if (pursuit->ricochets > 1) {
        pursuit->run_until =
            mini(pursuit->run_until, maxi(pursuit->direct_until, pursuit->frame + grace));
    }
}

static void note_meeting(Trial *trial, int element)
{
    if (trial->next == NONE) {
        trial->next = element;
    }
}

static void note_events(Pursuit *pursuit, const Events *events, const Ball *before)
{
    const Table *table = pursuit->study->table;
    int grace = SWITCH_FRAMES;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type > EVENT_LOST || event->subject == NONE) {
            continue;
        }
        int type = table->elements.items[event->subject].type;
        if (event->type == EVENT_HIT && (type == ELEMENT_BUMPER || type == ELEMENT_SLING)) {
            pursuit->kicked = true;
            note_ricochets(pursuit, 2, SWITCH_FRAMES);
            note_meeting(pursuit->trial, event->subject);
        } else if (event->type == EVENT_EJECT &&
                   table->elements.items[event->subject].scatter > WILD_SCATTER) {
            note_ricochets(pursuit, 2, 0);
        } else if (event->type == EVENT_ROLLBACK) {
            note_meeting(pursuit->trial, event->subject);
        } else if (event->type == EVENT_DRAIN) {
            pursuit->trial->drained = true;
            note_meeting(pursuit->trial, event->subject);
        } else if (type == ELEMENT_CAPTIVE) {
            grace = CAPTIVE_FRAMES;
        }
    }
    /* A plunge is judged by where it ends up, and a ramp may turn the ball as it likes. */
    const Ball *ball = pursuit->ball;
    bool exposed = pursuit->bat && pursuit->left_at != NONE && ball->status == BALL_FREE &&
                   before->status == BALL_FREE && ball->layer == pursuit->bat->layer &&
                   before->layer == ball->layer && before->fall_speed == 0;
    if (exposed && is_rebound(before->velocity, ball->velocity, physics_ball_radius(table)) &&
        vec_dot(vec_unit(before->velocity), vec_unit(ball->velocity)) < RICOCHET_COSINE) {
        note_ricochets(pursuit, 1, grace);
    }
}

/* False if the flip missed. */
static bool note_leaving(Pursuit *pursuit)
{
    const Bat *bat = pursuit->bat;
    pursuit->left_at = pursuit->frame;
    pursuit->trial->departure = departure_from(bat, pursuit->ball);
    pursuit->trial->struck = vec_dot(pursuit->ball->velocity, bat->aim) > LEAST_LIFT * bat->length;
    return pursuit->trial->struck;
}

static bool has_come_back(Pursuit *pursuit)
{
    const OutlaneStudy *study = pursuit->study;
    if (pursuit->frame < 2 * FLIP_FRAMES) {
        return false;
    }
    int bat = bats_facing(&study->bats, pursuit->ball);
    /* A ball on its way up passes an upper flipper without being fed to it. */
    if (bat != NONE && pursuit->ball->velocity.y >= 0) {
        note_meeting(pursuit->trial, study->bats.items[bat].element);
        pursuit->trial->arrival = pursuit->kicked ? NONE : bat;
        return true;
    }
    if (physics_ball_waiting(&pursuit->trial->bench.machine.physics, study->table)) {
        return pursuit->frame > FRAMES_PER_SECOND;
    }
    return false;
}

static void pursue(Trial *trial, const OutlaneStudy *study, const Bat *bat)
{
    Machine *machine = &trial->bench.machine;
    Pursuit pursuit = {trial, study, bat, bench_ball(&machine->physics), .left_at = NONE};
    pursuit.direct_until = pursuit.run_until = TRIAL_FRAMES;
    trial->struck = !bat;
    trial->direct = trial->made = 0;
    trial->run.count = trial->point_count = 0;
    trial->next = trial->arrival = NONE;
    trial->drained = false;

    for (; pursuit.ball && pursuit.frame < TRIAL_FRAMES; pursuit.frame++) {
        trial->points[trial->point_count++] = pursuit.ball->at;
        Ball before = *pursuit.ball;
        /* The same moment as bat_swing's, so that lessons and forecasts can be compared. */
        bool leaving = bat && pursuit.left_at == NONE && pursuit.frame > 0 &&
                       (machine->physics.devices[bat->slot].position > STROKE_DONE ||
                        pursuit.frame == FLIP_FRAMES - 1);
        Events events;
        bench_step(study, &trial->bench, bat && pursuit.frame < FLIP_FRAMES ? bat_button(bat) : 0,
                   &events);
        note_shots(&pursuit);
        note_events(&pursuit, &events, &before);
        if ((leaving && !note_leaving(&pursuit)) || pursuit.ball->status == BALL_IN_TROUGH ||
            trial->drained || has_come_back(&pursuit) ||
            (trial->brief && pursuit.frame >= pursuit.run_until)) {
            break;
        }
    }
    if (pursuit.ricochets == 0) {
        trial->direct_points = trial->point_count;
    }
}

void trial_flip(Trial *trial, const OutlaneStudy *study, const Bat *bat)
{
    pursue(trial, study, bat);
}

void trial_plunge(Trial *trial, const OutlaneStudy *study) { pursue(trial, study, NULL); }
