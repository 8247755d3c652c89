/* Writes the table for each way of drawing, and plays it. */
#include "support/effects_rig.h"

#include "support/check.h"
#include "support/tables.h"
#include "video/panels/field.h"

#define TEXT_SIZE 16000
#define WIDTH 320
#define HEIGHT 240
#define SNOW_SIDE 64

static const char vector_parts[] =
    "`model`: `modern`, `theme`: {`floor`: `#607080`},"
    "`art`: {`floor`: {`rect`: [0, 0, 514, 860], `fill`: `#607080`}},"
    "`elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`},"
    "{`type`: `target`, `name`: `target`, `at`: [130, 470], `heading`: 180},"
    "{`type`: `lamp`, `name`: `lamp`, `at`: [330, 516], `radius`: 24, `colour`: `#20ff20`},"
    "{`type`: `sensor`, `name`: `one`, `at`: [200, 450]},"
    "{`type`: `sensor`, `name`: `two`, `at`: [240, 450]},"
    "{`type`: `sensor`, `name`: `three`, `at`: [280, 450]}],";

static const char vector_scenery[] =
    "`scenes`: {`snow`: {`fade`: 0, `art`: {`rect`: [0, 0, 514, 860], `fill`: `#fff`}}},"
    "`toys`: {`blinker`: {`at`: [238, 480], `loop`: true, `hidden`: true, `seconds`: 0.1, "
    "`frames`: ["
    "{`rect`: [-220, -260, 440, 520], `fill`: `#fff`}, {`rect`: [0, 0, 1, 1], `fill`: `#000`}]},"
    "`runner`: {`path`: `M 100 500 L 380 580`, `upright`: true, `art`: {`circle`: 30, `fill`: "
    "`#fff`}}}";

static const char pixel_parts[] =
    "`model`: `mask`, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`},"
    "{`type`: `target`, `name`: `target`, `at`: [40, 190], `heading`: 180},"
    "{`type`: `lamp`, `name`: `lamp`, `at`: [103, 200]},"
    "{`type`: `sensor`, `name`: `one`, `at`: [60, 190]},"
    "{`type`: `sensor`, `name`: `two`, `at`: [75, 190]},"
    "{`type`: `sensor`, `name`: `three`, `at`: [90, 190]}],"
    "`pixel_art`: {`palettes`: {`p`: [`#20ff20`, `#fff`], `off`: [`#030`, `#030`]},"
    "`floor`: [{`colour`: `#607080`}],"
    "`actors`: [{`sprite`: `dot`, `element`: `lamp`, `off_palette`: `off`, `scale`: 4}],"
    "`sprites`: {`dot`: {`palette`: `p`, `rows`: [`000`, `000`, `000`]},"
    "`runner`: {`palette`: `p`, `rows`: [`11111111`, `11111111`, `11111111`, `11111111`]},";

static const char pixel_scenery[] =
    "`scenes`: {`snow`: {`fade`: 0, `sprite`: `snow`, `at`: [75, 215]}},"
    "`toys`: {`blinker`: {`at`: [75, 215], `loop`: true, `hidden`: true, `seconds`: 0.1, `sprite`: "
    "`blinker`},"
    "`runner`: {`path`: `M 30 200 L 120 220`, `sprite`: `runner`}}";

static void append_square(char *text, char pixel)
{
    char row[2 * SNOW_SIDE + 1] = {0};
    memset(row, pixel, sizeof row - 1);
    for (int y = 0; y < SNOW_SIDE; y++) {
        text_append(text, 4 * TEXT_SIZE, "%s`%s`", y == 0 ? "[" : ",", row);
    }
    text_append(text, 4 * TEXT_SIZE, "]");
}

char *effects_table_text(Showing showing, const char *settings, const char *rules)
{
    static char text[4 * TEXT_SIZE];
    bool pixels = showing == SHOWING_PIXELS;
    text_format(text, sizeof text, "{`format`: 2, `name`: `Effects`, %s",
                pixels ? pixel_parts : vector_parts);
    if (pixels) {
        text_append(text, sizeof text, "`snow`: {`palette`: `p`, `rows`: ");
        append_square(text, '1');
        text_append(text, sizeof text, "}, `blinker`: {`palette`: `p`, `frames`: [");
        append_square(text, '1');
        text_append(text, sizeof text, ",");
        append_square(text, '.');
        text_append(text, sizeof text, "]}}},");
    }
    text_append(text, sizeof text,
                "`effects`: {%s%s `moods`: {`dark`: {`level`: 0.25, `fade`: 0},"
                "`strobe`: {`level`: 0.2, `fade`: 0, `strobe`: 6}}, %s},"
                "`rules`: {`always`: [{`on`: `tilt`, `do`: `score 1`}%s%s]}}",
                settings, *settings ? "," : "", pixels ? pixel_scenery : vector_scenery,
                *rules ? "," : "", rules);
    return with_quotes(text);
}

