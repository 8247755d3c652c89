/* Properties of the editor's operations on parts, over every shipped table. */
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "edit/aim.h"
#include "edit/handles.h"
#include "edit/joined.h"
#include "edit/motion.h"
#include "edit/outline.h"
#include "edit/parts.h"
#include "edit/values.h"
#include "support/check.h"
#include "support/editing.h"
#include "table/rooms.h"

/* Each property takes about this many parts of a table. Define it as 9999 to take them all. */
#ifndef SAMPLES
#define SAMPLES 2
#endif
/* Turned points are written in hundredths, and a repeat adds up the rounding of its step. */
#define TOLERANCE 0.15

typedef void Property(const Document *document, int part);

static void check_on_written_parts(Property *property)
{
    for (int table = 0; table < editable_table_count(); table++) {
        Document *document = editable_table(table);
        int count = document->layout.part_count;
        for (int part = count - 1; part >= 0; part -= count / SAMPLES + 1) {
            if (!entry_is_assembly(document, document_entry(document, part))) {
                property(document, part);
            }
        }
        document_close(document);
    }
}

static bool holds(const int *parts, int count, int part)
{
    return selection_covers((Selection){parts, count}, &(Instance){.first = part, .count = 1});
}

TEST(every_part_and_its_text_lead_to_each_other)
{
    static int found[MAX_ELEMENTS];
    for (int table = 0; table < editable_table_count(); table++) {
        Document *document = editable_table(table);
        assert_int_equal(document->layout.part_count, document->table->elements.count);
        for (int part = 0; part < document->layout.part_count; part++) {
            const Element *element = &document->table->elements.items[part];
            const Node *node = document_entry(document, part)->node;
            assert_int_equal(node->span.start, text_offset(document->text, element->place.line,
                                                           element->place.column));
            assert_true(
                holds(found, document_parts_at(document, node->span.start + 1, found), part));
        }
        document_close(document);
    }
}

static void is_picked(const Document *document, int part)
{
    static int found[MAX_ELEMENTS];
    const Element *element = document_part(document, part);
    Vec2 on_it = element->path.count > 0 ? element->path.contours[0].points[0] : element->at;
    Box bounds = part_bounds(element);
    assert_true(holds(found, document_pick(document, on_it, 1, found), part));
    assert_true(holds(found, document_pick_box(document, box_grow(bounds, 1), found), part));
    assert_false(holds(found, document_pick(document, box_grow(bounds, 2).max, 1, found), part));
    bounds.max.x -= 0.1f;
    assert_false(holds(found, document_pick_box(document, bounds, found), part));
}

TEST(a_part_is_picked_on_it_and_in_a_box_round_it) { check_on_written_parts(is_picked); }

/* The shape after a motion is the shape before it, moved. */
static void assert_moved(const Element *before, const Element *after, Transform motion)
{
    if (before->path.count == 0) {
        assert_near(vec_distance(transform_point(motion, before->at), after->at), 0, TOLERANCE);
    }
    if (before->path.count == 0 && before->type != ELEMENT_LAMP && before->length > 0) {
        Vec2 ahead = transform_vector(motion, heading_vector(before->heading));
        assert_near(vec_distance(ahead, heading_vector(after->heading)), 0, 0.001);
    }
    assert_near(after->bat.sweep,
                transform_mirrors(motion) ? -before->bat.sweep : before->bat.sweep, 0);
    for (int i = 0; i < before->path.count; i++) {
        const Contour *contour = &before->path.contours[i];
        for (int point = 0; point < contour->count; point++) {
            /* An arc that is nearly a half circle magnifies the rounding of its ends. */
            assert_near(
                path_distance(&after->path, transform_point(motion, contour->points[point])), 0,
                contour->smooth[point] ? 1 : TOLERANCE);
        }
    }
}

static void assert_previewed(const Document *document, int part, Change *change, Transform motion)
{
    Layout after;
    assert_string_equal(change->refusal, "");
    document_preview(document, change, &after);
    if (after.part_count != document->layout.part_count) {
        check_fail("moving line %d: %s", document_part(document, part)->place.line,
                   first_error(change, document_after(document, change)));
    }
    assert_moved(document_part(document, part), &after.table.elements.items[part], motion);
    for (int other = 0; other < after.part_count; other++) {
        if (document_entry(document, other)->node != document_entry(document, part)->node) {
            assert_true(parts_look_alike(document_part(document, other),
                                         &after.table.elements.items[other]));
        }
    }
    layout_free(&after);
}

