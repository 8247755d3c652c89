/* The modern model's tricks, scripted on whole frames. Each prints its window for docs/physics.md.
 */
#include "support/check.h"
#include "support/rig.h"

#define FRAMES_WATCHED 270

static int format;

/* What became of the ball. */
typedef struct Outcome {
    bool cradled[2]; /* at the end, by Side */
    bool touched[2];
    bool met_sling;
    float rebound; /* its speed a tenth of a second after meeting the left bat */
    float highest; /* its least y, from the left pivot */
    float across;  /* its x from the left pivot, when it first came 350 up the table; else 1000 */
} Outcome;

typedef struct Trick {
    const char *name;
    /* Where the ball starts from the left pivot, and its velocity; a cradle if that is zero. */
    Vec2 from, velocity;
    bool starts_raised;
    /* Sets the flippers' drive for a frame, counted from the moment that the player chooses. */
    void (*play)(int since, float drive[2]);
    bool (*works)(const Outcome *outcome);
    int earliest, latest; /* the moments to try */
} Trick;

static Outcome attempt(Rig rig, const Trick *trick, int moment)
{
    static const char *const flippers[] = {"left_flipper", "right_flipper"};
    Outcome outcome = {.across = 1000};
    const Ball *ball = &rig.physics.balls[0];
    Vec2 pivot = rig_element(&rig, flippers[SIDE_LEFT])->at;
    int since_touch = 0;
    for (int frame = 0; frame < FRAMES_WATCHED && ball->status == BALL_FREE; frame++) {
        trick->play(frame - moment, rig.controls.flipper);
        rig_step(&rig);
        for (int side = 0; side < 2; side++) {
            outcome.touched[side] = rig_count(&rig, flippers[side], EVENT_IMPACT) > 0;
        }
        if (outcome.touched[SIDE_LEFT] && ++since_touch == 7) {
            outcome.rebound = vec_length(ball->velocity);
        }
        if (frame >= moment && (since_touch > 0 || trick->velocity.y == 0) &&
            ball->status == BALL_FREE) {
            outcome.highest = minf(outcome.highest, ball->at.y - pivot.y);
        }
        if (outcome.highest < -350 && outcome.across == 1000) {
            outcome.across = ball->at.x - pivot.x;
        }
    }
    outcome.met_sling = rig_count(&rig, "left_sling", EVENT_IMPACT) > 0;
    outcome.cradled[ball->at.x > rig.table->mirror_x] =
        physics_ball_cradled(&rig.physics, rig.table, 0);
    return outcome;
}

/* The longest run of moments that work must be at least that long, and the last moment must fail.
 */
static void check_window(const Trick *trick, int least)
{
    Rig rig;
    rig_open_format(&rig, format, "`model`:`modern`", RIG_MACHINE);
    if (trick->velocity.y == 0) {
        rig_cradle(&rig);
    } else {
        rig_run(&rig, 20, trick->starts_raised ? PRESS_LEFT : 0);
        rig_roll(&rig, vec_add(rig_element(&rig, "left_flipper")->at, trick->from),
                 trick->velocity);
    }
    int run = 0;
    int window = 0;
    int end = 0;
    for (int moment = trick->earliest; moment <= trick->latest; moment++) {
        Outcome outcome = attempt(rig, trick, moment);
        run = trick->works(&outcome) ? run + 1 : 0;
        end = run > window ? moment : end;
        window = maxi(window, run);
    }
    print_message("format %d, %s: frames %d to %d\n", format, trick->name, end - window + 1, end);
    assert_between(window, least, trick->latest - trick->earliest - 1);
    assert_int_equal(run, 0);
    rig_close(&rig);
}

static void raise_left(int since, float drive[2]) { drive[SIDE_LEFT] = since >= 0 ? 1.0f : 0.0f; }

static void lower_left(int since, float drive[2]) { drive[SIDE_LEFT] = since < 0 ? 1.0f : 0.0f; }

/*  The other flipper is up to receive the ball. */
static void lower_left_to_pass(int since, float drive[2])
{
    lower_left(since, drive);
    drive[SIDE_RIGHT] = 1;
}

static void raise_left_to_pass(int since, float drive[2])
{
    raise_left(since, drive);
    drive[SIDE_RIGHT] = 1;
}

