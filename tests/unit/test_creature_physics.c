/* How creatures walk, and what they do to a ball, on each model. */
#include "base/maths.h"
#include "base/text.h"
#include "physics/creatures.h"
#include "support/refusal.h"
#include "support/rig.h"

#define MODELS 3
#define MASK_SCALE (4 / 13.5f)
#define STANDING "{`type`:`creature`,`name`:`it`,`species`:`s`,`at`:[<250>,<300>]}"

static float scale;

static void append_scaled(char *out, size_t size, const char *text)
{
    for (; *text; text++) {
        char *end = NULL;
        if (*text == '<') {
            text_append(out, size, "%d", roundi(strtof(text + 1, &end) * scale));
            text = end;
        } else {
            text_append(out, size, "%c", *text);
        }
    }
}

/* A table with the species `s`, where <N> is a length in millimetres. */
static void open_on(Rig *rig, int model, const char *species, const char *elements)
{
    char heading[512];
    char parts[1024] = RIG_BARE ",";
    scale = model == MODEL_MASK ? MASK_SCALE : 1;
    text_format(heading, sizeof heading, "`model`:`%s`,`species`:{`s`:{", model_names[model]);
    append_scaled(heading, sizeof heading, species);
    text_append(heading, sizeof heading, "}}");
    append_scaled(parts, sizeof parts, elements);
    rig_open_format(rig, 2, heading, parts);
}

static Ball *place(Rig *rig, Vec2 at, Vec2 velocity)
{
    return rig_roll(rig, vec_scale(at, scale),
                    vec_scale(velocity, rig->table->physics->speed_scale));
}

static Vec2 place_of(Rig *rig, const char *name)
{
    return creature_spot(rig_element(rig, name), &rig->physics).at;
}

static void run_until_hit(Rig *rig)
{
    int before = rig_count(rig, "it", EVENT_HIT);
    for (int frame = 0; rig_count(rig, "it", EVENT_HIT) == before; frame++) {
        require(frame < FRAMES_PER_SECOND);
        rig_step(rig);
    }
}

TEST(a_repeat_makes_a_procession_that_keeps_its_speed_and_spacing_whoever_dies)
{
    Rig rig;
    open_on(&rig, MODEL_MODERN, "",
            "{`type`:`creature`,`name`:`c_#`,`species`:`s`,`path`:`M100 100 H300 V300 H100 Z`,"
            "`speed`:50,`respawn`:1,`repeat`:{`count`:4}},"
            "{`type`:`creature`,`name`:`pacer`,`path`:`M100 400 H200`,`speed`:80}");
    assert_near(vec_distance(place_of(&rig, "c_3"), vec(300, 300)), 0, 0.01);
    Events events = {0};
    physics_trip(&rig.physics, rig.table, table_element(rig.table, "c_2"), EVENT_HIT, &events);
    rig_run(&rig, 30, 0);
    assert_near(vec_distance(place_of(&rig, "c_2"), vec(300, 100)), 0, 0.1);
    rig_run(&rig, 90, 0);
    assert_true(rig_device(&rig, "c_2")->engaged);
    assert_near(vec_distance(place_of(&rig, "c_1"), vec(200, 100)), 0, 0.1);
    assert_near(vec_distance(place_of(&rig, "c_2"), vec(300, 200)), 0, 0.1);
    assert_near(place_of(&rig, "pacer").x, 140, 0.1);
    rig_close(&rig);
}

TEST(a_ball_ploughs_through_a_small_creature_and_loses_its_drag)
{
    for (int model = 0; model < MODELS; model++) {
        Rig rig;
        open_on(&rig, model, "`drag`:0.2", STANDING);
        Rig clear = rig;
        rig_command(&clear, "it", COMMAND_DEACTIVATE);
        const Ball *ball = place(&rig, vec(250, 360), vec(0, -1000));
        const Ball *unhindered = place(&clear, vec(250, 360), vec(0, -1000));
        run_until_hit(&rig);
        rig_run(&clear, (int)rig.physics.clock / STEPS_PER_FRAME, 0);
        assert_near(ball->velocity.y / unhindered->velocity.y, 0.8, 0.02);
        assert_int_equal(rig_count(&rig, "it", EVENT_DIE), 1);
        assert_int_equal(rig_count(&clear, "it", EVENT_HIT), 0);
        rig_close(&rig);
    }
}

