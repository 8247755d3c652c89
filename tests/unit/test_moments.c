/* The three sizes of moment: that they rank, change no game, hide no ball, and can be made calm. */
#include <string.h>

#include "physics/mask/mask.h"
#include "support/check.h"
#include "support/effects_rig.h"
#include "support/field_rig.h"
#include "support/flashes.h"
#include "support/tables.h"
#include "video/composite/brush.h"

#define EACH_SHOWING for (Showing showing = 0; showing < SHOWING_COUNT; showing++)
#define BOTH (OUTLANE_L | OUTLANE_R)
#define MOMENTS                                                                                    \
    "{`on`: `one`, `do`: `celebrate small BONUS 2X | WELL DONE`},"                                 \
    "{`on`: `two`, `do`: `celebrate medium JACKPOT | 1,000,000`},"                                 \
    "{`on`: `three`, `do`: `celebrate large WWWWW WWWWW | MULTIBALL`}"

static const char *const causes[] = {"target", "one", "two", "three"};

/* What a player gets in the four seconds after a hit. */
typedef struct Impression {
    double picture, sound, rumble;
} Impression;

static Impression impression_of(Showing showing, const char *cause)
{
    OutlaneOptions options = outlane_default_options();
    options.view.music_volume = 0;
    EffectsRig rig = effects_rig(showing, "", MOMENTS, &options);
    Surface before = effects_rig_field(&rig);
    Impression total = {0};
    effects_rig_hit(&rig, cause);
    for (int frame = 0; frame < 4 * FRAMES_PER_SECOND; frame++) {
        int16_t sound[2 * OUTLANE_FRAME_SAMPLES];
        uint16_t motors[2];
        effects_rig_run(&rig, 0, 1);
        int count = outlane_mix(rig.outlane, sound);
        for (int i = 0; i < count; i += 4) {
            total.sound += (double)sound[2 * i] * sound[2 * i];
        }
        outlane_rumble(rig.outlane, motors);
        total.rumble += motors[0] + motors[1];
        if (frame % 12 == 0) {
            Surface field = effects_rig_field(&rig);
            Rect below_display = surface_rect(field);
            cut_top(&below_display, field.height / 4);
            total.picture += pictures_differ(before, field, below_display);
            free(field.pixels);
        }
    }
    free(before.pixels);
    outlane_destroy(rig.outlane);
    return total;
}

TEST(each_size_far_outdoes_the_last_in_picture_sound_and_rumble)
{
    const Showing showings[] = {SHOWING_PLAYER, SHOWING_PIXELS};
    for (int i = 0; i < COUNT_OF(showings); i++) {
        Impression last = impression_of(showings[i], causes[0]);
        for (int size = MOMENT_SMALL; size <= MOMENT_LARGE; size++) {
            Impression next = impression_of(showings[i], causes[size]);
            assert_between(next.picture, 1.5 * last.picture, 1e99);
            assert_between(next.sound, 1.5 * last.sound, 1e99);
            assert_between(next.rumble, 1.5 * last.rumble + 1, 1e99);
            last = next;
        }
    }
}

/* The frames for which play stands still, if these buttons are down before and from frame 30. */
static int build_up_length(unsigned before, unsigned after)
{
    EffectsRig rig = effects_rig(SHOWING_WHOLE, "", MOMENTS, NULL);
    effects_rig_run(&rig, before, 5);
    effects_rig_hit(&rig, "three");
    PhysicsState held = rig.state->machine.physics;
    uint32_t clock = rig.state->machine.game.clock;
    int frames = 0;
    for (; rig.state->machine.game.clock == clock && frames < 999; frames++) {
        assert_memory_equal(&held, &rig.state->machine.physics, sizeof held);
        effects_rig_run(&rig, frames < 30 ? before : after, 1);
    }
    outlane_destroy(rig.outlane);
    return frames - 1;
}

TEST(a_build_up_lasts_two_or_three_seconds_unless_both_flippers_are_pressed)
{
    int whole = build_up_length(0, 0);
    assert_between(whole, 2 * FRAMES_PER_SECOND, 3 * FRAMES_PER_SECOND);
    assert_between(build_up_length(0, BOTH), 30, 30 + 0.5 * FRAMES_PER_SECOND);
    assert_between(build_up_length(OUTLANE_L, BOTH), 30, 30 + 0.5 * FRAMES_PER_SECOND);
    assert_int_equal(build_up_length(0, OUTLANE_L | OUTLANE_B), whole);
    assert_int_equal(build_up_length(BOTH, BOTH), whole);
}

