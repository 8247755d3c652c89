/* The rules that the editor writes, played; what it takes out with a part; and SVG's shapes. */
#include <string.h>

#include "edit/drawing.h"
#include "edit/mend.h"
#include "edit/merge.h"
#include "edit/parts.h"
#include "edit/recipes.h"
#include "edit/values.h"
#include "load/table.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/rules_rig.h"

#define ANSWERS(...) ((const char *const[MOST_QUESTIONS]){__VA_ARGS__})
#define PARTS                                                                                      \
    "{`format`: 2, `model`: `modern`, `elements`: [\n"                                             \
    "  {`type`: `cabinet`}, {`type`: `lower_playfield`},\n"                                        \
    "  {`type`: `target`, `name`: `t_#`, `at`: [100, 300], `repeat`: {`count`: 3, `step`: [30, "   \
    "0]}},\n"                                                                                      \
    "  {`type`: `lamp`, `name`: `l_#`, `at`: [200, 600], `repeat`: {`count`: 2, `step`: [30, "     \
    "0]}},\n"                                                                                      \
    "  {`type`: `lock`, `name`: `vault`, `at`: [380, 300]},\n"                                     \
    "  {`type`: `saucer`, `name`: `dish`, `at`: [300, 200]}\n]"
#define TARGET_POINTS 500

static Document *with_recipe(Document *document, const char *id, const char *const *answers)
{
    Change change = {0};
    edit_apply_recipe(document, id, answers, &change);
    Document *after = edited(document, &change);
    assert_int_equal(after->diagnostics.count, 0);
    document_close(document);
    return after;
}

static RulesRig *playing(const char *id, const char *const *answers)
{
    static OutlaneDiagnostics diagnostics;
    Document *document = with_recipe(editable_text(PARTS "}"), id, answers);
    RulesRig *rig = rules_rig_on(table_load(document->text, (size_t)document->size, &diagnostics),
                                 vec(237, 450));
    document_close(document);
    rig_launch(rig);
    return rig;
}

TEST(points_score_and_their_message_stays_text)
{
    RulesRig *rig = playing("points", ANSWERS("t_1 t_2", "1234", "A \"$1\" \\ %s ~@"));
    rig_hit(rig, "t_2 t_3");
    assert_int_equal(rig_score(rig), 1234 + TARGET_POINTS);
    assert_string_equal(rig_display_text(rig)->headline, "A \"$1\" \\ %s ~@");
    rules_rig_free(rig);
}

TEST(lamps_light_in_turn_and_pay_once)
{
    RulesRig *rig = playing("lamps", ANSWERS("t_1", "l_1 l_2", "70000"));
    rig_hit(rig, "t_1");
    assert_true(rig_lamp(rig, "l_1") == LIGHT_LIT && rig_lamp(rig, "l_2") == LIGHT_OFF);
    rig_hit(rig, "t_1 t_1");
    assert_int_equal(rig_lamp(rig, "l_2"), LIGHT_LIT);
    assert_int_equal(rig_score(rig), 70000 + 3 * TARGET_POINTS);
    rules_rig_free(rig);
}

TEST(a_bank_has_lamps_and_pays_when_all_are_hit)
{
    RulesRig *rig = playing("bank", ANSWERS("t_1 t_2 t_3", "90000", "DONE"));
    rig_hit(rig, "t_3 t_1 t_1");
    assert_int_equal(rig_lamp(rig, "t_2_lamp"), LIGHT_BLINK);
    assert_true(rig_score(rig) < 90000);
    rig_hit(rig, "t_2");
    assert_true(rig_score(rig) > 90000);
    rules_rig_free(rig);
}