TEST(no_shot_passes_through_a_solid_creature_or_gains_speed_from_it)
{
    Random random = random_seeded(1);
    for (int model = 0; model < MODELS; model++) {
        Rig rig;
        open_on(&rig, model, "`solid`:true,`radius`:<16>,`health`:9", STANDING);
        float fastest = model == MODEL_MASK ? 1500 : rig.table->physics->ball.max_speed;
        for (int shot = 0; shot < 100; shot++) {
            rig_reset(&rig, (uint32_t)shot);
            Vec2 way = heading_vector(random_between(&random, 0, 360));
            Vec2 from = vec_along(vec(250, 300), way, -random_between(&random, 35, 60));
            Ball *ball = place(&rig, from, vec_scale(way, random_between(&random, 900, fastest)));
            float speed = vec_length(ball->velocity);
            run_until_hit(&rig);
            assert_between(vec_dot(ball->velocity, way), -speed, 0);
            assert_int_equal(rig_device(&rig, "it")->creature.health, 8);
        }
        rig_close(&rig);
    }
}

TEST(a_kick_comes_with_each_hit_and_not_while_it_is_safe_or_after_a_tilt)
{
    Rig rig;
    open_on(&rig, MODEL_MODERN, "`solid`:true,`health`:9,`kick`:900,`safe`:1", STANDING);
    const struct {
        int wait;
        bool powered, hits;
    } shots[] = {{0, true, true}, {30, true, false}, {30, true, true}, {70, false, false}};
    for (int i = 0; i < COUNT_OF(shots); i++) {
        rig_run(&rig, shots[i].wait, 0);
        rig.physics.powered = shots[i].powered;
        int health = rig_device(&rig, "it")->creature.health;
        Ball *ball = place(&rig, vec(250, 330), vec(0, -500));
        rig_run(&rig, 2, 0);
        assert_between(ball->velocity.y, shots[i].hits ? 900 : 0, shots[i].hits ? 1400 : 500);
        assert_int_equal(health - rig_device(&rig, "it")->creature.health, shots[i].hits);
        ball->status = BALL_IN_TROUGH;
    }
    rig_close(&rig);
}

TEST(no_ball_stays_on_a_creature_or_between_it_and_a_wall_or_another)
{
    const char *const layouts[] = {
        STANDING,
        STANDING ",{`type`:`wall`,`path`:`M<305> <200> V<340>`,`width`:<20>}",
        STANDING ",{`type`:`creature`,`species`:`s`,`at`:[<315>,<300>]}",
    };
    for (int i = 0; i < MODELS * COUNT_OF(layouts); i++) {
        Rig rig;
        open_on(&rig, i % MODELS, "`solid`:true,`armoured`:true,`radius`:<30>",
                layouts[i / MODELS]);
        for (int drop = 0; drop < 7; drop++) {
            rig_reset(&rig, (uint32_t)drop);
            const Ball *ball = place(&rig, vec(250 + 5 * (float)drop, 250), vec(0, 0));
            for (int frame = 0; ball->at.y < 360 * scale; frame++) {
                assert_between(frame, 0, 5 * FRAMES_PER_SECOND);
                rig_step(&rig);
            }
            assert_between(rig_count(&rig, "it", EVENT_HIT), 0, 3);
        }
        rig_close(&rig);
    }
}

TEST(a_walker_that_pins_a_ball_passes_over_it_and_then_stands_firm_again)
{
    for (int model = 0; model < MODELS; model++) {
        Rig rig;
        open_on(&rig, model, "`solid`:true,`armoured`:true,`radius`:<30>",
                "{`type`:`wall`,`path`:`M<150> <250> L<250> <400> L<350> <250>`,`width`:<28>},"
                "{`type`:`creature`,`name`:`it`,`species`:`s`,`path`:`M<250> <250> V<450>`,"
                "`speed`:<100>}");
        const Ball *ball = place(&rig, vec(250, 345), vec(0, 0));
        bool gave_way = false;
        for (int frame = 0; frame < 4 * FRAMES_PER_SECOND; frame++) {
            rig_step(&rig);
            gave_way |= !rig_device(&rig, "it")->engaged;
            assert_between(ball->at.y / scale, 0, 362);
        }
        assert_true(gave_way);
        rig.physics.balls[0].status = BALL_IN_TROUGH;
        rig_run(&rig, 70, 0);
        assert_true(rig_device(&rig, "it")->engaged);
        rig_close(&rig);
    }
}

