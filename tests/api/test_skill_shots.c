/* The band that a table marks on the plunger's gauge must be where its skill shot really is. */
#include "engine/inspect.h"
#include "input/plunger_input.h"
#include "support/check.h"
#include "support/press.h"
#include "support/tables.h"
#include "table/display_spec.h"

/* Whether the first rollover that the plunge meets is one of the top lanes. */
static bool reaches_a_top_lane(Outlane *outlane, int pull_frames)
{
    const Table *table = engine_table(outlane);
    outlane_reset(outlane);
    press(outlane, OUTLANE_START, 1);
    press(outlane, 0, FRAMES_PER_SECOND);
    press(outlane, OUTLANE_B, pull_frames);
    for (int frame = 0; frame < 4 * FRAMES_PER_SECOND; frame++) {
        press(outlane, 0, 1);
        const Events *events = engine_events(outlane);
        for (int i = 0; i < events->count; i++) {
            const Event *event = &events->items[i];
            if (event->type == EVENT_HIT &&
                table->elements.items[event->subject].type == ELEMENT_ROLLOVER) {
                return event->at.y < table->size.y / 3;
            }
        }
    }
    return false;
}

TEST(plunging_into_the_marked_band_makes_the_skill_shot)
{
    OutlaneOptions options = outlane_default_options();
    Outlane *outlane = outlane_create(NULL, 0, &options);
    int marked_tables = 0;
    for (int index = 0; index < embedded_tables_count; index++) {
        require(outlane_open(outlane, embedded_tables[index]));
        Vec2 band = engine_table(outlane)->display->skill_shot.pull;
        int tried = 0;
        int made = 0;
        for (int frames = 1; frames <= FULL_PULL_FRAMES; frames++) {
            float pull = plunger_input_pull((float)frames);
            if (pull >= band.x && pull <= band.y) {
                tried++;
                made += reaches_a_top_lane(outlane, frames);
            }
        }
        print_message("%s: %d of %d\n", embedded_tables[index].name, made, tried);
        marked_tables += tried > 0;
        assert_true(4 * made >= 3 * tried);
    }
    assert_true(marked_tables > 0);
    outlane_destroy(outlane);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plunging_into_the_marked_band_makes_the_skill_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