TEST(two_balls_in_a_lock_or_a_saucer_start_a_multiball_with_jackpots)
{
    const char *holes[] = {"vault", "dish"};
    for (int i = 0; i < COUNT_OF(holes); i++) {
        RulesRig *rig = playing("multiball", ANSWERS(holes[i], "2", "t_1", "1000000"));
        rig_drop(rig, holes[i]);
        if (i == 0) {
            rig_launch(rig);
        }
        rig_wait(rig, 2);
        assert_int_equal(rig_value(rig, "multiball_1"), 0);
        rig_drop(rig, holes[i]);
        rig_wait(rig, 6);
        assert_int_equal(rig_value(rig, "multiball_1"), 1);
        assert_int_equal(rig_lamp(rig, "t_1_arrow"), LIGHT_FLASH);
        rig_hit(rig, "t_1");
        assert_true(rig_score(rig) > 1000000);
        rules_rig_free(rig);
    }
}

TEST(a_timed_mode_pays_only_while_it_runs)
{
    RulesRig *rig = playing("timed", ANSWERS("t_1", "3", "t_2", "100000", "RUSH"));
    rig_hit(rig, "t_2 t_1 t_2");
    rig_wait(rig, 4);
    rig_hit(rig, "t_2");
    assert_int_equal(rig_score(rig), 100000 + 4 * TARGET_POINTS);
    rules_rig_free(rig);
}

TEST(a_sound_leaves_the_score_as_it_was)
{
    RulesRig *rig = playing("sound", ANSWERS("t_1", "knocker"));
    rig_hit(rig, "t_1");
    assert_int_equal(rig_score(rig), TARGET_POINTS);
    rules_rig_free(rig);
}

TEST(recipes_can_be_added_twice_and_to_a_table_with_rules)
{
    Document *document = editable_starter();
    for (int i = 0; i < 2; i++) {
        document = with_recipe(document, "multiball", ANSWERS("scoop", "3", "left_ramp", "5"));
        document = with_recipe(document, "goal", ANSWERS("left_ramp spinner", "1", "Up"));
    }
    assert_non_null(strstr(
        document->text,
        "\"goal_2\": {\"title\": \"Up\", \"text\": \"Hit left ramp or spinner, once in a game.\""));
    assert_null(strstr(document->text, "left_ramp_lamp"));
    document_close(document);
}

TEST(a_wrong_answer_is_refused_in_words)
{
    static const struct {
        const char *id, *answers[MOST_QUESTIONS], *words;
    } cases[] = {
        {"points", {"", "1"}, "at least 1"},
        {"points", {"l_1", "1"}, "will not do"},
        {"points", {"t_1\",\"x", "1"}, "will not do"},
        {"points", {"t_1", "1; extra_ball"}, "whole number"},
        {"points", {"t_1", "1", "A; extra_ball"}, "cannot hold"},
        {"goal", {"t_1", "1", "A title that is far too long"}, "room for only"},
        {"multiball", {"t_1", "2", "t_2", "1"}, "will not do"},
        {"sound", {"t_1", "nothing_like_it"}, "cannot be added"},
        {"pudding", {0}, "no such"},
    };
    Document *document = editable_text(PARTS "}");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Change change = {0};
        edit_apply_recipe(document, cases[i].id, cases[i].answers, &change);
        assert_refused(&change, cases[i].words);
    }
    document_close(document);
}

TEST(merging_lengthens_a_list_that_has_no_brackets)
{
    Document *document = editable_text(PARTS ", `art`: {`floor`: {`circle`: 1}}}");
    Change change = {0};
    edit_merge(document, "{\"art\": {\"floor\": [ {\"circle\": 2}]}}", &change);
    assert_edited_text(document, &change,
                       PARTS ", `art`: {`floor`: [{`circle`: 1}, {`circle`: 2}]}}");
    document_close(document);
}

static Document *mended(Document *document)
{
    while (!document->table) {
        Change change = {0};
        edit_mend(document, &change);
        Document *next = edited(document, &change);
        assert_true(next->size < document->size);
        document_close(document);
        document = next;
    }
    return document;
}

