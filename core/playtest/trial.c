/* Runs a Trial, and counts ricochets to tell direct shots from lucky ones. */
#include "playtest/trial.h"

#include "autoplay/forecast.h"

/* The cosine of the least turn that counts as a ricochet rather than a glance off a guide. */
#define RICOCHET_COSINE 0.55f
/* A switch may close just after the rebound that closes it; a captive takes longer to arrive. */
#define SWITCH_FRAMES 2
#define CAPTIVE_FRAMES 45
/* In degrees. After a kick with more scatter than this, any shot counts as luck. */
#define WILD_SCATTER 8.0f
#define LEAST_LIFT 2.0f /* in bat lengths a second */
#define STROKE_DONE 0.9f

typedef struct TrialProgress {
    Trial *trial;
    const OutlaneStudy *study;
    const Bat *bat; /* NULL for a plunge */
    Ball *ball;
    int frame;
    int ricochets;
    int direct_until, run_until; /* the last frames in which a shot joins `direct` and `run` */
    int left_at;                 /* the frame by which it had left the bat, or NONE */
    bool kicked;
} TrialProgress;

static void note_shots(TrialProgress *progress)
{
    Trial *trial = progress->trial;
    uint64_t fresh = game_shots_made(&trial->bench.machine.game) & ~trial->made;
    trial->made |= fresh;
    for (int shot = 0; fresh; shot++, fresh >>= 1) {
        if (!(fresh & 1)) {
            continue;
        }
        if (progress->frame <= progress->direct_until) {
            trial->direct |= UINT64_C(1) << shot;
            trial->next = NONE;
        }
        if (progress->frame <= progress->run_until && trial->run.count < BOOK_SHOTS_IN_A_ROW) {
            trial->run.shots[trial->run.count++] = (int16_t)shot;
        }
    }
}

static void note_ricochets(TrialProgress *progress, int count, int grace)
{
    if (progress->ricochets == 0) {
        progress->direct_until = progress->frame + grace;
        progress->trial->direct_points = progress->trial->point_count;
    }
    progress->ricochets += count;
    if (progress->ricochets > 1) {
        progress->run_until =
            mini(progress->run_until, maxi(progress->direct_until, progress->frame + grace));
    }
}

static void note_meeting(Trial *trial, int element)
{
    if (trial->next == NONE) {
        trial->next = element;
    }
}

static void note_events(TrialProgress *progress, const Events *events, const Ball *before)
{
    const Table *table = progress->study->table;
    int grace = SWITCH_FRAMES;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type > EVENT_LOST || event->subject == NONE) {
            continue;
        }
        int type = table->elements.items[event->subject].type;
        if (event->type == EVENT_HIT && (type == ELEMENT_BUMPER || type == ELEMENT_SLING)) {
            progress->kicked = true;
            note_ricochets(progress, 2, SWITCH_FRAMES);
            note_meeting(progress->trial, event->subject);
        } else if (event->type == EVENT_EJECT &&
                   table->elements.items[event->subject].scatter > WILD_SCATTER) {
            note_ricochets(progress, 2, 0);
        } else if (event->type == EVENT_ROLLBACK) {
            note_meeting(progress->trial, event->subject);
        } else if (event->type == EVENT_DRAIN) {
            progress->trial->drained = true;
            note_meeting(progress->trial, event->subject);
        } else if (type == ELEMENT_CAPTIVE || type == ELEMENT_VARI_TARGET) {
            grace = CAPTIVE_FRAMES;
        }
    }
    /* Bounces count as ricochets only for a flipped ball that is on the bat's own layer. */
    const Ball *ball = progress->ball;
    bool exposed = progress->bat && progress->left_at != NONE && ball->status == BALL_FREE &&
                   before->status == BALL_FREE && ball->layer == progress->bat->layer &&
                   before->layer == ball->layer && before->fall_speed == 0;
    if (exposed && is_rebound(before->velocity, ball->velocity, physics_ball_radius(table)) &&
        vec_dot(vec_unit(before->velocity), vec_unit(ball->velocity)) < RICOCHET_COSINE) {
        note_ricochets(progress, 1, grace);
    }
}

/* False if the flip missed. */
static bool note_leaving(TrialProgress *progress)
{
    const Bat *bat = progress->bat;
    progress->left_at = progress->frame;
    progress->trial->departure = departure_from(bat, progress->ball);
    progress->trial->struck =
        vec_dot(progress->ball->velocity, bat->aim) > LEAST_LIFT * bat->length;
    return progress->trial->struck;
}

static bool has_come_back(TrialProgress *progress)
{
    const OutlaneStudy *study = progress->study;
    if (progress->frame < 2 * FLIP_FRAMES) {
        return false;
    }
    int bat = bats_facing(&study->bats, progress->ball);
    /* A ball on its way up passes an upper flipper without being fed to it. */
    if (bat != NONE && progress->ball->velocity.y >= 0) {
        note_meeting(progress->trial, study->bats.items[bat].element);
        progress->trial->arrival = progress->kicked ? NONE : bat;
        return true;
    }
    if (physics_ball_waiting(&progress->trial->bench.machine.physics, study->table)) {
        return progress->frame > FRAMES_PER_SECOND;
    }
    return false;
}

static void run_trial(Trial *trial, const OutlaneStudy *study, const Bat *bat)
{
    Machine *machine = &trial->bench.machine;
    TrialProgress progress = {trial, study, bat, bench_ball(&machine->physics), .left_at = NONE};
    progress.direct_until = progress.run_until = TRIAL_FRAMES;
    trial->struck = !bat;
    trial->direct = trial->made = 0;
    trial->run.count = trial->point_count = 0;
    trial->next = trial->arrival = NONE;
    trial->drained = false;

    for (; progress.ball && progress.frame < TRIAL_FRAMES; progress.frame++) {
        trial->points[trial->point_count++] = progress.ball->at;
        Ball before = *progress.ball;
        /* Measure the departure when bat_swing does, so that practice matches forecasts. */
        bool leaving = bat && progress.left_at == NONE && progress.frame > 0 &&
                       (machine->physics.devices[bat->slot].position > STROKE_DONE ||
                        progress.frame == FLIP_FRAMES - 1);
        Events events;
        bench_press_late(study, &trial->bench,
                         bat && progress.frame < FLIP_FRAMES ? bat_button(bat) : 0,
                         progress.frame == 0 ? trial->late : 0, &events);
        note_shots(&progress);
        note_events(&progress, &events, &before);
        if ((leaving && !note_leaving(&progress)) || progress.ball->status == BALL_IN_TROUGH ||
            trial->drained || has_come_back(&progress) ||
            (trial->brief && progress.frame >= progress.run_until)) {
            break;
        }
    }
    if (progress.ricochets == 0) {
        trial->direct_points = trial->point_count;
    }
}

void trial_flip(Trial *trial, const OutlaneStudy *study, const Bat *bat)
{
    run_trial(trial, study, bat);
}

void trial_plunge(Trial *trial, const OutlaneStudy *study) { run_trial(trial, study, NULL); }
