/* Parts that rules move, hide or turn, and zones: their laws in each model, and their pictures. */
#include "autoplay/bat.h"
#include "base/maths.h"
#include "base/text.h"
#include "physics/hulls.h"
#include "physics/mount.h"
#include "support/check.h"
#include "support/field_rig.h"
#include "support/refusal.h"
#include "support/rig.h"
#include "table/state_names.h"

#define MODERN "`model`:`modern`"
#define LEVEL MODERN ",`physics`:{`slope`:0,`ball`:{`damping`:0}}"
#define EVERY_PART "tests/tables/moving-parts.pinball"
#define TABLE(elements) "{`format`:2," MODERN ",`elements`:[" RIG_BARE "," elements "]}"

static const Model models[] = {MODEL_CLASSIC, MODEL_MODERN, MODEL_MASK};

static void open_model(Rig *rig, Model model, const char *elements)
{
    char heading[40];
    text_format(heading, sizeof heading, "`model`:`%s`", model_names[model]);
    rig_open_format(rig, 2, heading, elements);
}

static void open_zipper(Rig *rig, Model model)
{
    open_model(rig, model,
               model == MODEL_MASK ? "{`type`:`cabinet`},{`type`:`lower_playfield`,`zipper`:3}"
                                   : "{`type`:`cabinet`},{`type`:`lower_playfield`,`zipper`:12,"
                                     "`spacing`:140,`flipper_length`:50}");
}

static void zip(Rig *rig)
{
    rig_command(rig, "zipper", COMMAND_ACTIVATE);
    rig_run(rig, 20, 0);
}

static int drains_of_a_ball_down_the_middle(Rig rig, float speed)
{
    float radius = physics_ball_radius(rig.table);
    rig_place(&rig, vec(rig.table->mirror_x, rig_element(&rig, "zipper")->at.y - 4 * radius),
              vec(0, speed * rig.table->physics->speed_scale));
    rig_run(&rig, 90, 0);
    return rig_count(&rig, "drain", EVENT_DRAIN);
}

TEST(zipped_flippers_close_the_gap_at_any_speed_and_open_it_again)
{
    for (int m = 0; m < COUNT_OF(models); m++) {
        Rig rig;
        open_zipper(&rig, models[m]);
        zip(&rig);
        for (int speed = 0; speed <= 2800; speed += 400) {
            assert_int_equal(drains_of_a_ball_down_the_middle(rig, (float)speed), 0);
        }
        rig_command(&rig, "zipper", COMMAND_DEACTIVATE);
        rig_run(&rig, 20, 0);
        assert_int_equal(drains_of_a_ball_down_the_middle(rig, 400), 1);
        rig_close(&rig);
    }
}

TEST(an_inlane_ball_rolls_on_to_a_zipped_flipper_and_is_shot_where_players_expect_it)
{
    for (int m = 0; m < COUNT_OF(models); m++) {
        Rig rig;
        Bats bats;
        open_zipper(&rig, models[m]);
        zip(&rig);
        bats_find(&bats, rig.table);
        bats_follow(&bats, rig.table, &rig.physics);
        const Bat *bat = &bats.items[0];
        assert_true(bat->pivot.x > rig_element(&rig, "left_flipper")->at.x + 2);
        const Ball *ball = rig_place(&rig, rig_element(&rig, "left_inlane")->at, vec(0, 0));
        for (int frame = 0; frame < 180 && bat_along(bat, ball->at) < 0.5f; frame++) {
            rig_step(&rig);
        }
        assert_true(bat_faces(bat, ball));
        rig_run(&rig, 15, PRESS_LEFT);
        assert_true(ball->at.y < bat->pivot.y - 2 * bat->length);
        rig_close(&rig);
    }
}

static float deepest_in_flippers(const Rig *rig, const Ball *ball)
{
    float deepest = 0;
    for (int side = 0; side < 2 && ball->status == BALL_FREE; side++) {
        Contact contact;
        mount_touch(rig->table, &rig->physics,
                    rig_element(rig, side ? "right_flipper" : "left_flipper"), ball->at, &contact);
        deepest = maxf(deepest, contact.depth);
    }
    return deepest / physics_ball_radius(rig->table);
}

