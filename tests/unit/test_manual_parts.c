/* Each kind of part does what docs/elements.md says, on each model. A kind that gains an event or
 * a command fails here until both the manual and a script below have it. */
#include <string.h>

#include "base/text.h"
#include "physics/kind.h"
#include "playtest/playtest.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/tables.h"

#define IT(type, keys) "{`type`: `" type "`, `name`: `it`, " keys "}"
#define HERE "`at`: [0, 0]"
#define SHOOT "ball 0 60 0 -900; "
#define BOUNCES SHOOT "until it.hit; wait 3; ball.y = 5..200; "
#define PASSES SHOOT "wait 14; heard it.hit = 0; ball.y = -300..-20; "
#define EMPTY "it.balls = 0; "
#define FIXED "it.active = 1; it.position = 0; " EMPTY
/* The bare name is heard as often as the usual event. */
#define ONCE(event) "heard it." event " = 1; heard it = 1; "
#define HELD_FOR_HALF_A_SECOND                                                                     \
    "new; do deactivate it; do hold it 0.5; wait 28; it.active = 1; wait 3; it.active = 0; "

#define SOLID(score)                                                                               \
    "new; do activate it; wait 9; " BOUNCES ONCE(                                                  \
        "hit") "score = " score "; "                                                               \
               "new; do activate it; do deactivate it; heard it.move = 1..2; it.active = 0; wait " \
               "9; " PASSES "new; do deactivate it; wait 9; ball 0 0 0 0; do activate it; "        \
               "it.active = 1; wait 3; "                                                           \
               "ball.speed = 0..400; heard it.hit = 0; " HELD_FOR_HALF_A_SECOND

#define KICKER(score)                                                                              \
    FIXED BOUNCES ONCE("hit") "score = " score "; it.position = 30..99; wait 8; it.position = 0; " \
                              "new; do deactivate it; it.active = 0; " SHOOT                       \
                              "wait 8; heard it.hit = 0; ball.y = 5..200; "                        \
                              "new; do deactivate it; do activate it; " BOUNCES                    \
                              "ball.vy = 500..4000; " HELD_FOR_HALF_A_SECOND

#define TAKES "ball 0 30 0 -600; until it.hit; "
#define HOLE(delay)                                                                                \
    "it.active = 0; it.position = 0; " TAKES ONCE(                                                 \
        "hit") "score = 2000; it.balls = 1; "                                                      \
               "wait " delay                                                                       \
               "; heard it.eject = 0; wait 4; heard it.eject = 1; it.position = 50..100; " EMPTY   \
               "new; do activate it; it.active = 1; " TAKES                                        \
               "wait 120; it.balls = 1; do fire it; wait 12; "                                     \
               "heard it.eject = 1; it.active = 1; " EMPTY "new; do hold it 2; " TAKES             \
               "wait 100; it.balls = 1; wait 32; heard it.eject = 1; "                             \
               "it.active = 0; " EMPTY
#define LETS_GO                                                                                    \
    "new; " TAKES "do activate it; wait 90; it.balls = 1; do deactivate it; wait 12; "             \
    "heard it.eject = 1; " EMPTY
#define KICKS(speeds) "new; " TAKES "until it.eject; ball.vy = " speeds "; "

#define DECK "{`type`: `platform`, `name`: `deck`, `height`: 50, `path`: `M-80 -80 H80 V80 H-80 Z`}"
#define TRUNK                                                                                      \
    "{`type`: `ramp`, `name`: `trunk`, `path`: `M0 100 V-150`, `heights`: [0, 40, 40, 40]}, "      \
    "{`type`: `ramp`, `name`: `branch`, `path`: `M0 0 Q0 -60 80 -120`, `heights`: [40, 40]}"

