/* Keeps docs/options.md and docs/status-block.md in step with the core. */
#include <stdio.h>
#include <string.h>

#include "base/bytes.h"
#include "base/text.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/stored.h"
#include "support/tables.h"

static void write_row(const OutlaneOption *option, char *row, size_t size)
{
    const OutlaneChoice *usual = outlane_option_default(option);
    const OutlaneChoice *choice = option->choices;
    text_format(row, size, "| %s | `%s` | **%s**", option->label, option->key, usual->value);
    for (; choice->value; choice++) {
        if (choice != usual && option->kind != OUTLANE_OPTION_PERCENT) {
            text_append(row, size, ", %s", choice->value);
        }
    }
    if (option->kind == OUTLANE_OPTION_PERCENT) {
        text_append(row, size, "; %s to %s", option->choices->value, choice[-1].value);
    }
    text_append(row, size, " | %s |\n", option->help);
}

TEST(the_options_page_has_a_true_row_for_each_option_and_no_other)
{
    size_t size = 0;
    char *page = file_read("docs/options.md", &size);
    int missing = 0;
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        char row[512];
        write_row(&outlane_option_list[i], row, sizeof row);
        if (!strstr(page, row)) {
            printf("docs/options.md lacks: %s", row);
            missing++;
        }
    }
    int rows = 0;
    for (const char *at = page; (at = strstr(at, "| `outlane_")); at++) {
        rows++;
    }
    free(page);
    assert_int_equal(missing, 0);
    assert_int_equal(rows, OUTLANE_OPTION_COUNT);
}

/* Reads a field of the live block at the offset that the page gives it. */
static double documented(const char *page, const char *type, const char *name, int index)
{
    char cells[64];
    text_format(cells, sizeof cells, " | %s | %s |", type, name);
    const char *row = strstr(page, cells);
    require(row);
    while (row[-1] != '|') {
        row--;
    }
    const uint8_t *block = retro_get_memory_data(RETRO_MEMORY_SYSTEM_RAM);
    const uint8_t *field = block + strtol(row, NULL, 10) + 4 * index;
    uint64_t bits = bytes_get(field, strcmp(type, "u64") == 0 ? 8 : 4);
    return type[0] == 'f' ? (double)bits_float((uint32_t)bits) : (double)bits;
}

TEST(the_status_page_locates_every_field)
{
    size_t size = 0;
    char *page = file_read("docs/status-block.md", &size);
    frontend_init();
    frontend.output = 0;
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    frontend_tap(OUTLANE_START);
    frontend_finish_game();
    retro_reset();
    frontend_start_game();
    frontend_hold(OUTLANE_R, 1);
    assert_true(documented(page, "u32", "flags", 0) == 2 + 4);
    frontend_hold(OUTLANE_A, 8);
    Status status = frontend_status();
    assert_true(status.score > 0 && status.best > status.score);

    assert_true(documented(page, "char[4]", "magic", 0) ==
                (double)bytes_get((const uint8_t *)"OUTL", 4));
    assert_true(documented(page, "u32", "version", 0) == 1);
    assert_true(documented(page, "u32", "phase", 0) == 2);
    assert_true(documented(page, "u32", "player", 0) == 1 &&
                documented(page, "u32", "ball", 0) == 1);
    assert_true(documented(page, "u64", "score", 0) == (double)status.score);
    assert_true(documented(page, "u64", "best", 0) == (double)status.best);
    assert_true(documented(page, "f32", "width", 0) == 400 &&
                documented(page, "f32", "height", 0) == 500);
    assert_true(documented(page, "u32", "count", 0) == 1 &&
                documented(page, "u32", "reserved", 0) == 0);
    assert_near(documented(page, "f32[32]", "balls", 0), 380, 3);
    assert_between(documented(page, "f32[32]", "balls", 3), -2000, -1000);
    assert_non_null(strstr(page, "publishes 192 bytes"));
    assert_int_equal(retro_get_memory_size(RETRO_MEMORY_SYSTEM_RAM), 192);
    free(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_options_page_has_a_true_row_for_each_option_and_no_other),
        cmocka_unit_test(the_status_page_locates_every_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
