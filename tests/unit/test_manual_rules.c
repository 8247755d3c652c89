/* The rules' own objects, and the game, do what docs/rules.md says. An event, action or value that
 * the loader accepts, or that the manual lists, fails here until a script below has it. */
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/tables.h"
#include "table/rules.h"

#define ASSIGNS                                                                                    \
    "new; do it = 2; it = 2; do it -= 1; it = 1; do it += 1; it = 2; do reset it; it = 0; "
#define COLLECTS                                                                                   \
    "it.left = 3; trip a; it = 1; it.left = 2; heard it.step = 1; do advance it; it = 2; "         \
    "heard it.done = 0; trip c; heard it.step = 3; heard it.done = 1; heard it = 1; it = 0; "      \
    "trip a; do reset it; it = 0; "
#define CLOCK                                                                                      \
    "it = 0; do start it; it = 1; heard it.start = 1; it.left = 4; it.value = 5000; skip 60; "     \
    "heard it.tick = 1; it.left = 3; it.value = 4000; it.elapsed = 1000; do pause it; skip 120; "  \
    "it = 1; it.left = "                                                                           \
    "3; "                                                                                          \
    "do resume it; skip 60; it.left = 2; do extend it 1.5; it.left = 4; skip 209; "                \
    "heard it.timeout = 0; skip 1; heard it.timeout = 1; heard it.stop = 1; it = 0; "              \
    "it.value = 1000; heard it = 1; "                                                              \
    "new; do start it; wait 90; it.left = 4; skip 120; do stop it; heard it.stop = 1; "            \
    "heard it.timeout = 0; skip 60; it.value = 3000; it.left = 2; "
#define HURRY_UP "`seconds`: 4, `from`: 5000, `to`: 1000"

/* In the order of ObjectKind. */
static const Claim objects[] = {
    {"variable", NULL, "`variables`: {`it`: {`most`: 9}}",
     ASSIGNS "do it = 10; it = 9; do it -= 20; it = 0"},
    {"formula", NULL, "`formulas`: {`it`: `2 * n`}", "do n = 4; it = 8"},
    {"list", NULL, "`lists`: {`it`: `a b`}", "trip a; trip b; trip c; heard it = 2"},
    {"event", NULL, "`events`: {`it`: ``}", "do raise it; heard it = 1; heard it.done = 1"},
    {"shot", NULL,
     "`shots`: {`it`: {`on`: `a`, `states`: [`off`, `lit`, `flash`]}, `other`: {`on`: `b`, "
     "`states`: [`off`, `lit`]}, "
     "`plain`: {`through`: `b c`}}",
     "trip a; heard it = 1; heard it.made = 1; it = 1; heard it.done = 0; do advance it; it = 2; "
     "heard it.done = 1; heard it.made = 1; trip a; it = 2; " ASSIGNS
     "trip a; do rotate_right it other; it = 0; other = 1; do rotate_left it other; it = 1; "
     "new; trip b; skip 100; trip c; plain = 1; trip b; skip 130; trip c; plain = 1"},
    {"counter", NULL, "`counters`: {`it`: {`on`: `a c`, `to`: 3}}", COLLECTS ASSIGNS},
    {"set", NULL, "`sets`: {`it`: `a b c`}",
     COLLECTS "trip c; trip c; it = 1; made(it, 2) = 1; do rotate_left it; made(it, 1) = 1; "
              "do rotate_right it; do rotate_right it; made(it, 0) = 1; it = 1"},
    {"sequence", NULL, "`sequences`: {`it`: `a b c`}", COLLECTS "trip b; it = 0"},
    {"timer", NULL, "`timers`: {`it`: {" HURRY_UP "}}",
     CLOCK "do start it; skip 120; do start it; it.left = 4"},
    {"award", NULL, "`awards`: {`it`: [`n += 1`, `n += 100`]}",
     "do draw it; do draw it; n = 101; new; do draw it; do reset it; do draw it; do reset it; "
     "do draw it; do reset it; do draw it; do reset it; do draw it; do reset it; do draw it; "
     "n % 100 + n / 100 = 6; n == 303 = 0"},
    {"mode", NULL, "`modes`: {`it`: {" HURRY_UP ", `rules`: {`on`: `a`, `do`: `score 70`}}}",
     CLOCK
     "trip a; do start it; trip a; do score 5; it.points = 70; skip 120; do start it; it.left = 2"},
    {"record", NULL, "`records`: {`it`: {`on`: `a`}}",
     "trip a; it = 1; do it += 5; it = 6; do it += -2; it = 6"},
    {"collection", NULL, "`collections`: {`it`: {`title`: `It`, `of`: {`x`: `X`, `y`: `Y`}}}",
     "it.left = 2; do collect it y; it = 1; made(it, it.y) = 1; do collect it y; heard it.step = "
     "1; "
     "heard it.done = 0; do collect it 0; it.left = 0; heard it.done = 1; heard it = 1"},
};