TEST(rules_that_celebrate_without_end_still_let_the_ball_move)
{
    EffectsRig rig = effects_rig(SHOWING_WHOLE, "", MOMENTS, NULL);
    uint32_t clock = rig.state->machine.game.clock;
    for (int frame = 0; frame < 1000; frame++) {
        effects_rig_hit(&rig, "three");
        effects_rig_run(&rig, 0, 1);
    }
    assert_between((double)(rig.state->machine.game.clock - clock) / STEPS_PER_FRAME, 200, 1000);
    outlane_destroy(rig.outlane);
}

static const char all_effects[] =
    "{`on`: `left_button`, `do`: `score 7; celebrate medium JACKPOT | {points}; play runner`},"
    "{`on`: `launch left_sling`, `do`: `celebrate large GO; mood strobe 3; wait 0.1; score 90`},"
    "{`on`: `right_button`, `do`: `bonus = 10 - bonus; celebrate small HM`},"
    "{`while`: `bonus`, `mood`: `dark`, `scene`: `snow`, `toy`: `blinker`, `light`: `lamp`, "
    "`colour`: `#f0f`}";
static const char no_effects[] = "{`on`: `left_button`, `do`: `score 7`},"
                                 "{`on`: `launch left_sling`, `do`: `wait 0.1; score 90`},"
                                 "{`on`: `right_button`, `do`: `bonus = 10 - bonus`}";

/* Plays one frame in which the game moves. Returns the frames of build-up that came first. */
static int play_on(EffectsRig *rig, Player *player)
{
    for (int held = 0;; held++) {
        bool moves = !moment_holds_play(&rig->state->machine.game.moment);
        effects_rig_run(rig, player_step(player, rig->table, &rig->state->machine).buttons, 1);
        if (moves) {
            return held;
        }
    }
}

TEST(effects_change_nothing_in_play_even_in_a_slowed_game)
{
    for (int i = 0; i < 2; i++) {
        OutlaneOptions options = outlane_default_options();
        options.play.speed = i ? 100 : 70;
        Showing showing = i ? SHOWING_PIXELS : SHOWING_PLAYER;
        EffectsRig rigs[] = {effects_rig(showing, "", all_effects, &options),
                             effects_rig(showing, "", no_effects, &options)};
        assert_true(rigs[0].table->names->play_hash == rigs[1].table->names->play_hash);
        Player players[2];
        player_reset(&players[0], PLAYER_DEMO, 1);
        player_reset(&players[1], PLAYER_DEMO, 1);
        int held = 0;
        for (int frame = 0; frame < 40 * FRAMES_PER_SECOND; frame++) {
            held += play_on(&rigs[0], &players[0]);
            play_on(&rigs[1], &players[1]);
            const Machine *a = &rigs[0].state->machine;
            const Machine *b = &rigs[1].state->machine;
            assert_memory_equal(&a->physics, &b->physics, sizeof a->physics);
            assert_int_equal(a->game.scores[0], b->game.scores[0]);
        }
        assert_true(held >= BUILD_UP_FRAMES);
        outlane_destroy(rigs[0].outlane);
        outlane_destroy(rigs[1].outlane);
    }
}

static void assert_same_frame(Outlane *a, Outlane *b)
{
    OutlanePicture pictures[] = {outlane_draw(a), outlane_draw(b)};
    assert_memory_equal(pictures[0].pixels, pictures[1].pixels,
                        sizeof(uint16_t) * pictures[0].pitch * pictures[0].height);
    uint16_t motors[2][2];
    outlane_rumble(a, motors[0]);
    outlane_rumble(b, motors[1]);
    assert_memory_equal(motors[0], motors[1], sizeof motors[0]);
    assert_true(outlane_state_hash(a) == outlane_state_hash(b));
}

