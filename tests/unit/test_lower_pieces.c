/* A lower playfield's pieces can be changed one by one, and a table can have several of them. */
#include "base/text.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/rig.h"
#include "table/state_names.h"

#define WITH(keys)                                                                                 \
    "{`format`:2,`model`:`modern`,`elements`:[{`type`:`cabinet`},{`type`:`lower_playfield`,"       \
    "`kickback`:true,`centre_post`:true" keys "}]}"

static const Element *part(const Table *table, const char *name)
{
    return &table->elements.items[table_element(table, name)];
}

TEST(changing_no_piece_gives_the_very_same_table)
{
    Table *usual = table_from_text(WITH(""));
    Table *split = table_from_text(WITH(",`pieces`:{`flipper`:{},`left_guide`:true}"));
    assert_int_equal(split->elements.count, usual->elements.count);
    assert_true(split->names->play_hash == usual->names->play_hash);
    assert_true(split->names->layout == usual->names->layout);
    table_free(usual);
    table_free(split);
}

TEST(each_piece_can_be_left_out_on_either_side_or_both)
{
    static const char *const paired[] = {"flipper", "sling", "inlane",   "outlane",
                                         "guide",   "post",  "shoulder", "funnel"};
    static const char *const sides[] = {"", "left_", "right_"};
    Table *usual = table_from_text(WITH(""));
    for (int i = 0; i < 3 * COUNT_OF(paired); i++) {
        char json[400];
        text_format(json, sizeof json, WITH(",`pieces`:{`%s%s`:false}"), sides[i % 3],
                    paired[i / 3]);
        Table *table = table_from_text(json);
        assert_int_equal(usual->elements.count - table->elements.count, i % 3 ? 1 : 2);
        float balance = 0;
        for (int n = 0; n < usual->elements.count; n++) {
            balance += usual->elements.items[n].at.x - usual->mirror_x;
            balance -=
                n < table->elements.count ? table->elements.items[n].at.x - usual->mirror_x : 0;
        }
        assert_int_equal((balance > 1) - (balance < -1), i % 3 == 0 ? 0 : i % 3 == 1 ? -1 : 1);
        table_free(table);
    }
    Table *bare =
        table_from_text(WITH(",`pieces`:{`apron`:false,`kickback`:false,`centre_post`:false}"));
    assert_int_equal(usual->elements.count - bare->elements.count, 3);
    table_free(bare);
    table_free(usual);
}

TEST(a_sides_own_keys_go_over_those_for_both_and_are_mirrored)
{
    Table *usual = table_from_text(WITH(""));
    Table *table = table_from_text(
        WITH(",`pieces`:{`flipper`:{`strength`:1.2,`length`:55},`right_flipper`:{`strength`:0.8,"
             "`offset`:[3,-5]},`right_post`:{`type`:`popup`,`name`:`right_saver`}}"));
    assert_near(part(table, "left_flipper")->bat.strength, 1.2f, 0);
    assert_near(part(table, "right_flipper")->bat.strength, 0.8f, 0);
    assert_near(part(table, "right_flipper")->length, 55, 0);
    assert_int_equal(part(table, "right_flipper")->bat.side, SIDE_RIGHT);
    Vec2 moved = vec_sub(part(table, "right_flipper")->at, part(usual, "right_flipper")->at);
    assert_near(vec_distance(moved, vec(-3, -5)), 0, 0.001f);
    assert_int_equal(part(table, "right_saver")->type, ELEMENT_POPUP);
    assert_true(part(table, "right_saver")->at.x > table->mirror_x);
    table_free(usual);
    table_free(table);
}

TEST(a_second_one_stands_elsewhere_and_traps_an_inlane_ball_as_the_first_does)
{
    Rig rig;
    rig_open_format(&rig, 2, "`model`:`modern`,`size`:[1100,900],`centre`:237",
                    "{`type`:`plunger`,`at`:[2,20]},{`type`:`lower_playfield`,`y`:780},"
                    "{`type`:`lower_playfield`,`prefix`:`room_`,`x`:800,`y`:400,`span`:457,"
                    "`zipper`:12,`pieces`:{`apron`:false}}");
    assert_near(rig_element(&rig, "room_right_flipper")->at.x, 883, 0.001f);
    assert_true(rig_element(&rig, "room_right_flipper")->mount.shift.x < 0);
    const Ball *first = rig_place(&rig, rig_element(&rig, "right_inlane")->at, vec(0, 0));
    const Ball *second = rig_place(&rig, rig_element(&rig, "room_right_inlane")->at, vec(0, 0));
    rig_run(&rig, 300, PRESS_RIGHT);
    assert_near(vec_distance(vec_sub(second->at, first->at), vec(563, -380)), 0, 0.5f);
    assert_true(physics_ball_cradled(&rig.physics, rig.table, 1));
    rig_run(&rig, 200, 0);
    assert_int_equal(rig_count(&rig, "drain", EVENT_DRAIN), 1);
    assert_int_equal(rig_count(&rig, "room_drain", EVENT_DRAIN), 1);
    rig_close(&rig);
}

TEST(mistakes_in_pieces_are_explained)
{
    assert_refused(WITH(",`pieces`:{`left_slng`:false}"), "left_sling");
    assert_refused(WITH(",`pieces`:{`left_apron`:false}"), "unknown piece");
    assert_refused(WITH(",`pieces`:{`sling`:3}"), "false, or an object");
    assert_refused(WITH(",`pieces`:{`sling`:{`strenth`:1}}"), "strength");
    assert_refused(WITH(",`pieces`:[]"), "an object of named pieces");
    assert_refused(WITH(",`pieces`:{`drain`:false}"), "expected a drain");
    assert_refused(WITH(",`prefix`:`a b`"), "letters");
    assert_refused(WITH(",`zipper`:26"), "a gap of less than");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_no_piece_gives_the_very_same_table),
        cmocka_unit_test(each_piece_can_be_left_out_on_either_side_or_both),
        cmocka_unit_test(a_sides_own_keys_go_over_those_for_both_and_are_mirrored),
        cmocka_unit_test(a_second_one_stands_elsewhere_and_traps_an_inlane_ball_as_the_first_does),
        cmocka_unit_test(mistakes_in_pieces_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
