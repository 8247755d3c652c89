/* The editor's pictures and live analysis. */
#include <string.h>

#include "base/memory.h"
#include "edit/analysis.h"
#include "edit/motion.h"
#include "edit/parts.h"
#include "edit/picture.h"
#include "playtest/reach.h"
#include "support/check.h"
#include "support/editing.h"

#define TABLE(elements)                                                                            \
    "{`format`: 2, `model`: `modern`, `elements`: [{`type`: `cabinet`}, {`type`: "                 \
    "`lower_playfield`}" elements "]}"

/* Closes the document. */
static OutlaneStudy *study_of(Document *document)
{
    assert_no_errors(document);
    OutlaneStudy *study =
        outlane_study_open(document->text, (size_t)document->size, &document->diagnostics);
    document_close(document);
    require(study);
    return study;
}

static float widest_window(OutlaneStudy *study, ShotLines lines, const char *shot)
{
    float widest = 0;
    for (int i = 0; i < lines.count; i++) {
        if (strcmp(analysis_shot_name(study, lines.items[i].shot), shot) == 0) {
            assert_true(lines.items[i].path.count > 5);
            widest = maxf(widest, lines.items[i].milliseconds);
        }
    }
    return widest;
}

static float window_of_new_ramp(const char *table, Vec2 at, bool thorough)
{
    Document *document = editable_text(table);
    Change change = {0};
    edit_add(document, "ramp", at, &change);
    OutlaneStudy *study = study_of(edited(document, &change));
    float window = widest_window(study, analysis_shots(study, thorough), "ramp_1");
    outlane_study_close(study);
    document_close(document);
    return window;
}

TEST(a_new_ramp_can_be_made_and_has_a_line_before_any_rule_names_it)
{
    /* Within 25 degrees of a flipper, where docs/elements.md says that ramps belong. */
    const Vec2 places[] = {{150, 420}, {330, 400}, {240, 360}, {120, 280}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        /* A frame, which is the least that a player at 60 frames a second can hit. */
        assert_between(window_of_new_ramp(TABLE(""), places[i], false), 16, 200);
    }
}

TEST(a_window_shorter_than_a_frame_is_found)
{
    assert_between(window_of_new_ramp(TABLE(""), vec(90, 430), true), 1, 16);
}

TEST(a_ramp_behind_a_wall_has_no_line)
{
    const char *walled = TABLE(", {`type`: `wall`, `path`: `M90 480 L230 440`}");
    assert_near(window_of_new_ramp(walled, vec(150, 420), true), 0, 0);
}

TEST(quick_windows_agree_with_the_playtests)
{
    OutlaneStudy *study = study_of(editable_starter());
    ShotLines lines = analysis_shots(study, true);
    const OutlaneShotReport *report = outlane_study_shots(study);
    int compared = 0;
    for (const ShotLine *line = lines.items; line < lines.items + lines.count; line++) {
        const OutlaneShot *shot = &report->shots[line->shot];
        for (int i = 0; i < shot->window_count; i++) {
            const OutlaneWindow *window = &shot->windows[i];
            if (strcmp(window->flipper, line->flipper) == 0 &&
                strcmp(window->feed, line->feed) == 0) {
                assert_near(line->milliseconds, window->milliseconds, 1000.0 / FRAMES_PER_SECOND);
                compared++;
            }
        }
    }
    assert_true(compared >= report->shot_count);
    outlane_study_close(study);
}

TEST(a_thrown_ball_reports_what_it_hits_and_how_it_ends)
{
    OutlaneStudy *study =
        study_of(editable_text(TABLE(", {`type`: `target`, `name`: `bell`, `at`: [236.75, 400]}")));
    Flight flight = analysis_throw(study, vec(236.75f, 500), vec(0, -900), NONE);
    require(flight.events.count > 0);
    assert_string_equal(flight.events.items[0].text, "bell: hit");
    assert_near(flight.path.items[flight.events.items[0].frame].y, 420, 20);
    assert_string_equal(flight.end, "drained");
    assert_int_equal(analysis_throw(study, vec(-50, 0), vec(0, 0), NONE).path.count, 0);
    outlane_study_close(study);
}