/* One engine draws every frame. The other has only ever seen the states that it is handed. */
TEST(a_state_alone_gives_the_same_frame_and_the_same_next_one)
{
    static uint8_t saved[OUTLANE_STATE_SIZE];
    EACH_SHOWING
    {
        EffectsRig rig = effects_rig(showing, "", all_effects, NULL);
        EffectsRig other = effects_rig(showing, "", all_effects, NULL);
        Player player;
        player_reset(&player, PLAYER_DEMO, 2);
        for (int frame = 0; frame < 700; frame++) {
            bool compared = frame % 23 == 0;
            unsigned buttons = player_step(&player, rig.table, &rig.state->machine).buttons;
            buttons |= frame % 150 == 10 ? OUTLANE_R : frame % 150 == 80 ? OUTLANE_L : 0;
            if (compared) {
                outlane_save(rig.outlane, saved);
                require(outlane_load(other.outlane, saved, sizeof saved, OUTLANE_LOAD_ROLLBACK));
                effects_rig_run(&other, buttons, 1);
            }
            effects_rig_run(&rig, buttons, 1);
            outlane_draw(rig.outlane);
            if (compared) {
                assert_same_frame(rig.outlane, other.outlane);
            }
        }
        outlane_destroy(rig.outlane);
        outlane_destroy(other.outlane);
    }
}

/* Under Reduce Flashing the light is all in the effects' own state, so the picture without the
   moment differs only by what is drawn over the table. */
static void assert_ball_shows(EffectsRig *rig, Vec2 at, int *covered)
{
    Ball *ball = &rig->state->machine.physics.balls[0];
    ball->at = at;
    float height = physics_ball_radius(rig->table);
    if (rig->showing == SHOWING_PIXELS) {
        at = mask_ball_shown(rig->table, &rig->state->machine.physics, ball);
    }
    Surface with = effects_rig_field(rig);
    Moment moment = rig->state->machine.game.moment;
    rig->state->machine.game.moment = (Moment){0};
    Surface without = effects_rig_field(rig);
    rig->state->machine.game.moment = moment;
    assert_int_equal(pictures_differ(with, without, effects_rig_around(rig, at, height, 0.55f)), 0);
    *covered += pictures_differ(with, without, effects_rig_around(rig, at, height, 3)) > 20;
    free(with.pixels);
    free(without.pixels);
}

TEST(no_banner_hides_a_ball)
{
    OutlaneOptions options = outlane_default_options();
    options.view.reduce_flashing = options.view.reduce_shake = 1;
    EACH_SHOWING
    {
        EffectsRig rig = effects_rig(showing, "", MOMENTS, &options);
        for (int size = MOMENT_SMALL; size <= MOMENT_LARGE; size++) {
            effects_rig_hit(&rig, causes[size]);
            rig.state->machine.game.moment.age = 40;
            int covered = 0;
            float top = showing == SHOWING_PIXELS   ? 0.6f
                        : showing == SHOWING_FOLLOW ? 0.42f
                                                    : 0.15f;
            for (int i = 0; i < 24; i++) {
                float down = lerpf(top, 0.72f, (float)i / 24);
                assert_ball_shows(
                    &rig, effects_rig_point(&rig, 0.35f + 0.08f * (float)(i % 4), down), &covered);
            }
            assert_true(covered > 0);
        }
        outlane_destroy(rig.outlane);
    }
}

/* In the middle of the field, while `two` is hit that often. */
static float flashes_of(Showing showing, const char *rules, int period, bool calm)
{
    OutlaneOptions options = outlane_default_options();
    options.view.reduce_flashing = calm;
    EffectsRig rig = effects_rig(showing, "", rules, &options);
    float levels[3 * FRAMES_PER_SECOND];
    for (int frame = 0; frame < COUNT_OF(levels); frame++) {
        Machine *machine = &rig.state->machine;
        Events ignored;
        if (frame % period == 0) {
            game_trip(&machine->game, rig.table, &machine->physics, table_element(rig.table, "two"),
                      EVENT_HIT, &ignored);
        }
        effects_rig_run(&rig, 0, 1);
        Surface field = effects_rig_field(&rig);
        Rect middle = effects_rig_around(&rig, effects_rig_point(&rig, 0.46f, 0.72f), 0, 7);
        levels[frame] = luminance_of(field, middle);
        free(field.pixels);
    }
    outlane_destroy(rig.outlane);
    return most_flashes_in_a_second(levels, COUNT_OF(levels));
}