static const Claim claims[] = {
    {"wall", IT("wall", "`path`: `M<-40> 0 H<40>`, `width`: <18>"), NULL, FIXED SOLID("0")},
    {"post", IT("post", HERE ", `radius`: <14>"), NULL, FIXED SOLID("0")},
    {"popup", IT("popup", HERE ", `radius`: <14>"), NULL,
     "it.active = 0; it.position = 0; do activate it; wait 9; it.position = 100; " EMPTY SOLID(
         "0")},
    {"flipper", IT("flipper", HERE), NULL,
     FIXED "pad R; wait 9; heard it.flip = 0; pad L; wait 20; " ONCE(
         "flip") "it.position = 100; heard it.release = 0; pad -; wait 30; heard it.release = 1; "
                 "it.position = 0; do deactivate it; pad L; wait 9; it.position = 0; do activate "
                 "it; wait 20; "
                 "it.position = 100; score = 0; " HELD_FOR_HALF_A_SECOND},
    {"bumper", IT("bumper", HERE), NULL, KICKER("100")},
    {"sling", IT("sling", "`path`: `M<-50> 0 H<50> L0 <-40> Z`"), NULL, KICKER("10")},
    {"kickback", IT("kickback", HERE), NULL,
     "it.active = 0; ball 0 -30 0 600; wait 9; heard it.hit = 0; ball.y = 20..200; " EMPTY
     "new; do activate it; ball 0 -30 0 600; until it.eject; " ONCE(
         "hit") "ball.vy = -2050..-1900; it.position = 100; score = 0; "
                "new; do activate it; do deactivate it; ball 0 -30 0 600; wait 9; heard it.eject = "
                "0; " HELD_FOR_HALF_A_SECOND},
    {"plunger", IT("plunger", HERE), "`ball_save`: 0",
     FIXED
     "heard it.serve = 1; wait 60; heard it.launch = 0; pad B; wait 90; it.position = 100; "
     "pad -; wait 20; " ONCE("launch") "it.position = 0; "
                                       "new; wait 9; do fire it; wait 40; heard it.launch = 1; "
                                       "new; trip drain; until ball_start; do fire it; "
                                       "heard it.launch = 0; wait 40; heard it.launch = 1"},
    {"gate", IT("gate", HERE ", `width`: <60>"), NULL,
     FIXED SHOOT "until it.hit; " ONCE(
         "hit") "it.position = 100; score = 0; "
                "new; ball 0 -60 0 600; wait 14; heard it.reverse = 0; ball.y = -100..0; "
                "new; do deactivate it; heard it.move = 1; ball 0 -60 0 600; until it.reverse; "
                "wait 20; "
                "it.position = 100; do activate it; heard it.move = 2; wait 20; it.position = "
                "0; " HELD_FOR_HALF_A_SECOND},
    {"rollover", IT("rollover", HERE), NULL,
     FIXED "ball 0 -20 0 100; until it.hit; " ONCE(
         "hit") "it.position = 100; heard it.leave = 0; "
                "until it.leave; ball.y = 11..25; wait 5; it.position = 0; score = 500"},
    {"sensor", IT("sensor", HERE), NULL,
     FIXED SHOOT "until it.hit; heard it.reverse = 0; ball 0 -30 0 600; until it.reverse; " ONCE(
         "hit") "score = 0"},
    {"spinner", IT("spinner", HERE), NULL,
     FIXED "ball 0 -10 0 900; until it.hit; " ONCE("hit") "score = 100; it.position = 35..65; "
                                                          "wait 30; heard it.hit = 4..12"},
    {"target", IT("target", HERE ", `width`: <40>, `length`: <18>"), NULL,
     FIXED BOUNCES ONCE(
         "hit") "it.position = 30..99; score = 500; "
                "new; ball 0 -60 0 600; wait 14; heard it.hit = 0; ball.y = -100..0"},
    {"drop_target", IT("drop_target", HERE ", `width`: <40>, `length`: <18>"), NULL,
     FIXED SHOOT
     "until it.hit; it.active = 0; heard it.move = 0; wait 6; it.position = 100; " SOLID("500")},
    {"captive", IT("captive", HERE), NULL,
     FIXED "ball 0 40 0 -1500; until it.hit; " ONCE(
         "hit") "until it.made; it.position = 80..100; "
                "score = 500; new; ball 0 35 0 -350; until it.hit; wait 5; it.position = 5..50; "
                "wait 30; "
                "heard it.made = 0"},
    {"mover", IT("mover", HERE ", `to`: [<100>, 0], `period`: 2"), NULL,
     "it.active = 1; " EMPTY "new; wait 29; it.position = 25; do deactivate it; heard it.move = 1; "
     "wait 30; it.position = 25; do activate it; heard it.move = 2; wait 30; it.position = 50; "
     "do fire it; wait 30; it.position = 75; it.active = 0; wait 60; it.position = 0; " BOUNCES
         ONCE("hit") "score = 1000; " HELD_FOR_HALF_A_SECOND},
    {"creature", IT("creature", "`path`: `M0 0 V<-20>`, `speed`: <10>, `once`: true"), NULL,
     "it.active = 1; it.health = 0; " EMPTY
     "do fire it; wait 60; it.position = 48..52; it.alive = 1; "
     "until it.made; it.position = 100; alive(it) = 0; "
     "do fire it & it.health += 2 & it.health -= 1; wait 9; it.health = 2; " SHOOT
     "until it.hit; " ONCE(
         "hit") "score = 100; it.health = 1; heard it.die = 0; wait 20; " SHOOT
                "until it.die; heard it.cleared = 1; it.health = 0; "
                "new; do deactivate it; heard it.move = 1; do fire it; wait 9; " PASSES
                "do activate it; do fire it; do it.health = 0; heard it.die = "
                "1; " HELD_FOR_HALF_A_SECOND},
    {"saucer", IT("saucer", HERE), NULL,
     HOLE("46") LETS_GO KICKS("570..680") "new; ball 0 40 0 -1600; wait 6; heard it.hit = 0"},
    {"scoop", IT("scoop", HERE), NULL,
     HOLE("46") LETS_GO KICKS("860..990") "new; do activate it; " TAKES TAKES "it.balls = 2; "
                                          "do fire it; wait 28; it.balls = 1; wait 5; " EMPTY},
    {"upkicker", IT("upkicker", HERE ", `exit`: `deck`") ", " DECK, NULL,
     HOLE("46") LETS_GO KICKS("660..780") "ball.height = 50"},
    {"lock", IT("lock", HERE ", `capacity`: 1"), NULL,
     HOLE("34")
         KICKS("570..680") "new; do activate it; " TAKES "wait 9; balls_in_play = 1; " TAKES
                           "it.balls = 2; until it.eject; do deactivate it; wait 30; it.balls = 1"},
    {"subway",
     IT("subway", HERE ", `exit`: `out`") ", {`type`: `scoop`, `name`: `out`, `at`: [<100>, 0]}",
     NULL,
     FIXED TAKES ONCE("hit") "it.balls = 1; score = 2000; wait 46; out.balls = 0; wait 4; "
                             "out.balls = 1; " EMPTY
                             "new; do deactivate it; heard it.move = 1; " PASSES
                             "do activate it; " TAKES "it.balls = 1; " HELD_FOR_HALF_A_SECOND},
    {"magnet", IT("magnet", HERE), NULL,
     "it.active = 0; it.position = 0; " PASSES "new; do activate it; " TAKES ONCE(
         "hit") "wait 120; it.balls = 1; score = 0; do deactivate it; until it.leave; ball.speed = "
                "0..100; "
                "heard it.eject = 0; " EMPTY "new; do activate it; " TAKES
                "do fire it; heard it.eject = 1; ball.vy = 1150..1250; "
                "wait 1; it.position = 50..100; heard it.leave = 0; "
                "new; do hold it 2; " TAKES
                "wait 60; it.balls = 1; until it.leave; ball.speed = 0..100; "
                "heard it.eject = 0; it.active = 0"},
    {"magnet", IT("magnet", HERE ", `delay`: 1, `active`: true"), NULL,
     TAKES "wait 57; it.balls = 1; wait 4; heard it.leave = 1; ball.speed = 0..100; "
           "do fire it; heard it.eject = 0; wait 9; it.position = 0; "
           "new; ball 0 60 0 -1450; until it.hit; do fire it; wait 1; "
           "new; ball 0 60 0 -2300; wait 9; heard it.hit = 0; heard it.leave = 0"},
    {"diverter",
     IT("diverter",
        "`at`: [<-30>, 0], `sweep`: 90, `length`: <70>, `radius`: <9>, `tip_radius`: <9>"),
     NULL,
     "it.active = 0; it.position = 0; " EMPTY PASSES "new; do activate it; heard it.move = 1; "
     "wait 12; it.position = 100; " BOUNCES ONCE(
         "hit") "score = 0; do deactivate it; "
                "heard it.move = 2; wait 12; it.position = 0; " HELD_FOR_HALF_A_SECOND},
    {"diverter", IT("diverter", HERE ", `layer`: `trunk`, `exit`: `branch`") ", " TRUNK, NULL,
     "ball 0 130 0 -2000; until trunk.made; heard it.hit = 0; "
     "new; do activate it; wait 12; ball 0 130 0 -2000; until branch.made; " ONCE("hit")},
    {"ramp", IT("ramp", "`path`: `M0 0 V-150`, `heights`: [0, 40]"), NULL,
     FIXED "ball 0 30 0 -1800; until it.enter; heard it = 0; until it.made; " ONCE(
         "made") "ball.speed = 0..210; score = 2500; heard it.rollback = 0; "
                 "new; ball 0 30 0 -500; until it.rollback; heard it.enter = 1; heard it.made = 0; "
                 "score = 0"},
    {"platform",
     IT("platform",
        "`height`: 40, `path`: `M-80 -150 H80 V0 H-80 Z`") ", {`type`: `ramp`, `path`: `M0 150 "
                                                           "V-10`, `heights`: [0, 40], `exit`: "
                                                           "`it`, `speed`: 300}",
     NULL,
     FIXED "ball 0 180 0 -1800; until it.enter; " ONCE(
         "enter") "ball.height = 40; "
                  "new; ball 50 -30 0 300 it; until it.leave; ball.y = 0..15; wait 30; ball.height "
                  "= 0; score = 0"},
    {"slide",
     IT("slide", HERE ", `seconds`: 0.5") ", {`type`: `target`, `name`: `rider`, `at`: [<-90>, 0], "
                                          "`length`: <18>, `slide`: `it`, `shift`: [<90>, 0]}",
     NULL,
     "it.active = 0; " EMPTY "do activate it; " ONCE(
         "move") "wait 15; it.position = 45..55; wait 17; it.position = 100; " SHOOT
                 "wait 9; score = 500; do deactivate it; wait 32; it.position = "
                 "0; " HELD_FOR_HALF_A_SECOND},
    {"roto_target", IT("roto_target", HERE ", `faces`: [`a`, `b`, `c`, `d`]"), NULL,
     "it.active = 0; it.value = 0; " EMPTY BOUNCES ONCE(
         "hit") "score = 1000; "
                "new; ball 0 -70 0 600; wait 9; heard it.hit = 0; ball.y = -100..-30; "
                "new; do fire it; wait 14; it.value = 1; it.position = 25; heard it.move = 1; "
                "heard it.made = 1; "
                "do turn it 3; wait 50; it.value = 3; heard it.move = 7; heard it.made = 2; "
                "new; do activate it; wait 57; heard it.move = 9..11; heard it.made = 0; do "
                "deactivate it; wait 14; heard it.made = 1; " HELD_FOR_HALF_A_SECOND},
    {"vari_target", IT("vari_target", HERE), "`ball_save`: 0",
     FIXED "ball 0 30 0 -1300; until it.hit; " ONCE(
         "hit") "score = 1000; it.value = 3; wait 20; it.position = 41..60; heard it.made = 0; "
                "do fire it; wait 15; it.position = 0; it.value = 0; "
                "new; ball 0 30 0 -2300; until it.made; it.value = 5; trip drain; until "
                "ball_start; it.position = 0; "
                "new; do deactivate it; ball 0 30 0 -1300; until it.hit; it.value = 3; wait 20; "
                "it.position = 0; "
                "do activate it; it.active = 1; " HELD_FOR_HALF_A_SECOND},
    {"disc", IT("disc", HERE ", `rpm`: 60, `spin_up`: 0.5, `run_down`: 1"), "`ball_save`: 0",
     "it.active = 1; " EMPTY
     "new; wait 14; it.value = 45..55; wait 30; it.value = 100; it.position = 48..54; "
     "do deactivate it; heard it.move = 1; wait 30; it.value = 45..55; wait 32; it.value = 0; "
     "do activate it; do fire it; wait 32; it.value = -100; do turn it 50; wait 50; it.value = 50; "
     "trip drain; until ball_start; wait 20; it.value = 100; "
     "new; ball 0 70 0 -1200; until it.leave; " ONCE("enter") "score = 0; " HELD_FOR_HALF_A_SECOND},
    {"zone", IT("zone", "`path`: `M<-60> <-30> H<60> V<30> H<-60> Z`"), NULL,
     FIXED SHOOT "until it.enter; " ONCE("enter") "it.balls = 1; ball 40 0 0 0; wait 1; it.balls = "
                                                  "2; until it.leave; it.balls = 1; score = 0"},
    {"drain", IT("drain", "`path`: `M<-40> 0 H<40>`"), "`ball_save`: 0",
     FIXED
     "ball 0 -30 0 600; until it.drain; " ONCE("drain") "balls_in_play = 0; heard ball_end = 1"},
};