#define NO_SAVE "`ball_save`: 0"
#define TARGET "{`type`: `target`, `name`: `it`, `at`: [0, 0]}"
#define IN_PLAY "ball 0 0 0 0; "
#define NUDGE "pad U; wait 9; pad -; wait 9; "
#define SAYS_ON(event)                                                                             \
    NO_SAVE ", `modes`: {`m`: {`auto_start`: true, `rules`: {`on`: `" event "`, `do`: `say "       \
            "BYE`}}}"

static const Claim game[] = {
    {"turns", NULL, NO_SAVE,
     "heard game_start = 1; heard ball_start = 1; ball = 1; player = 1; players = 1; trip drain; "
     "heard ball_end = 1; until ball_start; ball = 2; heard game_start = 1; do extra_ball; "
     "extra_balls = 1; trip drain; until ball_start; ball = 2; extra_balls = 0"},
    {"a plunge", NULL, NULL,
     "at_plunger = 1; pad B; wait 70; pad -; wait 5; heard launch = 0; until launch; at_plunger = "
     "0"},
    {"switches", TARGET, NULL,
     "trip a; heard switch = 0; trip it; heard switch = 1; switches = 1; heard launch = 1"},
    {"buttons", NULL, NULL,
     "pad L; wait 3; heard left_button = 1; left_button = 1; right_button = 0; pad R; wait 3; "
     "heard right_button = 1; left_button = 0; right_button = 1"},
    {"tilt", NULL, NULL,
     NUDGE "heard nudge = 1; heard tilt_warning = 0; " NUDGE NUDGE NUDGE NUDGE NUDGE NUDGE NUDGE
         NUDGE NUDGE NUDGE NUDGE "heard tilt_warning = 1..2; heard tilt = 1; shows = TILT"},
    {"ball save", NULL, NO_SAVE,
     "do ball_save 3; ball_save = 3; skip 240; ball_save = 0; trip drain; heard ball_saved = 1; "
     "balls_in_play = 1; trip drain; heard ball_end = 1; "
     "new; do ball_save 3; skip 301; trip drain; heard ball_saved = 0"},
    {"multiball", NULL, NO_SAVE,
     IN_PLAY "multiball = 0; do multiball 3; balls_in_play = 3; multiball = 1; "
             "heard multiball_start = 1; do add_ball; balls_in_play = 4; trip drain; trip drain; "
             "heard multiball_end = 0; trip drain; heard multiball_end = 1; multiball = 0"},
    {"scoring", NULL, NO_SAVE,
     "scoring = 1; do score 5k; score = 5000; do scoring = 3; do score 10; points = 30; "
     "score = 5030; multiplier = 1; do multiplier = 200; multiplier = 99; do bonus += 100; "
     "bonus = 100; trip drain; until ball_start; score = 14930; bonus = 0; scoring = 1"},
    {"waits", NULL, NO_SAVE,
     "do wait 1.5 & n = 1; wait 89; n = 0; wait 1; n = 1; do wait 1 & n = 2; trip drain; "
     "wait 90; n = 1"},
    {"messages", NULL, NULL,
     "do say ONE {1000} | TWO; shows = ONE 1,000; wait 119; shows = ONE 1,000; wait 1; shows = -; "
     "do say A; do say B; wait 53; shows = A; wait 2; shows = B; do announce C; shows = C; wait "
     "179; "
     "shows = C; wait 1; shows = -; do animate burst; shows = *"},
    {"a celebration", NULL, NULL, "do celebrate medium WON | {score}; shows = WON"},
    {"lights and sounds", NULL, NULL,
     "lamp = 0; do pulse lamp; wait 1; lamp = 200..255; wait 60; lamp = 0; do show flash_all; wait "
     "1; "
     "lamp = 200..255; wait 300; lamp = 0; do sound knocker; sounds = 1"},
    {"the action button", NULL, NULL,
     "pad B; wait 70; pad -; wait 2; pad B; wait 2; pad -; until launch; heard action_button = 0; "
     "pad B; wait 1; "
     "heard action_button = 1; action_button = 1; wait 9; heard action_button = 1; pad -; wait 1; "
     "action_button = 0"},
    {"specials", NULL, NULL,
     "do special; heard special = 1; shows = SPECIAL; do special; extra_balls = 2; score = 0; do "
     "special; "
     "extra_balls = 2; score = 5000; specials = 3"},
    {"endings", "{`type`: `saucer`, `name`: `it`, `at`: [0, 0], `active`: true}", "`match`: false",
     IN_PLAY
     "wait 9; do add_ball; do swallow it; balls_in_play = 1; heard ball_end = 0; do end_ball; "
     "heard ball_end = 1; heard ball_saved = 0; until ball_start; ball = 2; do extra_ball; do "
     "end_game; "
     "wait 300; heard ball_start = 2"},
    {"a match of 80, which seed 1 draws", NULL, NULL,
     "do score 80 & end_game; until match_won; heard match_won = 1; heard match_lost = 0"},
    {"a match that is lost", NULL, NULL,
     "do score 70 & end_game; until match_lost; heard match_lost = 1; heard match_won = "
     "0"},
    {"the beat, at 116 a minute", NULL, NULL,
     "until beat; beat = 1; beat_phase = 0..3; off_beat = 0..17; on_beat = 1; wait 15; beat_phase "
     "= 48..52; "
     "off_beat = 242..259; on_beat = 0; wait 11; on_beat = 1; heard beat = 1"},
    {"a drain's message", NULL, SAYS_ON("drain"),
     "do say OLD; trip drain; shows = BYE; wait 110; shows = BYE; wait 11; shows = -"},
    {"a last message, with a bonus", NULL, SAYS_ON("ball_end"),
     "do bonus = 100; trip drain; wait 50; shows = BYE; wait 5; shows = TOTAL BONUS"},
    {"a mode's message as its ball ends", NULL, SAYS_ON("stop"), "trip drain; wait 1; shows = -"},
};