static void moves_and_returns(const Document *document, int part)
{
    const Vec2 by = {7.25f, -13.1f};
    Change change = {0};
    edit_move(document, ONLY(part), by, &change);
    assert_previewed(document, part, &change, transform_place(by, 0, 1));
    Document *moved = edited(document, &change);
    edit_move(moved, ONLY(part), vec_scale(by, -1), &change);
    assert_true(strcmp(document_after(moved, &change), document->text) == 0);
    change_free(&change);
    document_close(moved);
}

TEST(a_move_shifts_only_that_entry_and_its_inverse_restores_the_bytes)
{
    check_on_written_parts(moves_and_returns);
}

static void turns_and_flips(const Document *document, int part)
{
    const Vec2 about = {100, 200};
    Transform turn = transform_place(about, 25, 1);
    turn.origin = transform_point(turn, vec_scale(about, -1));
    Change change = {0};
    edit_turn(document, ONLY(part), 25, about, &change);
    assert_previewed(document, part, &change, turn);
    change_free(&change);
    edit_flip(document, ONLY(part), 90, &change);
    assert_previewed(document, part, &change, (Transform){{-1, 0}, {0, 1}, {180, 0}});
    change_free(&change);
}

TEST(turning_and_flipping_keep_a_parts_shape) { check_on_written_parts(turns_and_flips); }

static void follows_its_handle(const Document *document, int part)
{
    Change memory = {0};
    Handles before = part_handles(document, part, &memory);
    require(before.count > 0);
    int index = part % before.count;
    const Handle *handle = &before.items[index];
    Vec2 pull = vec_sub(handle->at, handle->anchor);
    Vec2 to = handle->kind == HANDLE_HEIGHT    ? vec_add(handle->at, vec(0, -3))
              : handle->kind == HANDLE_HEADING ? vec_add(handle->anchor, vec_turn(pull, 20))
              : handle->value > 0              ? vec_along(handle->at, vec_unit(pull), 2)
                                               : vec_add(handle->at, vec(2, 3));
    Change change = {0};
    edit_drag(document, part, index, to, &change);
    Document *dragged = edited(document, &change);
    Handles after = part_handles(dragged, part, &memory);
    assert_int_equal(after.count, before.count);
    /* A heading is written in whole degrees. */
    assert_near(vec_distance(after.items[index].at, to), 0,
                handle->kind == HANDLE_HEADING ? 0.01f * vec_length(pull) : 0.1f);
    for (int i = 0; i < before.count; i++) {
        if (i != index && before.items[i].kind <= HANDLE_CONTROL) {
            assert_near(vec_distance(after.items[i].at, before.items[i].at), 0, 0.001);
        }
    }
    change_free(&memory);
    document_close(dragged);
}

TEST(a_handle_goes_where_it_is_dragged_and_other_points_stay)
{
    check_on_written_parts(follows_its_handle);
}

static void is_copied_and_removed(const Document *document, int part)
{
    static int copies[MAX_ELEMENTS];
    Change change = {0};
    edit_copy(document, ONLY(part), vec(3, 4), &change);
    require(change.edits.count > 0);
    int last = change.edits.count - 1;
    int offset = change.edits.items[last].from + change.edits.items[last].entry_at + last;
    Document *copied = edited(document, &change);
    int count = document_parts_at(copied, offset + 1, copies);
    assert_true(count > 0);
    assert_int_equal(copied->layout.part_count, document->layout.part_count + count);
    edit_remove(copied, (Selection){copies, count}, &change);
    assert_true(strcmp(document_after(copied, &change), document->text) == 0);
    change_free(&change);
    document_close(copied);
}

TEST(removing_a_copy_restores_the_bytes) { check_on_written_parts(is_copied_and_removed); }

