/* A drill feeds the ball to one flipper again and again, and judges each attempt at a shot. */
#include "autoplay/drill.h"

#include "autoplay/feed.h"
#include "game/rules/run.h"

/* In ticks. */
#define READY_TICKS 40
#define JUDGED_TICKS 60
#define LONGEST_AWAY (5 * FRAMES_PER_SECOND)
/* A ball within this many bat lengths, and slower than this many a second, is still to be played.
 */
#define IN_HAND_REACH 1.8f
#define IN_HAND_SPEED 6.0f
#define MOST_TRIES 999
#define MOST_LATE 9999

static void enter(Drill *drill, DrillStage stage)
{
    drill->stage = (uint8_t)stage;
    drill->age = 0;
}

/* Puts out all that the rules were showing, and flashes the shot's arrow. */
static void light_the_shot(GameState *game, const Table *table, int shot)
{
    Outputs *outputs = &game->rules.outputs;
    int16_t music = outputs->music;
    uint8_t muted_parts = outputs->muted_parts;
    outputs_clear(outputs, table->rules);
    outputs->music = music;
    outputs->muted_parts = muted_parts;
    shows_stop(&game->rules);
    game->rules.message_count = 0;
    game->moment = (Moment){0};
    game->save_left = 0;
    game->launched = true;
    if (shot == NONE) {
        return;
    }
    outputs->urgency[shot] = 1;
    int lamp = table->rules->shots.items[shot].lamp;
    if (lamp != NONE) {
        outputs->styles[table->elements.items[lamp].slot] = LIGHT_BLINK;
    }
}

void drill_feed(Drill *drill, const DrillSetup *setup, Machine *machine)
{
    PhysicsState *physics = &machine->physics;
    light_the_shot(&machine->game, setup->target.table, setup->shot);
    if (setup->shot != NONE || machine->input.tilt.tilted) {
        input_settle(&machine->input);
    }
    machine->game.phase = GAME_BALL;
    machine->game.tilted = false;
    physics->powered = true;
    feed_clear_the_way(physics, &setup->target);
    (setup->drops ? feed_drop : feed_ball)(physics, &setup->target, setup->feed_height);
    enter(drill, DRILL_READY);
    drill->step = drill->speed = 0;
    if (setup->shot != NONE) {
        coach_begin(&drill->coach, &setup->target, physics, &physics->balls[0]);
    }
}

static bool is_in_hand(const Bat *bat, const Ball *ball)
{
    return ball->status == BALL_FREE && bat_is_near(bat, ball->at, IN_HAND_REACH) &&
           bat_along(bat, ball->at) < 1 && vec_dot(vec_sub(ball->at, bat->pivot), bat->face) > 0 &&
           vec_length(ball->velocity) < IN_HAND_SPEED * bat->length;
}

/* The step of the tick at which that side's button went down, or NONE. */
static int press_step(const Controls *controls, int side, bool was_down)
{
    if (!was_down && controls->flipper[side] > 0) {
        return 0;
    }
    for (int i = 0; i < controls->change_count && !was_down; i++) {
        if (controls->changes[i].flipper[side] > 0) {
            return controls->changes[i].step;
        }
    }
    return NONE;
}

static void end_attempt(Drill *drill, Verdict verdict, Events *events)
{
    if (drill->stage != DRILL_JUDGED) {
        drill->made = drill->tries == MOST_TRIES ? 0 : drill->made;
        drill->tries = (uint16_t)(drill->tries % MOST_TRIES + 1);
    }
    enter(drill, DRILL_JUDGED);
    drill->verdict = (uint8_t)verdict;
    if (verdict == VERDICT_MADE) {
        drill->made++;
        events_signal(events, EVENT_MENU_CONFIRM, 1);
    }
}

static void judge_timing(Drill *drill)
{
    drill->verdict = drill->coach.makes ? VERDICT_TIMING : VERDICT_OUT_OF_REACH;
    drill->age = 0;
    if (drill->coach.makes) {
        float steps = (float)coach_lateness(&drill->coach, drill->press);
        float late = steps * 1000 / STEPS_PER_SECOND * 100 / (float)maxi(drill->speed, 1);
        drill->late = (int16_t)roundi(clampf(late, -MOST_LATE, MOST_LATE));
    }
}

/* A trap or a nudge changes the ball's approach, so the coach begins again. After a tap that
   missed, it is still that tap that is judged. */
static void follow_approach(Drill *drill, const DrillSetup *setup, const Machine *machine,
                            bool let_go, Events *events)
{
    const Ball *ball = &machine->physics.balls[0];
    const Bat *bat = &setup->target.bat;
    bool down = machine->game.buttons >> bat->side & 1;
    bool in_hand = is_in_hand(bat, ball);
    if (in_hand && down && drill->stage == DRILL_FLIPPED && drill->age > 2 * FLIP_FRAMES) {
        enter(drill, DRILL_ROLLING);
    }
    if (drill->stage != DRILL_ROLLING) {
        return;
    }
    if (setup->shot != NONE && in_hand && !down && (let_go || events_have(events, EVENT_NUDGE))) {
        coach_begin(&drill->coach, &setup->target, &machine->physics, ball);
        drill->speed = 0;
    }
    drill->age = in_hand && down ? 0 : drill->age;
    bool passed = ball->at.y > bat->pivot.y + bat->length;
    if (ball->status != BALL_FREE || passed || drill->age > LONGEST_AWAY) {
        end_attempt(drill, drill->speed ? VERDICT_NONE : VERDICT_NO_FLIP, events);
    }
}