/* The ball starts about the tips as they begin to close, and the player flips at random. */
TEST(closing_flippers_never_crush_a_ball_or_keep_it_once_they_open)
{
    Random random = random_seeded(19);
    for (int m = 0; m < COUNT_OF(models); m++) {
        Rig rig;
        open_zipper(&rig, models[m]);
        const Element *flipper = rig_element(&rig, "left_flipper");
        float radius = physics_ball_radius(rig.table);
        float tip = flipper->at.y + flipper->length * sin_deg(31);
        for (int trial = 0; trial < 60; trial++) {
            rig_reset(&rig, (uint32_t)trial);
            Vec2 at = vec(rig.table->mirror_x, tip + radius * random_between(&random, -2, 1));
            at.x += radius * random_between(&random, -0.3f, 0.3f);
            Vec2 velocity = vec(0, radius * random_between(&random, -12, 4));
            const Ball *ball = rig_place(&rig, at, velocity);
            rig_command(&rig, "zipper", COMMAND_ACTIVATE);
            for (int frame = 0; frame < 48; frame++) {
                rig_run(&rig, 1, trial % 2 ? random_below(&random, 4) : 0);
                /* The mask model's ball moves after its contacts, and so overlaps what it meets. */
                assert_true(models[m] == MODEL_MASK || deepest_in_flippers(&rig, ball) < 0.05f);
            }
            rig_command(&rig, "zipper", COMMAND_DEACTIVATE);
            for (int frame = 0; frame < 3000 && ball->status == BALL_FREE; frame++) {
                rig_run(&rig, 1, 0);
            }
            assert_int_equal(rig_count(&rig, "drain", EVENT_DRAIN), 1);
        }
        rig_close(&rig);
    }
}

/* A falling flipper can catch a ball against the other's tip, and must not hold it there. */
TEST(zipped_flippers_always_fall_back_once_they_are_let_go)
{
    Random random = random_seeded(23);
    for (int m = 0; m < COUNT_OF(models); m++) {
        Rig zipped;
        open_zipper(&zipped, models[m]);
        zip(&zipped);
        for (int trial = 0; trial < 300; trial++) {
            Rig rig = zipped;
            rig_place(&rig, rig_element(&rig, trial % 2 ? "left_inlane" : "right_inlane")->at,
                      vec(0, 0));
            rig_run(&rig, 35 + random_below(&random, 30), 0);
            for (int press = 0; press < 4; press++) {
                rig_run(&rig, 2 + random_below(&random, 8), random_below(&random, 3));
            }
            rig_run(&rig, 45, 0);
            assert_between(rig_device(&rig, "left_flipper")->position +
                               rig_device(&rig, "right_flipper")->position,
                           0, 0.01f);
        }
        rig_close(&zipped);
    }
}

TEST(a_sliding_target_backs_away_from_a_ball_that_it_pins_to_a_wall)
{
    for (int m = 0; m < COUNT_OF(models); m++) {
        bool mask = models[m] == MODEL_MASK;
        char elements[600];
        int unit = mask ? 1 : 3;
        text_format(elements, sizeof elements,
                    RIG_BARE ",{`type`:`slide`,`name`:`ram`,`at`:[9,9],`seconds`:0.5},"
                             "{`type`:`target`,`at`:[%d,%d],`heading`:90,`width`:%d,`length`:%d,"
                             "`slide`:`ram`,`shift`:[%d,0]},"
                             "{`type`:`wall`,`path`:`M%d %d v%d h%d`,`width`:%d}",
                    70 * unit, 92 * unit, 20 * unit, 6 * unit, 30 * unit, 100 * unit, 60 * unit,
                    40 * unit, -60 * unit, 6 * unit);
        Rig rig;
        open_model(&rig, models[m], elements);
        const Ball *ball = rig_place(&rig, vec_scale(vec(88, 91), (float)unit), vec(0, 0));
        rig_command(&rig, "ram", COMMAND_ACTIVATE);
        for (int frame = 0; frame < 120; frame++) {
            rig_step(&rig);
            float target = 70 + 30 * rig_device(&rig, "ram")->position;
            assert_between(ball->at.x / (float)unit, target + 3, 97);
        }
        rig_close(&rig);
    }
}

static void count_present(void *context, const Hull *hull)
{
    *(int *)context += hull->element == 2 && hull->present;
}