#define TOGGLES "{`on`: `two`, `do`: `bonus = 1 - bonus`},"

TEST(reduced_flashing_stays_under_three_a_second_whatever_the_rules_ask)
{
    static const char *const flashy[] = {
        "{`mood`: `strobe`, `scene`: `snow`}",
        TOGGLES "{`scene`: `snow`}, {`while`: `bonus`, `mood`: `dark`}",
        "{`scene`: `snow`}, {`on`: `two`, `do`: `celebrate medium A`}",
        "{`toy`: `blinker`}",
    };
    const char *all_at_once = TOGGLES "{`while`: `bonus`, `scene`: `snow`, `mood`: `dark`},"
                                      "{`while`: `not bonus`, `toy`: `blinker`}";
    const Showing showings[] = {SHOWING_PLAYER, SHOWING_PIXELS};
    for (int s = 0; s < COUNT_OF(showings); s++) {
        for (int i = 0; i < COUNT_OF(flashy); i++) {
            assert_between(flashes_of(showings[s], flashy[i], 9, false), 3, 60);
            assert_between(flashes_of(showings[s], flashy[i], 9, true), 0, 2.5);
        }
        for (int period = 12; period <= 24; period += 12) {
            assert_between(flashes_of(showings[s], all_at_once, period, true), 0, 2.5);
        }
    }
}

TEST(reduced_shake_keeps_the_picture_still)
{
    for (int reduced = 0; reduced < 2; reduced++) {
        OutlaneOptions options = outlane_default_options();
        options.view.reduce_shake = reduced;
        EffectsRig rig = effects_rig(SHOWING_PLAYER, "", "", &options);
        Surface before = effects_rig_field(&rig);
        Events events = {1, {{EVENT_BUILD_UP_OVER}}};
        effects_step(&rig.state->effects, rig.table, &rig.state->machine, &events);
        Surface after = effects_rig_field(&rig);
        assert_int_equal(pictures_differ(before, after, surface_rect(after)) == 0, reduced);
        free(before.pixels);
        free(after.pixels);
        outlane_destroy(rig.outlane);
    }
}

TEST(a_small_moments_words_stand_on_a_dark_ground)
{
    OutlaneOptions options = outlane_default_options();
    options.view.reduce_flashing = options.view.reduce_shake = 1;
    EffectsRig rig =
        effects_rig(SHOWING_WHOLE, "",
                    "{`scene`: `snow`}, {`on`: `one`, `do`: `celebrate small I     I`}", &options);
    effects_rig_run(&rig, 0, 2 * FRAMES_PER_SECOND);
    effects_rig_hit(&rig, "one");
    rig.state->machine.game.moment.age = 40;
    Surface with = effects_rig_field(&rig);
    rig.state->machine.game.moment = (Moment){0};
    Surface without = effects_rig_field(&rig);
    Rect words = {0};
    for (int i = 0; i < with.width * with.height; i++) {
        Rect pixel = {i % with.width, i / with.width, 1, 1};
        if (pictures_differ(with, without, pixel)) {
            words = rect_empty(words) ? pixel : rect_around(words, pixel);
        }
    }
    Rect between = rect_centred(words, 4, 4);
    assert_between(picture_brightness(with, between), 0, picture_brightness(without, between) / 3);
    free(with.pixels);
    free(without.pixels);
    outlane_destroy(rig.outlane);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_size_far_outdoes_the_last_in_picture_sound_and_rumble),
        cmocka_unit_test(a_build_up_lasts_two_or_three_seconds_unless_both_flippers_are_pressed),
        cmocka_unit_test(rules_that_celebrate_without_end_still_let_the_ball_move),
        cmocka_unit_test(effects_change_nothing_in_play_even_in_a_slowed_game),
        cmocka_unit_test(a_state_alone_gives_the_same_frame_and_the_same_next_one),
        cmocka_unit_test(no_banner_hides_a_ball),
        cmocka_unit_test(reduced_flashing_stays_under_three_a_second_whatever_the_rules_ask),
        cmocka_unit_test(reduced_shake_keeps_the_picture_still),
        cmocka_unit_test(a_small_moments_words_stand_on_a_dark_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