/* The manual says that a mask table has one level. */
static bool needs_layers(const Claim *claim)
{
    return strstr(claim->parts, "`ramp`") || strstr(claim->parts, "`platform`");
}

enum { COLUMN_EVENTS = 1, COLUMN_ACTIVE, COLUMN_STARTS, COLUMN_FIRING, COLUMN_POSITION };

/* One cell of the kind's row in the manual's first table. Valid until the next call. */
static const char *documented(const char *kind, int column)
{
    static char cell[200];
    char name[40];
    size_t size;
    char *page = file_read("docs/elements.md", &size);
    text_format(name, sizeof name, "`%s`", kind);
    const char *at = strstr(strstr(page, "| Type | Events"), name);
    require(at && at < strstr(strstr(page, "| Type | Events"), "\n\n"));
    for (int i = 0; i < column; i++) {
        at = strchr(at, '|') + 1;
    }
    at += strspn(at, " ");
    text_format(cell, sizeof cell, "%.*s", maxi((int)strcspn(at, "|") - 1, 0), at);
    free(page);
    return cell;
}

static bool first_claim(const char *kind, bool (*shows)(const Claim *, const char *),
                        const char *what)
{
    /* A kind's first script must have it, since that runs on every model that has the kind. */
    for (int i = 0; i < COUNT_OF(claims); i++) {
        if (strcmp(claims[i].kind, kind) == 0) {
            return shows(&claims[i], what);
        }
    }
    return false;
}