TEST(a_creature_appears_only_once_the_ball_has_left_its_place)
{
    Rig rig;
    open_on(&rig, MODEL_CLASSIC, "`solid`:true,`radius`:60", STANDING);
    rig_command(&rig, "it", COMMAND_DEACTIVATE);
    const Ball *ball = place(&rig, vec(250, 290), vec(0, -200));
    rig_command(&rig, "it", COMMAND_ACTIVATE);
    while (ball->at.y < 370) {
        assert_int_equal(rig_device(&rig, "it")->creature.life, LIFE_DUE);
        rig_step(&rig);
    }
    rig_run(&rig, 25, 0);
    assert_true(rig_device(&rig, "it")->engaged);
    assert_int_equal(rig_count(&rig, "it", EVENT_HIT), 0);
    rig_close(&rig);
}

TEST(only_the_last_of_a_family_to_die_clears_it)
{
    Rig rig;
    open_on(&rig, MODEL_MODERN, "",
            "{`type`:`creature`,`name`:`a_#`,`species`:`s`,`at`:[250,300],"
            "`repeat`:{`count`:11,`step`:[1,0]}},{`type`:`creature`,`name`:`a_b`,`at`:[99,99]}");
    place(&rig, vec(255, 340), vec(0, -3000));
    rig_run(&rig, 10, 0);
    int deaths = 0;
    int clearings = 0;
    for (int i = 0; i < rig.table->elements.count; i++) {
        deaths += rig.tally[i + 1][EVENT_DIE];
        clearings += rig.tally[i + 1][EVENT_CLEARED];
    }
    assert_int_equal(deaths, 11);
    assert_int_equal(clearings, 1);
    rig_close(&rig);
}

#define TABLE(top, creature)                                                                       \
    "{`format`:2," top "`elements`:[" RIG_MACHINE ",{`type`:`creature`,`name`:`it`," creature "}]" \
    "}"
#define RULE(action) TABLE("`rules`:{`always`:{`on`:`it`,`do`:`" action "`}},", "`at`:[99,99]")

TEST(mistakes_get_a_clear_error)
{
    assert_refused(TABLE("", "`speed`:9"), "either \"at\" or a \"path\"");
    assert_refused(TABLE("", "`path`:`M9 9`"), "path");
    assert_refused(TABLE("", "`at`:[9,9],`once`:true"), "go along once");
    assert_refused(TABLE("", "`path`:`M9 9 V800`,`speed`:1"), "ten minutes");
    assert_refused(TABLE("`species`:{`bat`:{}},", "`at`:[9,9],`species`:`batt`"), "\"bat\"");
    assert_refused(TABLE("`species`:{`s`:{`hit_sound`:`bel`}},", "`at`:[9,9],`species`:`s`"),
                   "\"bell\"");
    assert_refused(TABLE("`species`:{`s`:{`facing`:`turn`,`art`:{`circle`:200}}},",
                         "`path`:`M9 9 H99`,`species`:`s`"),
                   "cover");
    assert_refused("{`format`:2,`elements`:[" RIG_MACHINE
                   ",{`type`:`creature`,`at`:[9,9],`repeat`:{`count`:129}}]}",
                   "at most 128");
    assert_refused(TABLE("", "`at`:[9,9]},{`type`:`creature`,`at`:[9,9],`repeat`:{`count`:99}},{`"
                             "type`:`spinner`,`at`:[9,9],`repeat`:{`count`:120}"),
                   "two creatures count as three");
    assert_refused(RULE("morph it ogre"), "unknown species");
    assert_refused(RULE("left_sling.health = 1"), "expected a creature");
    assert_refused(RULE("it.health 1"), "=, += or -=");
    assert_refused(RULE("score alive(it"), "a name");
    assert_refused(RULE("score left_sling.health"), "left_sling.active");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_repeat_makes_a_procession_that_keeps_its_speed_and_spacing_whoever_dies),
        cmocka_unit_test(a_ball_ploughs_through_a_small_creature_and_loses_its_drag),
        cmocka_unit_test(no_shot_passes_through_a_solid_creature_or_gains_speed_from_it),
        cmocka_unit_test(a_kick_comes_with_each_hit_and_not_while_it_is_safe_or_after_a_tilt),
        cmocka_unit_test(no_ball_stays_on_a_creature_or_between_it_and_a_wall_or_another),
        cmocka_unit_test(a_walker_that_pins_a_ball_passes_over_it_and_then_stands_firm_again),
        cmocka_unit_test(a_creature_appears_only_once_the_ball_has_left_its_place),
        cmocka_unit_test(only_the_last_of_a_family_to_die_clears_it),
        cmocka_unit_test(mistakes_get_a_clear_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