TEST(a_hidden_part_lets_balls_through_and_returns_only_when_they_are_clear)
{
    static const char *const parts[] = {
        RIG_BARE ",{`type`:`target`,`name`:`it`,`at`:[80,100],`length`:6,`hides`:true}",
        RIG_BARE ",{`type`:`flipper`,`name`:`it`,`at`:[80,100],`hides`:true}"};
    for (int trial = 0; trial < 2 * COUNT_OF(models); trial++) {
        Rig rig;
        open_model(&rig, models[trial / 2], parts[trial % 2]);
        const Element *part = rig_element(&rig, "it");
        assert_false(physics_ball_fits(&rig.physics, rig.table, part->at, NONE));
        rig_command(&rig, "it", COMMAND_DEACTIVATE);
        assert_true(physics_ball_fits(&rig.physics, rig.table, part->at, NONE));
        int present = 0;
        physics_hulls(rig.table, &rig.physics, count_present, &present);
        assert_int_equal(present, 0);

        const Ball *ball = rig_place(&rig, part->at, vec(0, 0));
        rig_command(&rig, "it", COMMAND_ACTIVATE);
        rig_run(&rig, 3, PRESS_LEFT);
        assert_true(mount_is_hidden(part, &rig.physics));
        assert_int_equal(rig_count(&rig, "it", EVENT_FLIP), 0);
        rig_run(&rig, 30, PRESS_LEFT);
        assert_false(mount_is_hidden(part, &rig.physics));
        assert_near(ball->at.x, 80, 0.01f);
        assert_int_equal(rig_count(&rig, "it", EVENT_FLIP), trial % 2);
        rig_close(&rig);
    }
}

TEST(a_roto_target_stops_at_whichever_face_it_is_sent_to)
{
    Random random = random_seeded(3);
    Rig rig;
    rig_open_file(&rig, EVERY_PART);
    const Element *roto = rig_element(&rig, "roto");
    int index = (int)(roto - rig.table->elements.items);
    for (int trial = 0; trial < 40; trial++) {
        int face = random_below(&random, 40) - 20;
        rig_command(&rig, "roto", COMMAND_FIRE);
        rig_run(&rig, random_below(&random, 10), 0);
        physics_turn(&rig.physics, rig.table, index, face);
        rig_run(&rig, 120, 0);
        assert_int_equal(physics_value(&rig.physics, roto), (face + 21) % 7);
        assert_int_equal(rig_count(&rig, "roto", EVENT_MADE), trial + 1);
    }
    rig_close(&rig);
}

TEST(a_vari_targets_depth_goes_as_the_square_of_the_hits_speed_and_stays)
{
    for (int m = 0; m < COUNT_OF(models); m++) {
        Rig rig;
        open_model(&rig, models[m], RIG_BARE ",{`type`:`vari_target`,`name`:`it`,`at`:[80,100]}");
        const Element *vari = rig_element(&rig, "it");
        for (int tenths = 4; tenths <= 12; tenths += 2) {
            float share = (float)tenths / 10;
            rig_reset(&rig, 1);
            rig_roll(&rig, vec(80, 100 + vari->length / 2 + 1.3f * physics_ball_radius(rig.table)),
                     vec(0, -share * vari->speed));
            rig_run(&rig, 30, 0);
            float depth = rig_device(&rig, "it")->position;
            assert_near(depth, minf(share * share, 1), 0.1f);
            rig_run(&rig, 60, 0);
            assert_true(rig_device(&rig, "it")->position == depth);
            assert_int_equal(rig_count(&rig, "it", EVENT_HIT), 1);
        }
        rig_close(&rig);
    }
}

/* The classic result: whatever its mass, size and place, a solid ball goes round in a circle at
   2/7 of the turntable's rate. */
TEST(a_ball_rolling_on_a_level_disc_circles_at_two_sevenths_of_its_rate)
{
    Random random = random_seeded(7);
    Rig rig;
    rig_open(&rig, LEVEL,
             RIG_BARE ",{`type`:`disc`,`name`:`it`,`at`:[250,400],`radius`:200,`rpm`:100}");
    for (int trial = 0; trial < 20; trial++) {
        int percent = (60 + random_below(&random, 200)) * (trial % 2 ? -1 : 1);
        rig_reset(&rig, 1);
        physics_turn(&rig.physics, rig.table, 2, percent);
        rig_run(&rig, 120, 0);
        Vec2 arm = vec_scale(heading_vector(random_between(&random, 0, 360)), 25);
        const Ball *ball = rig_roll(&rig, vec_add(vec(250, 400), arm), vec(40, -30));
        rig_run(&rig, 6, 0);
        Vec2 before = ball->velocity;
        rig_run(&rig, 30, 0);
        Vec2 expected = vec_turn(before, 2.0f / 7 * 6 * (float)percent * 0.5f);
        assert_between(vec_distance(ball->velocity, expected) / vec_length(before), 0, 0.03f);
    }
    rig_close(&rig);
}