TEST(every_kind_of_part_can_be_added_to_the_starter)
{
    Document *document = editable_starter();
    for (int type = 0; type < ELEMENT_TYPE_COUNT; type++) {
        Change change = {0};
        edit_add(document, element_type_name(type), vec(330, 440), &change);
        Document *after = edited(document, &change);
        assert_no_errors(after);
        const Element *added = document_part(after, after->layout.part_count - 1);
        assert_int_equal(added->type, type);
        assert_true(box_holds(part_bounds(added), vec(330, 440)) || type == ELEMENT_DRAIN);
        document_close(document);
        document = after;
    }
    Change change = {0};
    edit_add(document, "teapot", vec(330, 440), &change);
    assert_refused(&change, "no kind of part");
    document_close(document);
}

#define TABLE(elements)                                                                            \
    "{`format`: 2, `centre`: 200, `groups`: {`pair`: [{`type`: `post`, `at`: [1, 2]}, {`type`: "   \
    "`post`, `at`: [20, 2]}]}, `elements`: [" elements "]}"

TEST(an_origin_names_each_use_mirror_and_copy)
{
    Document *document = editable_text(
        TABLE("{`type`: `use`, `group`: `pair`, `mirror`: true, `repeat`: {`count`: 3}}"));
    assert_int_equal(document->layout.part_count, 12);
    for (int part = 0; part < 12; part++) {
        const Instance *use = document_parent(document, document_entry(document, part));
        assert_string_equal(member_text(use->node, "type"), "use");
        assert_int_equal(use->copy, part / 2 % 3);
        assert_int_equal(use->mirrored, part >= 6);
        assert_null(document_parent(document, use));
    }
    document_close(document);
}

TEST(a_wholly_selected_use_moves_by_its_own_origin)
{
    Document *document = editable_text(TABLE("{`type`: `use`, `group`: `pair`, `at`: [50, 60]}"));
    Change change = {0};
    edit_turn(document, (Selection){(int[]){0, 1}, 2}, 90, vec(50, 50), &change);
    assert_edited_text(document, &change,
                       TABLE("{`type`: `use`, `group`: `pair`, `at`: [40, 50], `rotate`: 90}"));
    document_close(document);
}

TEST(an_assemblys_part_is_not_moved_or_removed_alone)
{
    Document *document = editable_starter();
    int flipper = part_called(document, "left_flipper");
    Change change = {0};
    edit_move(document, ONLY(flipper), vec(1, 1), &change);
    assert_refused(&change, "lower playfield");
    edit_remove(document, ONLY(flipper), &change);
    assert_refused(&change, "lower playfield");
    edit_move(document, ONLY(-1), vec(1, 1), &change);
    assert_refused(&change, "no longer");
    document_close(document);
}

#define WALL(path) TABLE("{`type`: `wall`, `path`: " path "}")

TEST(terse_and_relative_paths_keep_their_form)
{
    Document *document = editable_text(WALL("[`M10-1l5.5.5 3`, `4H30 40v9z`]"));
    Change change = {0};
    edit_move(document, ONLY(0), vec(1, 2), &change);
    assert_edited_text(document, &change, WALL("[`M11 1l5.5.5 3`, `4H31 41v9z`]"));
    edit_drag(document, 0, 3, vec(30, 8), &change);
    assert_edited_text(document, &change, WALL("[`M10-1l5.5.5 3`, `4L30 8 L40 3.5v9z`]"));
    edit_remove_point(document, 0, 1, &change);
    assert_edited_text(document, &change, WALL("[`M10-1 l8.5`, `4.5H30 40v9z`]"));
    document_close(document);
}

TEST(a_point_is_added_to_the_nearest_stretch)
{
    Document *document = editable_text(WALL("`M0 0 H100 Q150 50 100 100 Z`"));
    Change change = {0};
    edit_add_point(document, 0, vec(50, 2), &change);
    assert_edited_text(document, &change, WALL("`M0 0 L50 2 L100 0 Q150 50 100 100 Z`"));
    edit_add_point(document, 0, vec(125, 50), &change);
    assert_edited_text(document, &change, WALL("`M0 0 H100 Q125 25 125 50 Q125 75 100 100 Z`"));
    edit_add_point(document, 0, vec(48, 52), &change);
    assert_edited_text(document, &change, WALL("`M0 0 H100 Q150 50 100 100 L48 52 Z`"));
    document_close(document);
}

