/* Skimming and sketching the library's files, and the bounds on what the list reads and holds. */
#include <string.h>

#include "base/memory.h"
#include "engine/listings.h"
#include "support/check.h"
#include "support/hostile.h"
#include "support/tables.h"
#include "video/bake/sketch.h"
#include "video/composite/brush.h"

#define LONGEST_WAIT (10 * OUTLANE_FRAME_RATE)

static SkimmedTable *skim_in_slices(const void *bytes, size_t size, size_t slice)
{
    SkimmedTable *skimmed = skimmed_create(true);
    require(skimmed);
    for (size_t at = 0; skimmed_phase(skimmed) == SKIM_READING;) {
        size_t count = size - at < slice ? size - at : slice;
        at += skimmed_feed(skimmed, (const uint8_t *)bytes + at, count, &(int){0});
    }
    while (skimmed_phase(skimmed) == SKIM_BUILDING) {
        skimmed_build(skimmed, &(int){0});
    }
    return skimmed;
}

static void check_against_the_loader(const void *bytes, size_t size, size_t slice)
{
    OutlaneDiagnostics diagnostics;
    Table *table = table_load(bytes, size, &diagnostics);
    SkimmedTable *skimmed = skim_in_slices(bytes, size, slice);
    const Table *parts = skimmed_parts(skimmed);
    require(table && parts);
    Heading heading = heading_of(table);
    assert_memory_equal(skimmed_heading(skimmed), &heading, sizeof heading);
    assert_int_equal(parts->elements.count, table->elements.count);
    for (int i = 0; i < table->elements.count; i++) {
        const Element *whole = &table->elements.items[i];
        assert_int_equal(parts->elements.items[i].type, whole->type);
        assert_near(vec_distance(parts->elements.items[i].at, whole->at), 0, 0);
    }
    skimmed_free(skimmed);
    table_free(table);
}

TEST(a_skim_of_a_shipped_table_finds_its_heading_and_every_part)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        check_against_the_loader(embedded_tables[i].bytes, embedded_tables[i].size, 4093);
    }
}

TEST(a_skim_forgives_what_the_loader_does)
{
    char *text = with_quotes(
        "// {`name`: `no`}\r\n{`Elements`: [{`type`: `cabinet`, `comment`: `]\\`}`}, /* , ]**/"
        "{`look`: {`art`: [{`circle`: 5, `at`: [1, 2]}]}, `type`: `lower_playfield`},],"
        "`rules`: {`goals`: {`comment`: `x`, `a`: {`title`: `A`, `text`: `B`, `if`: `score > 9`}}},"
        "`format`: `2`, `NAME`: `Caf\xe9 \\u00e9 // {`, `id`: `last`, `version`: 1.5,}");
    size_t size = strlen(text);
    check_against_the_loader(text, size, 2);
    for (int big = 0; big < 2; big++) {
        uint8_t wide[1000] = {big ? 0xfe : 0xff, big ? 0xff : 0xfe};
        for (size_t i = 0; i < size; i++) {
            wide[2 + 2 * i + big] = (uint8_t)text[i];
        }
        check_against_the_loader(wide, 2 + 2 * size, 3);
    }
    free(text);
}

/* Returns whether there was a sketch. */
static bool sketch_text(const void *bytes, size_t size)
{
    SkimmedTable *skimmed = skim_in_slices(bytes, size, size);
    const Table *parts = skimmed_parts(skimmed);
    if (parts) {
        Sketch *sketch = sketch_create(parts, 40, 70);
        require(sketch);
        while (!sketch_paint(sketch, &(int){0})) {
        }
        sketch_free(sketch);
    }
    skimmed_free(skimmed);
    return parts;
}

/* The sketch's parts have not been through the checks of physics_prepare. */
TEST(damaged_and_hostile_files_are_safe_to_sketch)
{
    size_t size = 0;
    int sketched = 0;
    char *text = file_read("tests/tables/every-part.pinball", &size);
    Random random = random_seeded(1);
    for (int trial = 0; trial < 150; trial++) {
        char *copy = memcpy(malloc(size), text, size);
        for (int edit = 0; edit < (trial % 3 == 0 ? 2 : 60); edit++) {
            char *at = &copy[random_below(&random, (int)size)];
            const char *letters = trial % 3 == 0 ? "{}[],:\"/*\\" : "0099912345";
            if (trial % 3 == 0 || text_is_digit(*at)) {
                *at = letters[random_below(&random, 10)];
            }
        }
        sketched += sketch_text(copy, size);
        free(copy);
    }
    assert_between(sketched, 20, 140);
    free(text);
    for (int i = 0; i < hostile_count; i++) {
        text = hostile_text(&hostile_tables[i]);
        sketch_text(text, strlen(text) < 200000 ? strlen(text) : 200000);
        free(text);
    }
}