EffectsRig effects_rig(Showing showing, const char *settings, const char *rules,
                       const OutlaneOptions *options)
{
    static const int cameras[] = {OUTLANE_CAMERA_PLAYER, OUTLANE_CAMERA_FOLLOW,
                                  OUTLANE_CAMERA_WHOLE, OUTLANE_CAMERA_FOLLOW};
    OutlaneOptions chosen = options ? *options : outlane_default_options();
    chosen.view.width = WIDTH;
    chosen.view.height = HEIGHT;
    chosen.view.camera = cameras[showing];
    char *text = effects_table_text(showing, settings, rules);
    EffectsRig rig = {outlane_create(NULL, 0, &chosen), .showing = showing};
    require(rig.outlane);
    if (!outlane_open(rig.outlane, (OutlaneFile){"effects", text, strlen(text)})) {
        check_fail("%s", outlane_diagnostics(rig.outlane)->items[0].message);
    }
    free(text);
    rig.state = engine_state(rig.outlane);
    rig.table = engine_table(rig.outlane);
    rig.layout = layout_plan(rig.table, WIDTH, HEIGHT, cameras[showing]);
    effects_rig_run(&rig, OUTLANE_START, 1);
    effects_rig_run(&rig, 0, 2 * FRAMES_PER_SECOND);
    return rig;
}

void effects_rig_run(EffectsRig *rig, unsigned buttons, int frames)
{
    for (int i = 0; i < frames; i++) {
        outlane_step(rig->outlane, &(OutlaneSamples){.pads = {{.buttons = (uint16_t)buttons}}});
    }
}

void effects_rig_hit(EffectsRig *rig, const char *element)
{
    Machine *machine = &rig->state->machine;
    Events events = {0};
    require(game_trip(&machine->game, rig->table, &machine->physics,
                      table_element(rig->table, element), EVENT_HIT, &events));
    effects_step(&rig->state->effects, rig->table, machine, &events);
    audio_step(&rig->state->audio, rig->table, machine, &events, AUDIO_PLAYING);
}

Vec2 effects_rig_point(const EffectsRig *rig, float across, float down)
{
    return vec(across * rig->table->size.x, down * rig->table->size.y);
}

Surface effects_rig_field(EffectsRig *rig)
{
    /* The advice on plunging would cover the table, and is not given when the machine will launch.
     */
    PhysicsState *physics = &rig->state->machine.physics;
    bool launch_due = physics->launch_due;
    physics->launch_due = true;
    OutlanePicture picture = outlane_draw(rig->outlane);
    physics->launch_due = launch_due;
    Rect field = rig->layout.field;
    Surface copy = {malloc(sizeof(uint16_t) * field.width * field.height), field.width,
                    field.height, field.width};
    require(picture.pixels && copy.pixels);
    for (int y = 0; y < field.height; y++) {
        memcpy(surface_row(copy, y), picture.pixels + (field.y + y) * picture.pitch + field.x,
               sizeof(uint16_t) * field.width);
    }
    return copy;
}

Rect effects_rig_around(const EffectsRig *rig, Vec2 at, float height, float radii)
{
    OutlaneViewOptions still = {.reduce_shake = 1};
    Rect field = {0, 0, rig->layout.field.width, rig->layout.field.height};
    FieldView view = {.options = &still,
                      .layout = &rig->layout,
                      .surface = {.width = field.width, .height = field.height}};
    field_aim(&view, &(FrameInputs){rig->state, rig->table});
    float reach = radii * physics_ball_radius(rig->table) *
                  projection_scale(&rig->layout.projection, at, height);
    Rect area =
        rect_overlap(field, rect_covering(box_around(field_point(&view, at, height), reach)));
    require(!rect_empty(area));
    return area;
}