/* One frame of a trigger that is barely pulled. */
static void tap_left(int since, float drive[2])
{
    drive[SIDE_LEFT] = since == 0 ? 0.3f : 0;
    drive[SIDE_RIGHT] = 1;
}

static bool is_cradled(const Outcome *outcome)
{
    return outcome->cradled[SIDE_LEFT] && outcome->rebound < 600;
}

static bool bounced_across(const Outcome *outcome)
{
    return outcome->touched[SIDE_LEFT] && outcome->cradled[SIDE_RIGHT] && !outcome->met_sling &&
           outcome->highest > -100;
}

static bool reached_other_flipper(const Outcome *outcome)
{
    return outcome->touched[SIDE_LEFT] && outcome->touched[SIDE_RIGHT] && !outcome->met_sling &&
           outcome->highest > -100;
}

static bool is_deadened(const Outcome *outcome)
{
    return outcome->touched[SIDE_LEFT] && outcome->rebound < 220 && !outcome->met_sling;
}

static bool is_caught_dead(const Outcome *outcome)
{
    return is_deadened(outcome) && outcome->cradled[SIDE_LEFT];
}

static bool passed_off_post(const Outcome *outcome)
{
    return outcome->met_sling && outcome->cradled[SIDE_RIGHT] && outcome->highest > -120;
}

static bool went_up_own_side(const Outcome *outcome)
{
    return outcome->across < 25 && !outcome->met_sling;
}

static bool passed_directly(const Outcome *outcome)
{
    return !outcome->met_sling && outcome->cradled[SIDE_RIGHT] && outcome->highest > -120;
}

TEST(a_cradle_needs_the_flipper_up_before_the_ball_lands)
{
    check_window(&(Trick){"cradle", {30, -200}, {0, 300}, false, raise_left, is_cradled, 0, 30},
                 10);
}

TEST(a_dead_bounce_carries_the_ball_to_the_other_flipper)
{
    /* In format 2 a ball bounces further, so a slower one is used. A raised flipper would block it.
     */
    check_window(&(Trick){"dead bounce", format == 1 ? vec(84, -250) : vec(71, -200),
                          format == 1 ? vec(-220, 700) : vec(-180, 400), true,
                          format == 1 ? lower_left_to_pass : lower_left,
                          format == 1 ? bounced_across : reached_other_flipper, 0, 30},
                 6);
}

TEST(a_drop_catch_needs_the_release_as_the_ball_lands)
{
    check_window(
        &(Trick){"drop catch", {39, -250}, {0, 1000}, true, lower_left, is_deadened, 0, 20}, 2);
}

TEST(a_live_catch_needs_the_bat_to_top_out_as_the_ball_lands)
{
    check_window(
        &(Trick){"live catch", {34, -250}, {0, 1000}, false, raise_left, is_caught_dead, 0, 20}, 1);
}

TEST(a_post_pass_goes_off_the_slings_post_to_the_other_flipper)
{
    check_window(
        &(Trick){"post pass", {0, 0}, {0, 0}, true, raise_left_to_pass, passed_off_post, 1, 25}, 2);
}

TEST(a_backhand_goes_up_the_flippers_own_side)
{
    check_window(&(Trick){"backhand", {0, 0}, {0, 0}, true, raise_left, went_up_own_side, 5, 40},
                 3);
}

TEST(a_tap_pass_lobs_the_ball_to_the_other_flipper)
{
    check_window(&(Trick){"tap pass", {0, 0}, {0, 0}, true, tap_left, passed_directly, 5, 45}, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cradle_needs_the_flipper_up_before_the_ball_lands),
        cmocka_unit_test(a_dead_bounce_carries_the_ball_to_the_other_flipper),
        cmocka_unit_test(a_drop_catch_needs_the_release_as_the_ball_lands),
        cmocka_unit_test(a_live_catch_needs_the_bat_to_top_out_as_the_ball_lands),
        cmocka_unit_test(a_post_pass_goes_off_the_slings_post_to_the_other_flipper),
        cmocka_unit_test(a_backhand_goes_up_the_flippers_own_side),
        cmocka_unit_test(a_tap_pass_lobs_the_ball_to_the_other_flipper),
    };
    int failures = 0;
    for (format = 1; format <= TABLE_FORMAT; format++) {
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
