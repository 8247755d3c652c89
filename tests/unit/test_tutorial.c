/* Follows docs/text-tutorial.md as a reader would, and loads the table after each step. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/playtest.h"
#include "support/tables.h"

#define TEXT_SIZE 16000
#define FENCE "```json "
#define COMMAND_FENCE "```sh tested\n"
#define FOLDER "build/check/tutorial"

static char table[TEXT_SIZE];
static char with_mistake[TEXT_SIZE];

/* Returns what it printed, for the caller to free. */
static char *run_command(const char *command, int length)
{
    char line[1000];
    text_format(line, sizeof line, "mkdir -p " FOLDER " && cd " FOLDER " && ../%.*s >out.txt",
                length, command);
    assert_int_equal(system(line), 0);
    size_t size;
    return file_read(FOLDER "/out.txt", &size);
}

/* The reader keeps what `outlane new` wrote down to the id, and the block gives the rest. */
static void begin_table(const char *block, int length)
{
    static const char command[] = "outlane new orchard.pinball --force";
    free(run_command(command, (int)strlen(command)));
    size_t size;
    char *written = file_read(FOLDER "/orchard.pinball", &size);
    const char *id = strstr(written, "\"id\": \"table-");
    require(id);
    int kept = (int)(strchr(id, '\n') + 1 - written);
    text_format(table, sizeof table, "%.*s%.*s", kept, written, length, block);
    free(written);
}

/* Runs it on the table so far. A block right after it is how its output begins. */
static void try_command(const char *fence)
{
    static const char output_fence[] = "\n```\n\n```\n";
    FILE *file = fopen(FOLDER "/orchard.pinball", "wb");
    require(file && fputs(table, file) >= 0 && fclose(file) == 0);
    const char *command = fence + strlen(COMMAND_FENCE);
    const char *end = strstr(command, "\n```");
    char *printed = run_command(command, (int)(end - command));
    if (strncmp(end, output_fence, strlen(output_fence)) == 0) {
        const char *expected = end + strlen(output_fence);
        if (strncmp(printed, expected, strcspn(expected, "`")) != 0) {
            check_fail("the page does not show this:\n%s", printed);
        }
    }
    free(printed);
}

static void insert(char *text, const char *kind, const char *block, int length)
{
    char marker[64];
    text_format(marker, sizeof marker, "// %s go here", kind);
    char *at = strstr(text, marker);
    require(at && strlen(text) + (size_t)length < TEXT_SIZE);
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, block, (size_t)length);
}

/* Returns the end of the block. */
static const char *apply_block(const char *fence)
{
    char kind[16];
    require(sscanf(fence + strlen(FENCE), "%15s", kind) == 1);
    const char *block = strchr(fence, '\n') + 1;
    const char *end = strstr(block, "```");
    require(end);
    int length = (int)(end - block);
    if (strcmp(kind, "table") == 0) {
        begin_table(block, length);
    } else if (strcmp(kind, "mistake") == 0) {
        memcpy(with_mistake, table, sizeof table);
        insert(with_mistake, "parts", block, length);
    } else {
        insert(table, kind, block, length);
    }
    return end;
}

static void assert_clean(int step)
{
    static OutlaneDiagnostics diagnostics;
    OutlaneStudy *study = outlane_study_open(table, strlen(table), &diagnostics);
    if (!study || !outlane_study_gaps(study, &diagnostics) || diagnostics.count > 0) {
        check_fail("after step %d, line %d: %s", step, diagnostics.items[0].line,
                   diagnostics.items[0].message);
    }
    outlane_study_close(study);
}

TEST(the_table_loads_without_a_warning_after_each_step)
{
    size_t size;
    char *page = file_read("docs/text-tutorial.md", &size);
    int steps = 0;
    int commands = 0;
    for (const char *step = strstr(page, "\n## 1."); step; steps++) {
        const char *next = strstr(step + 1, "\n## ");
        for (const char *fence = strstr(step, FENCE); fence && (!next || fence < next);) {
            fence = strstr(apply_block(fence), FENCE);
        }
        assert_clean(steps + 1);
        for (const char *fence = step;
             (fence = strstr(fence + 1, COMMAND_FENCE)) && (!next || fence < next); commands++) {
            try_command(fence);
        }
        step = next;
    }
    assert_true(steps >= 9 && commands >= 3);
    free(page);
}

TEST(the_mistake_is_the_trap_that_the_page_says)
{
    OutlaneStudy *study = study_of((OutlaneFile){"tutorial", with_mistake, strlen(with_mistake)});
    const OutlaneIncidents *found = &drops_of(study, 400)->incidents;
    require(found->count == 1);
    assert_near(found->items[0].at.x, 375, 0.5);
    assert_near(found->items[0].at.y, 302, 0.5);
    outlane_study_close(study);
}

TEST(the_finished_table_has_no_trap_and_its_shots_can_be_made)
{
    OutlaneStudy *study = study_of((OutlaneFile){"tutorial", table, strlen(table)});
    assert_no_incidents(&drops_of(study, 600)->incidents);
    const OutlaneShotReport *shots = shots_of(study);
    assert_near(shot_named(shots, "ladder")->windows[0].milliseconds, 54, 0.5);
    assert_true(window_of(shot_named(shots, "basket"), NULL) > 0);
    outlane_study_close(study);
}

TEST(the_table_that_new_writes_has_no_trap_and_its_shots_can_be_made)
{
    OutlaneStudy *study = study_of_file("tools/starter.pinball");
    assert_no_incidents(&drops_of(study, 600)->incidents);
    const OutlaneShotReport *report = shots_of(study);
    for (int i = 0; i < report->shot_count; i++) {
        assert_true(window_of(&report->shots[i], "cradle") > 0);
    }
    assert_true(report->shot_count >= 5);
    outlane_study_close(study);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_loads_without_a_warning_after_each_step),
        cmocka_unit_test(the_mistake_is_the_trap_that_the_page_says),
        cmocka_unit_test(the_finished_table_has_no_trap_and_its_shots_can_be_made),
        cmocka_unit_test(the_table_that_new_writes_has_no_trap_and_its_shots_can_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