/* Friction acts at the point of contact, so it cannot change the angular momentum about that. */
TEST(a_ball_that_crosses_a_level_disc_ends_parallel_to_its_first_line)
{
    Rig rig;
    rig_open(&rig, LEVEL ",`size`:[2000,2000]",
             RIG_BARE ",{`type`:`disc`,`at`:[1000,1400],`rpm`:300}");
    rig_run(&rig, 60, 0);
    const Ball *ball = rig_roll(&rig, vec(1010, 1500), vec(0, -800));
    rig_run(&rig, 80, 0);
    assert_near(ball->velocity.x, 0, 4);
    assert_near(ball->velocity.y, -800, 4);
    assert_true(fabsf(ball->at.x - 1010) > 2 * physics_ball_radius(rig.table));
    rig_close(&rig);
}

/* Degrees clockwise by which a shot up the table leaves the disc off its line. */
static float bend_on_disc(Rig rig, int percent)
{
    const Element *disc = rig_element(&rig, "it");
    physics_turn(&rig.physics, rig.table, 2, percent);
    rig_run(&rig, 200, 0);
    const Ball *ball = rig_roll(&rig, vec(disc->at.x, disc->at.y + 1.1f * disc->radius),
                                vec(0, -1000 * rig.table->physics->speed_scale));
    for (int frame = 0; frame < 200 && rig_count(&rig, "it", EVENT_LEAVE) == 0; frame++) {
        rig_step(&rig);
    }
    assert_int_equal(rig_count(&rig, "it", EVENT_LEAVE), 1);
    return vector_heading(ball->velocity);
}

TEST(in_every_model_a_disc_bends_a_shot_the_way_it_turns_and_keeps_no_ball)
{
    Random random = random_seeded(5);
    for (int m = 0; m < COUNT_OF(models); m++) {
        Rig rig;
        open_model(&rig, models[m], RIG_BARE ",{`type`:`disc`,`name`:`it`,`at`:[80,150]}");
        assert_near(bend_on_disc(rig, 0), 0, 0.01f);
        assert_between(bend_on_disc(rig, 100), 10, 120);
        assert_between(bend_on_disc(rig, -100), -120, -10);
        for (int trial = 0; trial < 20; trial++) {
            rig_reset(&rig, 1);
            physics_turn(&rig.physics, rig.table, 2, random_below(&random, 601) - 300);
            rig_run(&rig, 120, 0);
            float reach = 0.9f * rig_element(&rig, "it")->radius;
            rig_place(&rig, vec(80 + random_between(&random, -reach, reach), 150), vec(0, 0));
            rig_run(&rig, 5 * FRAMES_PER_SECOND, 0);
            assert_true(rig_count(&rig, "it", EVENT_LEAVE) > 0);
        }
        rig_close(&rig);
    }
}

TEST(no_speed_skips_a_zone_however_thin_and_each_visit_is_one_pair_of_events)
{
    Random random = random_seeded(11);
    for (int trial = 0; trial < 2 * COUNT_OF(models); trial++) {
        Rig rig;
        open_model(&rig, models[trial / 2],
                   trial % 2
                       ? RIG_BARE ",{`type`:`zone`,`name`:`it`,`path`:`M10 150 H150 v.5 H10Z`}"
                       : RIG_BARE ",{`type`:`zone`,`name`:`it`,`path`:`M10 150 v20 H150 v-20Z`}");
        for (int shot = 0; shot < 50; shot++) {
            rig_reset(&rig, 1);
            float speed = random_between(&random, 0, rig.table->physics->ball.max_speed);
            rig_place(&rig, vec(80, (float)(100 + random_below(&random, 40))), vec(0, speed));
            rig_run(&rig, 70, 0);
            assert_int_equal(rig_count(&rig, "it", EVENT_ENTER), 1);
            assert_int_equal(rig_count(&rig, "it", EVENT_LEAVE), 1);
        }
        rig_close(&rig);
    }
}