TEST(a_line_keeps_its_last_two_points)
{
    Document *document = editable_text(WALL("`M0 0 L50 50`"));
    Change change = {0};
    edit_remove_point(document, 0, 0, &change);
    assert_refused(&change, "needs that point");
    document_close(document);
}

TEST(a_mirror_image_gives_its_part_a_side)
{
    Document *document = editable_starter();
    Change change = {0};
    edit_mirror(document, ONLY(part_called(document, "spinner")), &change);
    Document *mirrored = edited(document, &change);
    assert_no_errors(mirrored);
    int image = part_called(mirrored, "right_spinner");
    assert_near(document_part(mirrored, image)->at.x, 2 * 236.75 - 32, 0.01);
    edit_remove(mirrored, ONLY(image), &change);
    Document *single = edited(mirrored, &change);
    assert_int_equal(single->layout.part_count, document->layout.part_count);
    assert_int_equal(part_called(single, "left_spinner"), part_called(document, "spinner"));
    document_close(single);
    document_close(mirrored);
    document_close(document);
}

TEST(parts_whose_origin_is_in_doubt_are_not_offered)
{
    Document *document = editable_text(TABLE("{`type`: `cabinet`}, {`type`: `cabinet`}"));
    assert_null(document->table);
    assert_int_equal(document->layout.part_count, 0);
    document_close(document);
}

static void operate(const Document *document, int operation, int part, Change *change)
{
    const Vec2 at = {200, 300};
    switch (operation % 9) {
    case 0:
        edit_turn(document, ONLY(part), 30, at, change);
        break;
    case 1:
        edit_copy(document, ONLY(part), at, change);
        break;
    case 2:
        edit_remove(document, ONLY(part), change);
        break;
    case 3:
        edit_mirror(document, ONLY(part), change);
        break;
    case 4:
        edit_drag(document, part, operation % 5, at, change);
        break;
    case 5:
        edit_add_point(document, part, at, change);
        break;
    case 6:
        edit_remove_point(document, part, operation % 5, change);
        break;
    case 7:
        edit_rename(document, part, "left_new", change);
        break;
    default:
        edit_add(document, element_type_name(operation % ELEMENT_TYPE_COUNT), at, change);
    }
}

TEST(an_operation_on_a_mistyped_text_is_refused_or_leaves_it_readable)
{
    static const char typed[] = " 0-.,\"[]{}#*aZ/";
    Document *starter = editable_starter();
    TextSpan elements = node_member(starter->root, "elements")->span;
    Random random = random_seeded(1);
    int applied = 0;
    for (int i = 0; i < 18 * SAMPLES; i++) {
        Change change = {0};
        int at = elements.start + (int)random_below(&random, elements.end - elements.start);
        change_replace(&change, at, at + 1, (char[]){typed[i % (sizeof typed - 1)], 0});
        Document *mistyped = edited(starter, &change);
        operate(mistyped, i, (int)random_below(&random, starter->layout.part_count), &change);
        if (!change_is_refused(&change)) {
            Document *after = edited(mistyped, &change);
            assert_non_null(after->root);
            document_close(after);
            applied++;
        }
        change_free(&change);
        document_close(mistyped);
    }
    assert_true(applied > 0);
    document_close(starter);
}

/* The first ramp of each table, since each load takes time. */
TEST(a_ramp_that_moves_with_what_joins_it_leaves_a_table_that_loads)
{
    for (int table = 0; table < editable_table_count(); table++) {
        Document *document = editable_table(table);
        int ramp = 0;
        while (ramp < document->layout.part_count &&
               document_part(document, ramp)->type != ELEMENT_RAMP) {
            ramp++;
        }
        for (int turns = 0; turns < 2 && ramp < document->layout.part_count; turns++) {
            Change change = {0};
            if (turns) {
                edit_turn_joined(document, ONLY(ramp), 3, vec(150, 400), &change);
            } else {
                edit_move_joined(document, ONLY(ramp), vec(10, 10), &change);
            }
            assert_true(change.edits.count > 0);
            assert_null(new_error(document, &change));
            change_free(&change);
        }
        document_close(document);
    }
}

