/* Whichever allocation fails in the list or the library, the player is told or loses only a sketch.
 */
#include <string.h>

#include "base/memory.h"
#include "engine/inspect.h"
#include "support/check.h"
#include "support/failing_memory.h"
#include "support/stored.h"
#include "support/tables.h"

#define CALLERS 6

static OutlaneFile quick = {"quick.pinball"};
static size_t held_before;

static bool read_quick(void *context, const char *name, size_t offset, void *bytes, size_t most,
                       size_t *size)
{
    (void)context;
    (void)name;
    *size = quick.size - offset < most ? quick.size - offset : most;
    memcpy(bytes, (const char *)quick.bytes + offset, *size);
    return true;
}

/* One built-in table, and a twin of it in the library. */
static Outlane *open_list(void)
{
    static const char *const names[] = {"twin.pinball"};
    OutlaneOptions options = outlane_default_options();
    options.view.width = 320;
    options.view.height = 240;
    held_before = memory_held();
    Outlane *outlane = outlane_create(&quick, 1, &options);
    require(outlane);
    outlane_set_library(outlane, &(OutlaneLibrary){{names, 1}, read_quick});
    outlane_step(outlane, &(OutlaneSamples){0});
    return outlane;
}

static void press(Outlane *outlane, uint16_t buttons)
{
    outlane_step(outlane, &(OutlaneSamples){.pads = {{.buttons = buttons}}});
}

static void end(Outlane *outlane, bool in_child)
{
    outlane_destroy(outlane);
    assert_int_equal(memory_held(), held_before);
    if (in_child) {
        failing_child_passed();
    }
}

static bool told(Outlane *outlane)
{
    const char *notice = outlane_next_notice(outlane);
    return notice && strstr(notice, "not enough memory");
}

TEST(a_list_that_cannot_be_baked_says_so)
{
    Outlane *outlane = open_list();
    failing_begin(CALLERS);
    bool drawn = outlane_draw(outlane).pixels;
    bool failed = failing_end();
    assert_true(drawn ? !told(outlane) : failed && told(outlane));
    end(outlane, failed);
}

TEST(a_sketch_that_fails_leaves_the_list_working)
{
    Outlane *outlane = open_list();
    outlane_draw(outlane);
    bool drawn = true;
    failing_begin(CALLERS);
    for (int frame = 0; frame < 20; frame++) {
        press(outlane, frame == 0 ? OUTLANE_DOWN : 0);
        drawn &= outlane_draw(outlane).pixels != NULL;
    }
    bool failed = failing_end();
    assert_true(drawn && !told(outlane));
    press(outlane, OUTLANE_B);
    assert_non_null(engine_table(outlane));
    end(outlane, failed);
}

TEST(a_table_that_cannot_be_opened_says_so)
{
    Outlane *outlane = open_list();
    press(outlane, OUTLANE_DOWN);
    failing_begin(CALLERS);
    press(outlane, OUTLANE_B);
    bool failed = failing_end();
    assert_true(failed ? told(outlane) && !engine_table(outlane) : engine_table(outlane) != NULL);
    end(outlane, failed);
}

TEST(a_state_whose_table_cannot_be_loaded_is_refused_for_that_reason)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    Outlane *outlane = open_list();
    press(outlane, OUTLANE_DOWN);
    press(outlane, OUTLANE_B);
    uint64_t twin = engine_table(outlane)->id_hash;
    outlane_save(outlane, state);
    end(outlane, false);
    outlane = open_list();
    failing_begin(CALLERS);
    bool loaded = outlane_load(outlane, state, sizeof state, OUTLANE_LOAD_ORDINARY);
    bool failed = failing_end();
    assert_true(loaded ? engine_table(outlane)->id_hash == twin : failed && told(outlane));
    end(outlane, failed);
}

int main(void)
{
    char *text = file_read(QUICK_TABLE, &quick.size);
    quick.bytes = text;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_that_cannot_be_baked_says_so),
        cmocka_unit_test(a_sketch_that_fails_leaves_the_list_working),
        cmocka_unit_test(a_table_that_cannot_be_opened_says_so),
        cmocka_unit_test(a_state_whose_table_cannot_be_loaded_is_refused_for_that_reason),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(text);
    return failed;
}