TEST(a_zone_counts_balls_that_appear_in_it_or_drain_there_and_not_those_in_its_hole)
{
    Rig rig;
    rig_open(&rig, MODERN,
             RIG_BARE ",{`type`:`zone`,`name`:`it`,`path`:`M100 100 H400 V400 H100 Z M200 200 V300 "
                      "H300 V200 Z`},{`type`:`drain`,`path`:`M100 180 H190`}");
    rig_place(&rig, vec(150, 150), vec(0, 0));
    rig_place(&rig, vec(350, 150), vec(0, 0));
    rig_place(&rig, vec(250, 205), vec(0, 0));
    rig_step(&rig);
    assert_int_equal(physics_balls_at(&rig.physics, rig.table, 2), 2);
    rig_run(&rig, 20, 0);
    assert_int_equal(physics_balls_at(&rig.physics, rig.table, 2), 1);
    assert_int_equal(rig_count(&rig, "it", EVENT_LEAVE), 1);
    rig_close(&rig);
}

static void stir_parts(Rig *rig, Random *random)
{
    static const char *const names[] = {"zipper", "roto", "vari", "record", "ghost", "upper"};
    const char *name = names[random_below(random, COUNT_OF(names))];
    rig_command(rig, name, (Command)random_below(random, 3));
    rig_run(rig, 7, random_below(random, 4));
}

TEST(a_state_saved_while_parts_move_goes_on_the_same)
{
    static uint8_t bytes[8192];
    Random random = random_seeded(2);
    Rig rig;
    rig_open_file(&rig, EVERY_PART);
    for (int trial = 0; trial < 60; trial++) {
        if (physics_balls_in_play(&rig.physics) < 3) {
            rig_place(&rig, vec(150, 410), vec(-500, -1380));
        }
        stir_parts(&rig, &random);
        Rig loaded = rig;
        rig_reset(&loaded, 9);
        for (int pass = 0; pass < 2; pass++) {
            Archive archive =
                pass ? archive_loading(bytes, sizeof bytes) : archive_saving(bytes, sizeof bytes);
            archive_begin(&archive, "PHYS");
            physics_sync(&archive, pass ? &loaded.physics : &rig.physics, rig.table);
            archive_end(&archive);
            assert_false(archive.failed);
        }
        rig_run(&rig, 5, 0);
        rig_run(&loaded, 5, 0);
        assert_memory_equal(rig.physics.devices, loaded.physics.devices,
                            sizeof rig.physics.devices);
    }
    rig_close(&rig);
}

static uint64_t play_hash_of(const char *json)
{
    Table *table = table_from_text(json);
    uint64_t hash = table->names->play_hash;
    table_free(table);
    return hash;
}

TEST(the_play_hash_counts_a_roto_targets_faces_and_ignores_their_words)
{
#define ROTO(faces) TABLE("{`type`:`roto_target`,`at`:[99,99],`faces`:[" faces "]}")
    assert_true(play_hash_of(ROTO("`a`,`b`")) == play_hash_of(ROTO("`c`,`d`")));
    assert_true(play_hash_of(ROTO("`a`,`b`")) != play_hash_of(ROTO("`a`,`b`,`c`")));
}

TEST(mistakes_in_these_parts_are_explained)
{
#define SLIDE "{`type`:`slide`,`name`:`s`,`at`:[9,9],`seconds`:0.05},"
    assert_refused(TABLE(SLIDE "{`type`:`target`,`at`:[99,99],`slide`:`s`}"), "both a \"slide\"");
    assert_refused(TABLE(SLIDE "{`type`:`target`,`at`:[99,99],`slide`:`s`,`shift`:[200,0]}"),
                   "move faster");
    assert_refused(TABLE("{`type`:`flipper`,`name`:`s`,`at`:[99,99],`slide`:`s`,`shift`:[9,0]}"),
                   "to name a slide");
    assert_refused(ROTO("`a`"), "at least 2 faces");
    assert_refused(TABLE("{`type`:`disc`,`at`:[99,99],`rpm`:0}"), "at least 1 rpm");
    assert_refused(TABLE("{`type`:`zone`,`path`:`M0 0 H50 V50`}"), "closed with Z");
    assert_refused("{`format`:2,`elements`:[" RIG_MACHINE
                   "],`rules`:{`always`:[{`on`:`drain`,`do`:`turn plunger 1`}]}}",
                   "a roto_target or a disc");
}