TEST(a_platform_carries_its_parts_but_they_move_without_it)
{
    Document *document = editable_text(
        "{`format`: 2, `model`: `modern`, `elements`: [{`type`: `cabinet`},"
        "{`type`: `platform`, `name`: `deck`, `height`: 50, `path`: `M280 90 H400 V240 H280 Z`},"
        "{`type`: `target`, `name`: `bell`, `layer`: `deck`, `at`: [360, 98]}]}");
    const char *names[] = {"bell", "deck"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Change change = {0};
        edit_move_joined(document, ONLY(part_called(document, names[i])), vec(0, 10), &change);
        const char *text = document_after(document, &change);
        assert_non_null(strstr(text, "[360, 108]"));
        assert_non_null(strstr(text, i == 0 ? "M280 90 " : "M280 100 "));
        change_free(&change);
    }
    document_close(document);
}

#define MARKED(ramp, arrows) TABLE("{`type`: `ramp`, `heights`: [0, 40], " ramp "}" arrows)
#define ARROW(members) ", {`type`: `lamp`, `shape`: `arrow`, " members "}"
#define LEFT_RAMP(path) "`name`: `left_r`, `path`: `" path "`, `mirror`: true"
#define TWO_ARROWS(left, right)                                                                    \
    ARROW("`name`: `left_r_arrow`, `at`: " left) ARROW("`name`: `right_r_arrow`, `at`: " right)

TEST(markers_follow_a_moved_part_and_its_mirror_image)
{
    Document *document = editable_text(
        MARKED(LEFT_RAMP("M100 400 L100 200"), TWO_ARROWS("[100, 450]", "[300, 450]")));
    Change change = {0};
    edit_move_joined(document, ONLY(0), vec(10, 20), &change);
    assert_edited_text(
        document, &change,
        MARKED(LEFT_RAMP("M110 420 L110 220"), TWO_ARROWS("[110, 470]", "[290, 470]")));
    /* The ramp's two heights come before its points. */
    edit_drag_joined(document, 1, 2, vec(290, 420), &change);
    assert_edited_text(
        document, &change,
        MARKED(LEFT_RAMP("M110 420 L100 200"), TWO_ARROWS("[110, 470]", "[290, 470]")));
    edit_drag_joined(document, 0, 3, vec(90, 180), &change);
    assert_edited_text(
        document, &change,
        MARKED(LEFT_RAMP("M100 400 L90 180"), TWO_ARROWS("[100, 450]", "[300, 450]")));
    edit_mirror(document, ONLY(0), &change);
    assert_edited_text(document, &change,
                       MARKED("`name`: `left_r`, `path`: `M100 400 L100 200`",
                              ARROW("`name`: `left_r_arrow`, `at`: [100, 450]")));
    edit_remove(document, ONLY(0), &change);
    assert_null(strstr(document_after(document, &change), "arrow"));
    change_free(&change);
    document_close(document);
}

TEST(a_marker_stays_if_it_is_far_away_or_in_a_row_for_several_entries)
{
    Document *document = editable_text(
        TABLE("{`type`: `target`, `name`: `t_1`, `at`: [100, 300]},"
              "{`type`: `target`, `name`: `far`, `at`: [300, 100]},"
              "{`type`: `lamp`, `name`: `far_lamp`, `at`: [300, 600]},"
              "{`type`: `lamp`, `name`: `t_#_lamp`, `at`: [100, 330], `repeat`: {`count`: 2}}"));
    for (int part = 0; part < 2; part++) {
        Change change = {0};
        edit_move_joined(document, ONLY(part), vec(0, 10), &change);
        assert_int_equal(change.edits.count, 1);
        change_free(&change);
    }
    document_close(document);
}