static void follow_flight(Drill *drill, const DrillSetup *setup, const Machine *machine,
                          Events *events)
{
    const Target *target = &setup->target;
    const Ball *ball = &machine->physics.balls[0];
    bool made = drill->step == target->route.steps;
    drill->step = (uint8_t)target_follow(target, drill->step, events);
    if (!made && drill->step == target->route.steps) {
        end_attempt(drill, VERDICT_MADE, events);
    } else if (drill->stage == DRILL_FLIPPED &&
               (!is_in_hand(&target->bat, ball) || drill->age > LONGEST_AWAY)) {
        uint32_t frames = (machine->physics.clock - drill->press) / STEPS_PER_FRAME;
        if (target_is_missed(target, ball, (int)(frames % UINT16_MAX), drill->step)) {
            end_attempt(drill, VERDICT_NONE, events);
        }
    }
}

/* The next ball waits for the coach, so that every miss gets its verdict. */
static void after_attempt(Drill *drill, const DrillSetup *setup, Machine *machine)
{
    bool coached = setup->shot != NONE;
    if (coached && drill->verdict == VERDICT_NONE) {
        if (!drill->coach.searching) {
            judge_timing(drill);
        }
    } else if (drill->age >= JUDGED_TICKS) {
        drill_feed(drill, setup, machine);
    }
}

/* A mask table's ball takes another path when its frames are cut short, which the coach could not
   foresee. So there a slowed drill runs whole frames, less often. False if none is due. */
static bool fit_steps(Drill *drill, const Table *table, Controls *controls)
{
    if (!table_model(table)->whole_pixels) {
        return true;
    }
    int owed = drill->steps_owed + controls->steps;
    bool due = owed >= STEPS_PER_FRAME || controls->shove != SHOVE_NONE;
    drill->steps_owed = (uint8_t)(due ? maxi(owed - STEPS_PER_FRAME, 0) : owed);
    controls->steps = STEPS_PER_FRAME;
    return due;
}

static void move_ball(Drill *drill, const DrillSetup *setup, Machine *machine,
                      const Controls *controls, int speed, Events *events)
{
    int side = setup->target.bat.side;
    bool was_down = machine->game.buttons >> side & 1;
    int pressed = press_step(controls, side, was_down);
    controls_flipper_presses(controls, &machine->game.buttons);
    if (drill->stage == DRILL_ROLLING && pressed != NONE) {
        enter(drill, DRILL_FLIPPED);
        drill->press = machine->physics.clock + (uint32_t)pressed;
        drill->speed = (uint8_t)speed;
        drill->verdict = VERDICT_NONE;
    }
    physics_step(&machine->physics, setup->target.table, controls, events);
    follow_flight(drill, setup, machine, events);
    follow_approach(drill, setup, machine, was_down && !(machine->game.buttons >> side & 1),
                    events);
}

void drill_run(Drill *drill, const DrillSetup *setup, Machine *machine,
               const OutlanePlayOptions *options, const Readings *readings, Motion motion,
               Events *events)
{
    const Table *table = setup->target.table;
    DrillSetup slid = *setup;
    slid.target.bat = bat_slid(&setup->target.bat, table, &machine->physics);
    setup = &slid;
    Controls controls = input_run(&machine->input, &table->physics->nudge, options, readings,
                                  motion == MOTION_ALL, events);
    if (motion == MOTION_FLIPPERS || (motion == MOTION_ALL && drill->stage == DRILL_READY)) {
        physics_step_flippers(&machine->physics, table, &controls, events);
    }
    if (motion != MOTION_ALL) {
        return;
    }
    machine->game.clock += (uint32_t)controls.steps;
    drill->age = (uint16_t)mini(drill->age + 1, UINT16_MAX);
    if (setup->shot != NONE) {
        coach_step(&drill->coach, &setup->target, &machine->physics);
    }
    if (drill->stage == DRILL_READY) {
        controls_flipper_presses(&controls, &machine->game.buttons);
        if (drill->age >= READY_TICKS) {
            enter(drill, DRILL_ROLLING);
        }
    } else if (fit_steps(drill, table, &controls)) {
        move_ball(drill, setup, machine, &controls, options->speed, events);
    }
    if (drill->stage == DRILL_JUDGED) {
        after_attempt(drill, setup, machine);
    }
}

void drill_sync(Archive *archive, Drill *drill, const Table *table)
{
    archive_u8(archive, &drill->stage, DRILL_JUDGED);
    archive_u16(archive, &drill->age, UINT16_MAX);
    archive_u8(archive, &drill->steps_owed, STEPS_PER_FRAME - 1);
    archive_u8(archive, &drill->step, MAX_MEMBERS);
    archive_u32(archive, &drill->press);
    archive_u8(archive, &drill->speed, UINT8_MAX);
    archive_u8(archive, &drill->verdict, VERDICT_OUT_OF_REACH);
    archive_i16(archive, &drill->late, -MOST_LATE, MOST_LATE);
    archive_u16(archive, &drill->tries, MOST_TRIES);
    archive_u16(archive, &drill->made, UINT16_MAX);
    coach_sync(archive, &drill->coach, table);
}