static float nearest_approach(Points path, Vec2 to)
{
    float least = INFINITY;
    for (int i = 0; i < path.count; i++) {
        least = minf(least, vec_distance(path.items[i], to));
    }
    return least;
}

TEST(a_trap_and_a_gap_are_each_found_and_replayed)
{
    const float ball = 27;
    OutlaneStudy *study = study_of(editable_text(
        TABLE(", {`type`: `wall`, `path`: `M100 250 L150 320 L200 250`}, {`type`: `post`, `at`: "
              "[300, 300]}, {`type`: `post`, `at`: [339.5, 300]}")));
    Hazards hazards = analysis_hazards(study, 200);
    int traps = 0;
    int gaps = 0;
    for (const Hazard *hazard = hazards.items; hazard < hazards.items + hazards.count; hazard++) {
        assert_between(nearest_approach(hazard->replay.path, hazard->at), 0, ball);
        traps += strcmp(hazard->kind, "trap") == 0 && strcmp(hazard->replay.end, "stopped") == 0 &&
                 vec_distance(hazard->at, vec(150, 295)) < ball;
        gaps += strcmp(hazard->kind, "gap") == 0 && vec_distance(hazard->at, vec(320, 300)) < 1;
    }
    assert_int_equal(traps, 1);
    assert_int_equal(gaps, 1);
    outlane_study_close(study);
}

/* The editor shows a creature where it starts, and the game's picture where it has walked to. */
static bool creature_may_cover(const Table *table, Vec2 point)
{
    for (int i = 0; i < table->elements.count; i++) {
        const Element *part = &table->elements.items[i];
        if (part->type == ELEMENT_CREATURE && part->path.count > 0 &&
            box_holds(box_grow(part->path.bounds, part->radius), point)) {
            return true;
        }
    }
    return false;
}

/* The mean over a picture's channels, against the same pixels as the game draws them. */
static double difference_from_game(OutlaneStudy *study, RegionPicture picture)
{
    OutlaneImage game = outlane_study_portrait(
        study, &(OutlanePortrait){picture.width, picture.height, point_of(picture.region.min),
                                  point_of(vec_sub(picture.region.max, picture.region.min)),
                                  OUTLANE_LAMPS_OFF});
    require(game.bytes && game.width == picture.width && game.height == picture.height);
    float unit = (picture.region.max.x - picture.region.min.x) / (float)game.width;
    int count = 0;
    double sum = 0;
    for (int i = 0; i < game.width * game.height; i++) {
        int row = i / game.width;
        Vec2 point = vec_along(picture.region.min, vec((float)(i % game.width), (float)row), unit);
        int channels = creature_may_cover(study->table, point) ? 0 : 3;
        for (int channel = 0; channel < channels; channel++, count++) {
            sum += abs(game.bytes[3 * i + channel] - picture.rgba[4 * i + channel]);
        }
    }
    assert_true(count > game.width * game.height);
    free(game.bytes);
    return sum / count;
}

TEST(a_region_looks_as_it_does_in_the_game)
{
    /* The game has 5 bits of red and blue, so one step of those. */
    const double most_difference = 8;
    for (int table = 0; table < editable_table_count(); table++) {
        OutlaneStudy *study = study_of(editable_table(table));
        Vec2 size = study->table->size;
        Box region = {vec_scale(size, 0.3f), vec_scale(size, 0.9f)};
        RegionPicture picture =
            picture_of_region(study, (PicturePlan){region, 0.5f, OUTLANE_LAMPS_OFF});
        require(picture.rgba);
        assert_between(difference_from_game(study, picture), 0, most_difference);
        memory_free(picture.rgba);
        outlane_study_close(study);
    }
}

