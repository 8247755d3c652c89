/* The input test: raw axes, and what the engine makes of them, live. */
#include "video/menus/pages.h"
#include "video/ui/blocks.h"

/* The cabinet speed, in mm/s, at the edge of its dial: a hard nudge. */
#define DIAL_SPEED 250.0f
#define VALUE_SIZE 11

static void draw_value(Card *card, Rect *area, const char *text)
{
    Skin *skin = card->skin;
    skin_text(skin, card->surface, cut_top(area, skin_line(skin, VALUE_SIZE)), text,
              (TextStyle){FACE_MEDIUM, VALUE_SIZE, skin->text, ALIGN_LEFT});
}

/* The point runs from -1 to 1 on each axis. */
static void draw_dial(Card *card, Rect area, const char *title, Vec2 point, Vec2 values)
{
    Skin *skin = card->skin;
    area = rect_inset(area, skin_px(skin, 6), 0);
    block_heading(skin, card->surface, &area, title);
    Rect numbers = cut_bottom(&area, 2 * skin_line(skin, VALUE_SIZE));
    char text[32];
    text_format(text, sizeof text, "X  %d", roundi(values.x));
    draw_value(card, &numbers, text);
    text_format(text, sizeof text, "Y  %d", roundi(values.y));
    draw_value(card, &numbers, text);

    int side = maxi(mini(area.width, area.height) - skin_px(skin, 8), 0);
    Rect dial = rect_centred(area, side, side);
    Colour line = colour_fade(skin->faint, 0.5f);
    brush_frame(card->surface, dial, skin_radius(skin, 6), 1, line);
    brush_fill(card->surface, rect_centred(dial, side, 1), line);
    brush_fill(card->surface, rect_centred(dial, 1, side), line);
    float dot = (float)skin_px(skin, 5);
    point = vec(clampf(point.x, -1, 1), clampf(point.y, -1, 1));
    brush_ring(card->surface, vec_along(rect_middle(dial), point, (float)side / 2 - dot), 0, dot,
               skin->trim);
}

static void draw_stick(Card *card, Rect area, const char *title, int x, int y)
{
    Vec2 counts = vec((float)x, (float)y);
    draw_dial(card, area, title, vec_scale(counts, 1 / AXIS_RANGE), counts);
}

/* A share below 0 has no bar. */
static void draw_reading(Card *card, Rect row, const char *label, float share, const char *value)
{
    Skin *skin = card->skin;
    row = rect_inset(row, skin_px(skin, 6), 0);
    skin_text(skin, card->surface, cut_left(&row, row.width / 4), label,
              (TextStyle){FACE_MEDIUM, VALUE_SIZE, skin->faint, ALIGN_LEFT});
    if (share >= 0) {
        Rect bar = cut_left(&row, row.width / 2);
        skin_bar(skin, card->surface, rect_inset(bar, 0, bar.height / 3), share, skin->trim);
        cut_left(&row, skin_px(skin, 10));
    }
    skin_text(skin, card->surface, row, value,
              (TextStyle){FACE_MEDIUM, VALUE_SIZE, skin->text, ALIGN_LEFT});
}

static void describe_launch(char *out, size_t size, const Table *table, float strike)
{
    text_format(out, size, "%d%%", roundi(100 * strike));
    for (int i = 0; i < table->devices.count && table_model(table)->in_millimetres; i++) {
        const Element *element = &table->elements.items[table->devices.items[i]];
        if (element->type == ELEMENT_PLUNGER) {
            char speed[24];
            text_number(speed, sizeof speed, (double)(strike * element->speed / 1000), 2);
            text_append(out, size, "  %s m/s", speed);
            return;
        }
    }
}

static void describe_sensor(char *out, size_t size, OutlaneSensor sensor, bool enabled)
{
    text_copy(out, size, enabled ? "none found" : "off in the options");
    if (sensor.present) {
        char x[16];
        char y[16];
        char z[16];
        text_format(out, size, "X %s   Y %s   Z %s", text_number(x, sizeof x, (double)sensor.x, 2),
                    text_number(y, sizeof y, (double)sensor.y, 2),
                    text_number(z, sizeof z, (double)sensor.z, 2));
    }
}

static void draw_buttons(Card *card, Rect row, OutlanePad pad)
{
    char text[48] = "";
    if (pad.trigger[0] || pad.trigger[1]) {
        text_format(text, sizeof text, "L2 %d   R2 %d", pad.trigger[0], pad.trigger[1]);
    }
    Rect pictures = row;
    draw_reading(card, row, "Buttons", -1, text);
    cut_left(&pictures, row.width * (*text ? 3 : 1) / 4 + skin_px(card->skin, 3));
    int buttons = pad.buttons & ~(OUTLANE_START | OUTLANE_SELECT);
    if (buttons_width(card->skin, buttons, row.height) <= pictures.width) {
        buttons_draw(card->skin, card->surface, buttons, pictures.x, pictures.y, row.height);
    }
}

void page_draw_input_test(Card *card, const FrameInputs *inputs)
{
    const ShellState *shell = &inputs->state->shell;
    InputReadout input = input_readout(&shell->probe);
    Rect space = card_open(card, SPOT_SCREEN, 520, 420, "INPUT TEST");
    card_prompts(card, &space, &(Prompt){OUTLANE_SELECT, "Back"}, 1);

    int row = maxi(skin_px(card->skin, 26), 12);
    Rect readings = cut_bottom(&space, 5 * row);
    cut_bottom(&space, row / 3);
    int third = space.width / 3;
    draw_stick(card, cut_left(&space, third), "LEFT STICK", input.pad.left_x, input.pad.left_y);
    draw_stick(card, cut_left(&space, third), "RIGHT STICK", input.pad.right_x, input.pad.right_y);
    draw_dial(card, space, "CABINET mm/s", vec_scale(input.cabinet_velocity, 1 / DIAL_SPEED),
              input.cabinet_velocity);

    char text[64];
    text_format(text, sizeof text, "%d warning%s", input.warnings, input.warnings == 1 ? "" : "s");
    draw_reading(card, cut_top(&readings, row), "Tilt", shell->choice ? 1 : maxf(input.tilt, 0),
                 shell->choice ? "TILT" : text);
    text_format(text, sizeof text, "%d%%", roundi(100 * input.rod));
    draw_reading(card, cut_top(&readings, row), "Rod", maxf(input.rod, 0), text);
    describe_launch(text, sizeof text, inputs->table, input.last_strike);
    draw_reading(card, cut_top(&readings, row), "Last launch", input.last_strike, text);
    describe_sensor(text, sizeof text, input.sensor, inputs->state->options.sensor);
    draw_reading(card, cut_top(&readings, row), "Sensor", -1, text);
    draw_buttons(card, readings, input.pad);
}