/* The pixels that change within a ball's width of the part, when its device is changed. */
static int change_at(FieldRig *rig, const char *part, const char *device, Device to)
{
    const Element *elements = rig->table->elements.items;
    const Element *element = &elements[table_element(rig->table, part)];
    Vec2 pixel = project(&rig->projection, element->at, 8);
    Rect area =
        rect_covering(box_around(pixel, 27 * projection_scale(&rig->projection, element->at, 8)));
    Device *changed =
        &rig->state->machine.physics.devices[elements[table_element(rig->table, device)].slot];
    Device usual = *changed;
    Surface pictures[3];
    for (int i = 0; i < 3; i++) {
        *changed = i == 1 ? to : usual;
        pictures[i] = field_rig_view(rig, area);
    }
    Rect all = surface_rect(pictures[0]);
    int count = pictures_differ(pictures[0], pictures[1], all);
    assert_int_equal(pictures_differ(pictures[0], pictures[2], all), 0);
    for (int i = 0; i < 3; i++) {
        free(pictures[i].pixels);
    }
    return count;
}

TEST(every_camera_shows_each_part_move_and_come_back)
{
    for (int raised = 0; raised < 2; raised++) {
        Table *table = table_from_file(EVERY_PART);
        FieldRig rig =
            raised ? field_rig_open_view(table, 320, 240, NULL) : field_rig_open(table, 0.5f, NULL);
        assert_true(change_at(&rig, "left_flipper", "zipper", (Device){.position = 1}) > 20);
        assert_true(change_at(&rig, "duck", "carriage", (Device){.position = 1}) > 20);
        assert_true(change_at(&rig, "ghost", "ghost", (Device){.timer = HIDDEN_TIMER}) > 20);
        assert_true(change_at(&rig, "upper", "upper", (Device){.active = true}) > 20);
        assert_true(change_at(&rig, "roto", "roto", (Device){.position = 1.0f / 7}) > 20);
        assert_true(change_at(&rig, "vari", "vari", (Device){.position = 1}) > 20);
        assert_true(change_at(&rig, "record", "record", (Device){.position = 0.25f}) > 20);
        field_rig_close(&rig);
    }
}

TEST(a_discs_art_turns_clockwise_with_it_and_stays_under_what_covers_it)
{
    FieldRig rig = field_rig_small(
        "", "{`type`:`disc`,`at`:[100,100],`radius`:60,`look`:{`style`:`plain`,`colour`:`#000`,"
            "`art`:[{`circle`:12,`at`:[0,-40],`fill`:`#fff`}]}},"
            "{`type`:`wall`,`path`:`M40 80 H80 V120 H40 Z`,`look`:{`colour`:`#000`}}");
    for (int trial = 0; trial < 8; trial++) {
        int quarter = trial % 4;
        rig.state->machine.physics.devices[rig.table->elements.items[2].slot].speed =
            trial < 4 ? 0 : 5;
        rig.state->machine.physics.devices[rig.table->elements.items[2].slot].position =
            (float)quarter / 4;
        Surface picture = field_rig_picture(&rig);
        for (int place = 0; place < 4; place++) {
            Vec2 at = vec_along(vec(100, 100), heading_vector(90 * (float)place), 40);
            bool white = picture_brightness(picture, rect_covering(box_around(at, 4))) > 200;
            assert_int_equal(white, place == quarter && place != 3);
        }
        free(picture.pixels);
    }
    field_rig_close(&rig);
}