static void check_all(const Claim *claims, int count)
{
    int untrue = 0;
    /* These do not depend on the physics, so the models take turns. */
    for (int i = 0; i < count; i++) {
        untrue += claim_check(&claims[i], i % 2 ? MODEL_MODERN : MODEL_CLASSIC).untrue;
    }
    assert_int_equal(untrue, 0);
}

TEST(each_kind_of_object_does_what_the_manual_says) { check_all(objects, COUNT_OF(objects)); }
TEST(the_game_does_what_the_manual_says) { check_all(game, COUNT_OF(game)); }

/* If the loader takes the statement on this kind of object, its script must have those words. */
static void expect_case(const Claim *object, const char *statement, bool has_case)
{
    Claim probe = {object->kind, NULL, object->rules, statement};
    if (!has_case && claim_loads(&probe, MODEL_CLASSIC)) {
        check_fail("a %s takes \"%s\", which has no case", object->kind, statement);
    }
}

TEST(all_that_each_kind_of_object_takes_has_a_case)
{
    const char *const events[] = {"",       ".done", ".step",    ".made",
                                  ".start", ".stop", ".timeout", ".tick"};
    const char *const properties[] = {"", ".left", ".value", ".points"};
    const char *const actions[][2] = {
        {"it =", " 1"},   {"it +=", " 1"},    {"it -=", " 1"},        {"start it", ""},
        {"stop it", ""},  {"pause it", ""},   {"resume it", ""},      {"extend it", " 1"},
        {"reset it", ""}, {"advance it", ""}, {"rotate_left it", ""}, {"rotate_right it", ""},
        {"raise it", ""}, {"draw it", ""}};
    assert_int_equal(COUNT_OF(objects), OBJECT_KIND_COUNT);
    assert_int_equal(COUNT_OF(events), 1 + OBJECT_SIGNAL_COUNT);
    assert_int_equal(COUNT_OF(properties), PROPERTY_ACTIVE);
    /* Every verb between these two takes an object, except `score`. */
    assert_int_equal(COUNT_OF(actions), VERB_SAY - VERB_SET - 1);
    char words[40];
    char statement[80];
    for (const Claim *object = objects; object < objects + COUNT_OF(objects); object++) {
        for (int i = 0; i < COUNT_OF(events); i++) {
            text_format(words, sizeof words, "it%s", events[i]);
            text_format(statement, sizeof statement, "until %s", words);
            expect_case(object, statement, claim_hears(object, words));
        }
        for (int i = 0; i < COUNT_OF(properties); i++) {
            text_format(words, sizeof words, "it%s", properties[i]);
            text_format(statement, sizeof statement, "%s = 0", words);
            expect_case(object, statement, claim_reads(object, words));
        }
        for (int i = 0; i < COUNT_OF(actions); i++) {
            text_format(statement, sizeof statement, "do %s%s", actions[i][0], actions[i][1]);
            expect_case(object, statement, claim_does(object, actions[i][0]));
        }
    }
}

