/* Dragging the floor's art. */
#include "edit/floor_art.h"
#include "support/check.h"
#include "support/editing.h"

#define FLOOR(items)                                                                               \
    "{`format`: 2, `model`: `modern`, `art`: {`floor`: [" items "]},"                              \
    "`elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}]}"
/* Bounds are found in pixels of about this size. */
#define TOLERANCE 1.5

static Vec2 middle_of(Box box) { return vec_lerp(box.min, box.max, 0.5f); }

TEST(art_is_scaled_and_turned_about_its_middle_and_then_moved)
{
    Document *document = editable_text(
        FLOOR("{`rect`: [100, 200, 80, 30]}, {`text`: `TILT`, `at`: [200, 300], `size`: 30},"
              "{`group`: [\n{`circle`: [40, 10], `at`: [90, 90]},\n]},"
              "{`rect`: [0, 0, 40, 10], `at`: [300, 400], `turn`: -90, `scale`: [-1, 2]}"));
    assert_int_equal(floor_art_count(document), 4);
    for (int i = 0; i < floor_art_count(document); i++) {
        Change change = {0};
        edit_place_art(document, i, (ArtMotion){{30, -20}, 90, 1.5f}, &change);
        Document *placed = edited(document, &change);
        assert_no_errors(placed);
        Box before = floor_art_bounds(document, i);
        Box after = floor_art_bounds(placed, i);
        assert_near(vec_distance(vec_add(middle_of(before), vec(30, -20)), middle_of(after)), 0,
                    TOLERANCE);
        assert_near(after.max.y - after.min.y, 1.5f * (before.max.x - before.min.x), TOLERANCE);
        document_close(placed);
    }
    document_close(document);
}

TEST(a_move_changes_only_the_place)
{
    Document *document = editable_text(FLOOR("{`circle`: 9, `at`: [200, 300], `scale`: 2.0}"));
    Change change = {0};
    edit_place_art(document, 0, (ArtMotion){{0, 12.5f}, 0, 1}, &change);
    assert_edited_text(document, &change, FLOOR("{`circle`: 9, `at`: [200, 312.5], `scale`: 2.0}"));
    document_close(document);
}

TEST(art_that_would_not_move_as_one_is_refused)
{
    Document *document =
        editable_text(FLOOR("{`circle`: 9, `mirror`: true}, {`circle`: 9, `clip`: [0, 0, 5, 5]},"
                            "{`circle`: 9, `repeat`: {`count`: 3, `around`: [50, 50]}}"));
    assert_int_equal(floor_art_count(document), 3);
    for (int i = -1; i <= floor_art_count(document); i++) {
        Change change = {0};
        edit_place_art(document, i, (ArtMotion){{1, 1}, 0, 1}, &change);
        assert_refused(&change, "only by its settings");
    }
    document_close(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(art_is_scaled_and_turned_about_its_middle_and_then_moved),
        cmocka_unit_test(a_move_changes_only_the_place),
        cmocka_unit_test(art_that_would_not_move_as_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