static void expect(bool condition, const char *kind, const char *what, const char *trouble)
{
    if (!condition) {
        check_fail("%s: %s %s", kind, what, trouble);
    }
}

TEST(every_event_of_every_kind_is_in_the_manual_and_has_a_case)
{
    for (int type = 0; type < ELEMENT_LAMP; type++) {
        const char *kind = element_type_name(type);
        for (int event = 0; event < ELEMENT_SIGNAL_COUNT; event++) {
            char name[40];
            text_format(name, sizeof name, "it.%s", event_name((EventType)event));
            bool raised = kinds[type]->events >> event & 1;
            bool listed = strstr(documented(kind, COLUMN_EVENTS), name + 3);
            expect(raised == listed, kind, name, "differs from the manual");
            expect(!raised || first_claim(kind, claim_hears, name), kind, name, "has no case");
        }
        expect(first_claim(kind, claim_hears, "it"), kind, "its usual event", "has no case");
    }
}

TEST(every_action_and_property_of_every_kind_is_in_the_manual_and_has_a_case)
{
    const struct {
        const char *words;
        Command command;
        int column;
    } actions[] = {{"activate it", COMMAND_ACTIVATE, COLUMN_ACTIVE},
                   {"deactivate it", COMMAND_DEACTIVATE, COLUMN_ACTIVE},
                   {"hold it", COMMAND_ACTIVATE, COLUMN_ACTIVE},
                   {"fire it", COMMAND_FIRE, COLUMN_FIRING}};
    const char *const properties[] = {"it.active", "it.balls", "it.position"};
    /* The rest belong to a timer or a creature. */
    assert_int_equal(COUNT_OF(properties), PROPERTY_ELAPSED - PROPERTY_ACTIVE);
    for (int type = 0; type < ELEMENT_LAMP; type++) {
        const char *kind = element_type_name(type);
        assert_int_equal(kinds[type]->commands & ~ALL_COMMANDS, 0);
        for (int i = 0; i < COUNT_OF(actions); i++) {
            const char *words = actions[i].words;
            bool taken = kinds[type]->commands >> actions[i].command & 1;
            bool listed = *documented(kind, actions[i].column);
            expect(taken == listed, kind, words, "differs from the manual");
            expect(!taken || first_claim(kind, claim_does, words), kind, words, "has no case");
        }
        for (int i = 0; i < COUNT_OF(properties); i++) {
            expect(first_claim(kind, claim_reads, properties[i]), kind, properties[i],
                   "has no case");
        }
    }
}