/* Counts the names in backticks in the first column of the manual's table with this heading, and
   fails unless each has a case among the game's, or is one of `elsewhere`. */
static int count_cases(const char *heading, bool (*shows)(const Claim *, const char *),
                       const char *elsewhere)
{
    size_t size;
    char *page = file_read("docs/rules.md", &size);
    const char *row = strstr(page, heading);
    require(row);
    int count = 0;
    for (; *row == '|'; row = strchr(row, '\n') + 1) {
        const char *end = strchr(row + 1, '|');
        for (const char *at = strchr(row, '`'); at && at < end;
             at = strchr(strchr(at + 1, '`') + 1, '`')) {
            char name[40];
            text_format(name, sizeof name, " %.*s ", (int)strcspn(at + 1, "` "), at + 1);
            bool found = strstr(elsewhere, name);
            name[strlen(name) - 1] = '\0';
            for (int i = 0; i < COUNT_OF(game); i++) {
                found = found || shows(&game[i], name + 1);
            }
            if (!found) {
                check_fail("%s has no case", name + 1);
            }
            count++;
        }
    }
    free(page);
    return count;
}

TEST(all_of_the_games_own_events_actions_and_values_are_in_the_manual_and_have_a_case)
{
    const char *on_objects_and_parts =
        " NAME += -= start stop pause resume extend advance reset rotate_left "
        "rotate_right raise draw activate deactivate fire hold turn collect "
        /* These need an "effects" or a "species" section, and have tests of their own. */
        "mood play morph CREATURE.health ";
    assert_int_equal(count_cases("| The game's own | When", claim_hears, ""), BUILTIN_SIGNAL_COUNT);
    assert_int_equal(count_cases("| Action | Effect", claim_does, on_objects_and_parts),
                     VERB_COUNT - VERB_SET);
    assert_int_equal(count_cases("| Name | Value", claim_reads, ""), GAME_VALUE_COUNT);
    assert_int_equal(count_cases("| Variable | |", claim_reads, ""), BUILTIN_VARIABLE_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_object_does_what_the_manual_says),
        cmocka_unit_test(the_game_does_what_the_manual_says),
        cmocka_unit_test(all_that_each_kind_of_object_takes_has_a_case),
        cmocka_unit_test(
            all_of_the_games_own_events_actions_and_values_are_in_the_manual_and_have_a_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