/* A library whose files are all one text, behind some media. */
static struct {
    char *text;
    size_t size, bytes_read;
    int reads;
    const char *names[2000];
} shelf;

static bool read_shelf(void *context, const char *name, size_t offset, void *bytes, size_t most,
                       size_t *size)
{
    (void)context;
    size_t end = strcmp(name, "cut") == 0 ? 30 : shelf.size;
    *size = end - offset < most ? end - offset : most;
    memcpy(bytes, shelf.text + offset, *size);
    shelf.bytes_read += *size;
    shelf.reads++;
    return true;
}

static Outlane *open_shelf(int count, int media_bytes)
{
    OutlaneOptions options = outlane_default_options();
    options.view.width = 320;
    options.view.height = 240;
    char *text = with_quotes("{`format`: 2, `name`: `Big`, `comment`: `%*s`, `licence`: `CC0`,"
                             "`elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}]}");
    size_t room = strlen(text) + (size_t)media_bytes;
    const char *gap = strstr(text, "%*s");
    shelf.text = malloc(room);
    text_format(shelf.text, room, "%.*s%*s%s", (int)(gap - text), text, media_bytes, "", gap + 3);
    shelf.size = strlen(shelf.text);
    free(text);
    for (int i = 0; i < count; i++) {
        shelf.names[i] = i == 1 ? "cut" : "big";
    }
    Outlane *outlane = outlane_create(NULL, 0, &options);
    require(outlane);
    outlane_set_library(outlane, &(OutlaneLibrary){{shelf.names, count}, read_shelf});
    return outlane;
}

static const ListPage *run_frame(Outlane *outlane, unsigned buttons)
{
    shelf.bytes_read = 0;
    shelf.reads = 0;
    outlane_step(outlane, &(OutlaneSamples){.pads = {{.buttons = (uint16_t)buttons}}});
    require(outlane_draw(outlane).pixels);
    OutlaneViewOptions view = outlane_default_options().view;
    view.width = 320;
    view.height = 240;
    return listings_update(outlane, &view);
}

TEST(names_come_at_once_and_a_large_file_is_read_a_slice_in_each_frame)
{
    Outlane *outlane = open_shelf(20, 1 << 20);
    const ListPage *page = NULL;
    for (int frame = 0; !page || !page->rows[0].preview.pixels; frame++) {
        require(frame < OUTLANE_FRAME_RATE);
        page = run_frame(outlane, 0);
        assert_true(shelf.reads <= 2 && shelf.bytes_read <= 64 << 10);
        assert_true(frame < 4 || strcmp(page->rows[LIST_PAGE_ROWS - 1].heading.name, "Big") == 0);
    }
    assert_string_equal(page->rows[0].heading.licence, "CC0");
    for (int frame = 0; frame < 5; frame++) {
        page = run_frame(outlane, 0);
    }
    assert_int_equal(page->rows[1].state, LISTING_BROKEN);
    outlane_destroy(outlane);
    free(shelf.text);
}

static size_t peak_while_browsing(int count)
{
    size_t before = memory_held();
    Outlane *outlane = open_shelf(count, 0);
    run_frame(outlane, 0);
    memory_take_peak();
    for (int frame = 0; frame < count / 4; frame++) {
        run_frame(outlane, frame % 2 ? OUTLANE_Y : 0);
    }
    const ListPage *page = run_frame(outlane, 0);
    for (int frame = 0; !page->rows[0].preview.pixels; frame++) {
        require(frame < LONGEST_WAIT);
        page = run_frame(outlane, 0);
    }
    assert_int_equal(page->first, count - LIST_PAGE_ROWS);
    for (int frame = 0; frame < 60; frame++) {
        run_frame(outlane, 0);
    }
    assert_int_equal(shelf.reads, 0);
    size_t peak = memory_take_peak() - before;
    outlane_destroy(outlane);
    free(shelf.text);
    return peak;
}

TEST(the_engines_memory_is_the_same_for_16_files_and_for_400)
{
    assert_int_equal(peak_while_browsing(400), peak_while_browsing(16));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skim_of_a_shipped_table_finds_its_heading_and_every_part),
        cmocka_unit_test(a_skim_forgives_what_the_loader_does),
        cmocka_unit_test(damaged_and_hostile_files_are_safe_to_sketch),
        cmocka_unit_test(names_come_at_once_and_a_large_file_is_read_a_slice_in_each_frame),
        cmocka_unit_test(the_engines_memory_is_the_same_for_16_files_and_for_400),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