/* Of balls that the left outlane would take, the share that a magnet sends down the inlane. */
TEST(the_manuals_magnet_save_turns_outlane_balls_into_the_inlane)
{
    Random random = random_seeded(13);
    Rig rig;
    rig_open_format(&rig, 2, MODERN,
                    RIG_MACHINE ",{`type`:`magnet`,`name`:`save`,`at`:[72,548],`radius`:60}");
    int doomed = 0;
    int saved = 0;
    for (int trial = 0; trial < 200; trial++) {
        Vec2 at = vec(random_between(&random, 110, 200), random_between(&random, 440, 510));
        Vec2 way = vec_unit(vec_sub(vec(45, random_between(&random, 520, 560)), at));
        rig_reset(&rig, 1);
        rig_roll(&rig, at, vec_scale(way, random_between(&random, 300, 1500)));
        Rig helped = rig;
        rig_run(&rig, 60, 0);
        if (rig_count(&rig, "left_outlane", EVENT_HIT) > 0) {
            rig_command(&helped, "save", COMMAND_ACTIVATE);
            rig_run(&helped, 90, 0);
            rig_command(&helped, "save", COMMAND_DEACTIVATE);
            rig_run(&helped, 60, 0);
            doomed++;
            saved += rig_count(&helped, "left_inlane", EVENT_HIT) > 0;
        }
    }
    assert_true(doomed >= 30 && saved >= doomed * 9 / 10);
    rig_close(&rig);
}

static Surface roto_picture(bool raised, const char *label)
{
    char text[600];
    text_format(text, sizeof text,
                TABLE("{`type`:`roto_target`,`at`:[237,400],`heading`:180,`radius`:31,"
                      "`faces`:[`%s`,`2`,`3`,`4`,`5`]}"),
                label);
    Table *table = table_from_text(text);
    FieldRig rig =
        raised ? field_rig_open_view(table, 320, 240, NULL) : field_rig_open(table, 0.5f, NULL);
    Surface picture = field_rig_view(
        &rig, rect_covering(box_around(project(&rig.projection, vec(237, 400), 8), 24)));
    field_rig_close(&rig);
    return picture;
}

TEST(a_roto_target_names_the_face_on_show_just_once)
{
    for (int raised = 0; raised < 2; raised++) {
        Surface one = roto_picture(raised, "H");
        Surface other = roto_picture(raised, "I");
        int bands = 0;
        bool above = false;
        for (int y = 0; y < one.height; y++) {
            bool differs = pictures_differ(one, other, (Rect){0, y, one.width, 1}) > 0;
            bands += differs && !above;
            above = differs;
        }
        assert_int_equal(bands, 1);
        free(one.pixels);
        free(other.pixels);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zipped_flippers_close_the_gap_at_any_speed_and_open_it_again),
        cmocka_unit_test(
            an_inlane_ball_rolls_on_to_a_zipped_flipper_and_is_shot_where_players_expect_it),
        cmocka_unit_test(closing_flippers_never_crush_a_ball_or_keep_it_once_they_open),
        cmocka_unit_test(zipped_flippers_always_fall_back_once_they_are_let_go),
        cmocka_unit_test(a_sliding_target_backs_away_from_a_ball_that_it_pins_to_a_wall),
        cmocka_unit_test(a_hidden_part_lets_balls_through_and_returns_only_when_they_are_clear),
        cmocka_unit_test(a_roto_target_stops_at_whichever_face_it_is_sent_to),
        cmocka_unit_test(a_vari_targets_depth_goes_as_the_square_of_the_hits_speed_and_stays),
        cmocka_unit_test(a_ball_rolling_on_a_level_disc_circles_at_two_sevenths_of_its_rate),
        cmocka_unit_test(a_ball_that_crosses_a_level_disc_ends_parallel_to_its_first_line),
        cmocka_unit_test(in_every_model_a_disc_bends_a_shot_the_way_it_turns_and_keeps_no_ball),
        cmocka_unit_test(no_speed_skips_a_zone_however_thin_and_each_visit_is_one_pair_of_events),
        cmocka_unit_test(
            a_zone_counts_balls_that_appear_in_it_or_drain_there_and_not_those_in_its_hole),
        cmocka_unit_test(a_state_saved_while_parts_move_goes_on_the_same),
        cmocka_unit_test(the_play_hash_counts_a_roto_targets_faces_and_ignores_their_words),
        cmocka_unit_test(mistakes_in_these_parts_are_explained),
        cmocka_unit_test(every_camera_shows_each_part_move_and_come_back),
        cmocka_unit_test(a_discs_art_turns_clockwise_with_it_and_stays_under_what_covers_it),
        cmocka_unit_test(the_manuals_magnet_save_turns_outlane_balls_into_the_inlane),
        cmocka_unit_test(a_roto_target_names_the_face_on_show_just_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