/* The most that any channel differs from the new picture, once the patch is laid on the old. */
static int worst_seam(RegionPicture old, RegionPicture patch, RegionPicture new, float scale)
{
    int left = roundi(patch.region.min.x * scale);
    int top = roundi(patch.region.min.y * scale);
    for (int y = 0; y < patch.height; y++) {
        memcpy(old.rgba + 4 * ((top + y) * old.width + left), patch.rgba + 4 * y * patch.width,
               4 * (size_t)patch.width);
    }
    int worst = 0;
    for (int i = 0; i < 4 * old.width * old.height; i++) {
        worst = maxi(worst, abs(old.rgba[i] - new.rgba[i]));
    }
    return worst;
}

static void check_patch(const Document *document, int part)
{
    const float scale = 0.5f;
    const Box whole = {.max = document->table->size};
    Change change = {0};
    edit_move(document, ONLY(part), vec(4, -6), &change);
    OutlaneStudy *after = study_of(edited(document, &change));
    Box region = box_join(picture_reach(document->table, document_part(document, part)),
                          picture_reach(after->table, &after->table->elements.items[part]));
    RegionPicture pictures[] = {
        picture_of_region(&(OutlaneStudy){document->table},
                          (PicturePlan){whole, scale, OUTLANE_LAMPS_ON}),
        picture_of_region(after, (PicturePlan){whole, scale, OUTLANE_LAMPS_ON, region}),
        picture_of_region(after, (PicturePlan){whole, scale, OUTLANE_LAMPS_ON})};
    /* One step of the game's own 5-bit channels. */
    assert_between(worst_seam(pictures[0], pictures[1], pictures[2], scale), 0, 8);
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        memory_free(pictures[i].rgba);
    }
    outlane_study_close(after);
}

TEST(drawing_again_only_round_a_moved_part_gives_the_new_picture)
{
    Document *document = editable_starter();
    check_patch(document, part_called(document, "spinner"));
    check_patch(document, part_called(document, "shoot_again"));
    check_patch(document, part_called(document, "scoop"));
    document_close(document);
}

TEST(a_close_view_needs_memory_only_for_what_it_shows)
{
    OutlaneStudy *study = study_of(editable_starter());
    memory_take_peak();
    RegionPicture picture = picture_of_region(
        study, (PicturePlan){(Box){{180, 180}, {190, 190}}, 30, OUTLANE_LAMPS_ON});
    assert_int_equal(picture.width, 300);
    assert_non_null(picture.rgba);
    /* The whole table at that scale has 400 million pixels. */
    assert_between(memory_take_peak(), 0, 32e6);
    memory_free(picture.rgba);
    assert_null(
        picture_of_region(study, (PicturePlan){(Box){{-9, -9}, {-1, -1}}, 1, OUTLANE_LAMPS_ON})
            .rgba);
    outlane_study_close(study);
}

/* Otherwise a table's first gap would bring a warning that the search had stopped early. */
TEST(the_search_for_where_a_ball_can_go_finishes_on_ordinary_tables)
{
    static OutlaneDiagnostics diagnostics;
    for (int table = 0; table < editable_table_count(); table++) {
        Document *document = editable_table(table);
        /* The starter, and the tall ones, which take the most work. */
        if (table == editable_table_count() - 1 || document->table->size.y > 1000) {
            OutlaneStudy *study =
                outlane_study_open(document->text, (size_t)document->size, &diagnostics);
            require(study);
            assert_false(reach_find(study).cut_short);
            outlane_study_close(study);
        }
        document_close(document);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_for_where_a_ball_can_go_finishes_on_ordinary_tables),
        cmocka_unit_test(a_new_ramp_can_be_made_and_has_a_line_before_any_rule_names_it),
        cmocka_unit_test(a_window_shorter_than_a_frame_is_found),
        cmocka_unit_test(a_ramp_behind_a_wall_has_no_line),
        cmocka_unit_test(quick_windows_agree_with_the_playtests),
        cmocka_unit_test(a_thrown_ball_reports_what_it_hits_and_how_it_ends),
        cmocka_unit_test(a_trap_and_a_gap_are_each_found_and_replayed),
        cmocka_unit_test(a_region_looks_as_it_does_in_the_game),
        cmocka_unit_test(drawing_again_only_round_a_moved_part_gives_the_new_picture),
        cmocka_unit_test(a_close_view_needs_memory_only_for_what_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