static void check_on(Model model)
{
    int untrue = 0;
    for (const Claim *claim = claims; claim < claims + COUNT_OF(claims); claim++) {
        if (model == MODEL_MASK && needs_layers(claim)) {
            assert_false(claim_loads(claim, model));
            continue;
        }
        bool starts_off = strcmp(documented(claim->kind, COLUMN_STARTS), "off") == 0;
        const char *first = strstr(claim->script, "it.active = ");
        expect(!first || (first[strlen("it.active = ")] == '0') == starts_off, claim->kind,
               "how it starts", "differs from the manual");
        Verdict verdict = claim_check(claim, model);
        untrue += verdict.untrue;
        assert_between(verdict.least_position, 0, 100);
        assert_between(verdict.most_position, 0, 100);
        expect((verdict.most_position > 0) == (*documented(claim->kind, COLUMN_POSITION) != '\0'),
               claim->kind, "it.position", "differs from the manual");
    }
    assert_int_equal(untrue, 0);
}

TEST(classic_parts_do_what_the_manual_says) { check_on(MODEL_CLASSIC); }
TEST(modern_parts_do_what_the_manual_says) { check_on(MODEL_MODERN); }
TEST(mask_parts_do_what_the_manual_says) { check_on(MODEL_MASK); }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_of_every_kind_is_in_the_manual_and_has_a_case),
        cmocka_unit_test(every_action_and_property_of_every_kind_is_in_the_manual_and_has_a_case),
        cmocka_unit_test(classic_parts_do_what_the_manual_says),
        cmocka_unit_test(modern_parts_do_what_the_manual_says),
        cmocka_unit_test(mask_parts_do_what_the_manual_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