TEST(mending_takes_out_no_more_than_it_must)
{
    Document *document =
        mended(editable_text(PARTS ", `rules`: {`sets`: {`all`: `gone t_1 t_2`}, `always`: [\n"
                                   "{`on`: `t_1 gone`, `do`: `score 1; fire gone; score 2`},\n"
                                   "{`on`: `gone`, `do`: `score 3`},\n"
                                   "{`shoot`: `all`, `activate`: `gone`}]}}"));
    assert_string_equal(strstr(document->text, "\"rules\""),
                        "\"rules\": {\"sets\": {\"all\": \"t_1 t_2\"}, \"always\": [\n"
                        "{\"on\": \"t_1\", \"do\": \"score 1; score 2\"},\n"
                        "{\"shoot\": \"all\"}]}}");
    document_close(document);
}

TEST(the_starter_loads_again_without_any_of_its_named_parts)
{
    const char *names[] = {"left_ramp", "left_drop", "lane_1",
                           "left_loop", "wave_1",    "shoot_again"};
    Document *starter = editable_starter();
    for (int i = 0; i < COUNT_OF(names); i++) {
        Change change = {0};
        edit_remove(starter, ONLY(part_called(starter, names[i])), &change);
        Document *after = mended(edited(starter, &change));
        assert_non_null(strstr(after->text, "\"sunset\": {"));
        document_close(after);
    }
    document_close(starter);
}

TEST(shapes_become_art_or_walls)
{
    const char *shapes =
        "[{\"stroke-width\": 3, \"d\": \"M90 90 L150 120\", \"stroke\": {\"line\": "
        "[0, 0, 9, 9], \"stop-colors\": [\"#fff\", \"#000\"]}}, {\"characters\": "
        "\"start\", \"text-anchor\": \"start\"}]";
    const char *written[] = {
        "{\"path\": \"M90 90 L150 120\", \"stroke\": {\"linear\": [0, 0, 9, 9], \"colours\": "
        "[\"#fff\", \"#000\"]}, \"width\": 3},\n      {\"text\": \"start\", \"align\": \"left\"}",
        "[300, 200]},\n  {\"type\": \"wall\", \"path\": \"M90 90 L150 120\", \"width\": 3}\n]"};
    Document *document = editable_text(PARTS "}");
    for (int as_walls = 0; as_walls < 2; as_walls++) {
        Change change = {0};
        edit_add_drawing(document, shapes, as_walls, &change);
        Document *after = edited(document, &change);
        assert_non_null(strstr(after->text, written[as_walls]));
        document_close(after);
    }
    document_close(document);
}

TEST(a_look_of_one_word_becomes_an_object_when_it_gains_a_key)
{
    Document *document =
        editable_text("{`elements`: [{`type`: `post`, `at`: [1, 1], `look`: `brass`}]}");
    Change change = {0};
    edit_set(document, &(ValuePath){{{"elements"}, {NULL, 0}, {"look"}, {"trim"}}, 4}, "1",
             &change);
    assert_edited_text(
        document, &change,
        "{`elements`: [{`type`: `post`, `at`: [1, 1], `look`: {`finish`: `brass`, `trim`: 1}}]}");
    document_close(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_score_and_their_message_stays_text),
        cmocka_unit_test(lamps_light_in_turn_and_pay_once),
        cmocka_unit_test(a_bank_has_lamps_and_pays_when_all_are_hit),
        cmocka_unit_test(two_balls_in_a_lock_or_a_saucer_start_a_multiball_with_jackpots),
        cmocka_unit_test(a_timed_mode_pays_only_while_it_runs),
        cmocka_unit_test(a_sound_leaves_the_score_as_it_was),
        cmocka_unit_test(recipes_can_be_added_twice_and_to_a_table_with_rules),
        cmocka_unit_test(a_wrong_answer_is_refused_in_words),
        cmocka_unit_test(merging_lengthens_a_list_that_has_no_brackets),
        cmocka_unit_test(mending_takes_out_no_more_than_it_must),
        cmocka_unit_test(the_starter_loads_again_without_any_of_its_named_parts),
        cmocka_unit_test(shapes_become_art_or_walls),
        cmocka_unit_test(a_look_of_one_word_becomes_an_object_when_it_gains_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