TEST(a_mirror_image_and_a_copy_get_markers_of_their_own)
{
    Document *document = editable_starter();
    int parts[] = {part_called(document, "scoop"), part_called(document, "scoop_arrow")};
    Change change = {0};
    edit_copy(document, (Selection){parts, 2}, vec(-60, 100), &change);
    Document *copied = edited(document, &change);
    edit_mirror(copied, ONLY(part_called(copied, "scoop_2")), &change);
    Document *mirrored = edited(copied, &change);
    assert_no_errors(mirrored);
    assert_near(document_part(mirrored, part_called(mirrored, "right_scoop_2_arrow"))->at.x,
                2 * 236.75 - 177, 0.01);
    document_close(mirrored);
    document_close(copied);
    document_close(document);
}

TEST(new_parts_face_the_flippers_of_their_own_level_and_stay_in_their_room)
{
    int rooms_seen = 0;
    for (int index = 0; index < editable_table_count(); index++) {
        Document *document = editable_table(index);
        const Table *table = document->table;
        for (int level = 1; level < table->levels.count && !node_member(document->root, "mask");
             level++) {
            Box box = table->levels.items[level].box;
            Vec2 at = vec_add(vec_lerp(box.min, box.max, 0.5f), vec(-30, 0));
            Change change = {0};
            Layout after;
            edit_add(document, "ramp", at, &change);
            document_preview(document, &change, &after);
            require(after.part_count == document->layout.part_count + 1);
            Box bounds = part_bounds(&after.table.elements.items[after.part_count - 1]);
            assert_true(box_holds(box, bounds.min) && box_holds(box, bounds.max));
            assert_true(box_holds(box, flipper_below(document, at, SIDE_RIGHT)));
            rooms_seen += table->levels.items[level].room > 0;
            layout_free(&after);
            change_free(&change);
        }
        document_close(document);
    }
    assert_true(rooms_seen > 0);
}

TEST(a_part_in_a_side_room_is_not_mirrored_out_of_it)
{
    Document *document = editable_text("{`format`: 2, `size`: [800, 860], `rooms`: {`hall`: [0, 0, "
                                       "514, 860], `den`: [514, 0, 286, 500]},"
                                       "`elements`: [{`type`: `post`, `at`: [600, 200]}]}");
    Change change = {0};
    edit_mirror(document, ONLY(0), &change);
    assert_refused(&change, "outside this room");
    document_close(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ramp_that_moves_with_what_joins_it_leaves_a_table_that_loads),
        cmocka_unit_test(a_platform_carries_its_parts_but_they_move_without_it),
        cmocka_unit_test(markers_follow_a_moved_part_and_its_mirror_image),
        cmocka_unit_test(a_marker_stays_if_it_is_far_away_or_in_a_row_for_several_entries),
        cmocka_unit_test(a_mirror_image_and_a_copy_get_markers_of_their_own),
        cmocka_unit_test(new_parts_face_the_flippers_of_their_own_level_and_stay_in_their_room),
        cmocka_unit_test(a_part_in_a_side_room_is_not_mirrored_out_of_it),
        cmocka_unit_test(every_part_and_its_text_lead_to_each_other),
        cmocka_unit_test(a_part_is_picked_on_it_and_in_a_box_round_it),
        cmocka_unit_test(a_move_shifts_only_that_entry_and_its_inverse_restores_the_bytes),
        cmocka_unit_test(turning_and_flipping_keep_a_parts_shape),
        cmocka_unit_test(a_handle_goes_where_it_is_dragged_and_other_points_stay),
        cmocka_unit_test(removing_a_copy_restores_the_bytes),
        cmocka_unit_test(every_kind_of_part_can_be_added_to_the_starter),
        cmocka_unit_test(an_origin_names_each_use_mirror_and_copy),
        cmocka_unit_test(a_wholly_selected_use_moves_by_its_own_origin),
        cmocka_unit_test(an_assemblys_part_is_not_moved_or_removed_alone),
        cmocka_unit_test(terse_and_relative_paths_keep_their_form),
        cmocka_unit_test(a_point_is_added_to_the_nearest_stretch),
        cmocka_unit_test(a_line_keeps_its_last_two_points),
        cmocka_unit_test(a_mirror_image_gives_its_part_a_side),
        cmocka_unit_test(parts_whose_origin_is_in_doubt_are_not_offered),
        cmocka_unit_test(an_operation_on_a_mistyped_text_is_refused_or_leaves_it_readable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
