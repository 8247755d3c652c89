/* Renaming a part changes every use of its name, and nothing about the game. */
#include <string.h>

#include "edit/motion.h"
#include "edit/parts.h"
#include "edit/values.h"
#include "game/machine.h"
#include "outlane.h"
#include "support/check.h"
#include "support/editing.h"

/* About this many parts of each table are renamed. Define it as 9999 to take them all. */
#ifndef SAMPLES
#define SAMPLES 2
#endif
#define GAME_FRAMES (20 * FRAMES_PER_SECOND)

/* Plunges and flips in a rhythm. */
static void play(const Table *table, Machine *machine)
{
    OutlanePlayOptions options = outlane_default_options().play;
    Events events = {0};
    machine_init(machine, table);
    machine_start(machine, table, 1, &events);
    for (int frame = 0; frame < GAME_FRAMES; frame++) {
        int buttons =
            (frame % 120 < 60 ? OUTLANE_B : 0) | (frame % 40 < 12 ? OUTLANE_L | OUTLANE_R : 0);
        events.count = 0;
        machine_step(machine, table, &options, (OutlanePad){.buttons = (uint16_t)buttons},
                     (OutlaneSensor){0}, MOTION_ALL, &events);
    }
}

TEST(a_renamed_table_plays_the_same_game)
{
    static Machine before;
    static Machine after;
    for (int table = 0; table < editable_table_count(); table++) {
        Document *document = editable_table(table);
        const Table *loaded = document->table;
        play(loaded, &before);
        assert_true(before.game.scores[0] > 0);
        for (int slot = loaded->devices.count - 1; slot >= 0;
             slot -= loaded->devices.count / SAMPLES + 1) {
            int part = loaded->devices.items[slot];
            const char *old = member_text(document_entry(document, part)->node, "name");
            if (!*old) {
                continue;
            }
            Change change = {0};
            edit_rename(document, part, change_format(&change, "my_%s", old), &change);
            Document *renamed = edited(document, &change);
            assert_no_errors(renamed);
            assert_string_equal(document_part(renamed, part)->name + strlen("my_"),
                                document_part(document, part)->name);
            play(renamed->table, &after);
            assert_memory_equal(&before, &after, sizeof before);
            document_close(renamed);
        }
        document_close(document);
    }
}

/* Renames a part, and checks that the text then holds each of the pieces, which end with NULL. */
static void assert_renamed(const Document *document, const char *old, const char *name,
                           const char *const *pieces)
{
    Change change = {0};
    edit_rename(document, part_called(document, old), name, &change);
    Document *renamed = edited(document, &change);
    assert_no_errors(renamed);
    for (; *pieces; pieces++) {
        if (!strstr(renamed->text, *pieces)) {
            check_fail("no %s in %s", *pieces, renamed->text);
        }
    }
    document_close(renamed);
}

#define PIECES(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(a_shot_and_its_lamp_follow_but_messages_and_longer_names_do_not)
{
    Document *document = editable_starter();
    assert_renamed(document, "scoop", "Cave",
                   PIECES("\"type\": \"scoop\", \"name\": \"cave\"", "\"cave\": {}", "cave_arrow",
                          "\"shoot\": \"cave\"", "SHOOT THE SCOOP", "scoop_lit = 0"));
    document_close(document);
}

TEST(a_mirrored_name_changes_on_both_sides)
{
    Document *document = editable_starter();
    assert_renamed(document, "right_ramp", "left_hill",
                   PIECES("left_orbit left_hill right_hill right_orbit", "left_hill_arrow"));
    document_close(document);
}

TEST(a_wildcard_follows_its_repeat_and_leaves_the_lamps)
{
    Document *document = editable_starter();
    assert_renamed(document, "lane_2", "top_#",
                   PIECES("\"of\": \"top_*\", \"lamps\": \"lane_lamp_*\""));
    document_close(document);
}

static Document *table_with_targets(void)
{
    return editable_text(
        "{`format`: 2, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`},\n"
        "{`type`: `target`, `name`: `red_a`, `at`: [100, 300]},\n"
        "{`type`: `target`, `name`: `red_b`, `at`: [200, 300]},\n"
        "{`type`: `target`, `name`: `blue`, `at`: [300, 300]},\n"
        "{`type`: `lamp`, `name`: `blue_arrow`, `at`: [300, 340]}],\n"
        "`rules`: {`shots`: {`blue`: {}}, `variables`: {`red_x`: 2},\n"
        "`always`: [{`on`: `red_*.hit`, `do`: `score 5*red_x; say RED_A RED_*`}]}}");
}

TEST(a_wildcard_that_would_gain_or_lose_a_part_is_spelt_out)
{
    Document *document = table_with_targets();
    assert_renamed(document, "red_a", "green",
                   PIECES("\"green.hit red_b.hit\"", "score 5*red_x; say RED_A RED_*"));
    assert_renamed(document, "blue", "red_c", PIECES("\"red_a.hit red_b.hit\""));
    document_close(document);
}

TEST(a_name_that_cannot_work_is_refused_with_the_reason)
{
    static const char *const cases[][3] = {
        {"red_a", "red_b", "already on line"}, {"red_a", "two words", "only letters"},
        {"red_a", "red_#", "needs a repeat"},  {"left_flipper", "bat", "lower playfield"},
        {"blue_arrow", "sign", "its lamp"},
    };
    Document *document = table_with_targets();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Change change = {0};
        edit_rename(document, part_called(document, cases[i][0]), cases[i][1], &change);
        assert_refused(&change, cases[i][2]);
    }
    document_close(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_renamed_table_plays_the_same_game),
        cmocka_unit_test(a_shot_and_its_lamp_follow_but_messages_and_longer_names_do_not),
        cmocka_unit_test(a_mirrored_name_changes_on_both_sides),
        cmocka_unit_test(a_wildcard_follows_its_repeat_and_leaves_the_lamps),
        cmocka_unit_test(a_wildcard_that_would_gain_or_lose_a_part_is_spelt_out),
        cmocka_unit_test(a_name_that_cannot_work_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
