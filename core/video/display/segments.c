/* The "segments" display style: two rows of fourteen-segment cells. */
#include <string.h>

#include "base/memory.h"
#include "video/display/display.h"
#include "video/display/tubes.h"
#include "video/text/dot_font.h"

#define TEXT_COLUMNS 14
/* Fourteen segments run together in a cell narrower than this, so dots stand in. */
#define LEAST_SEGMENT_CELL 10
#define ROWS 2
#define DIMMED 90
#define METER_STRENGTH 150

/* Long text waits, then steps a cell at a time, and waits again. */
#define SCROLL_WAIT 5
#define SCROLL_FRAMES 6
#define BLINK_FRAMES 6
#define BLINKS 2

typedef struct SegmentDisplay {
    Glass glass;
    Tube text;
    int leading;
    const Skin *skin;
} SegmentDisplay;

static void destroy(void *made)
{
    SegmentDisplay *display = made;
    if (display) {
        tube_free(&display->text);
        glass_free(&display->glass);
    }
    memory_free(display);
}

static void plan_text(SegmentDisplay *display, Rect inside)
{
    Tube *text = &display->text;
    text->cell = mini(inside.width / TEXT_COLUMNS, inside.height / 3);
    bool dotted = text->cell < LEAST_SEGMENT_CELL;
    text->cell = dotted ? DOT_CELL : text->cell;
    text->columns = clampi(inside.width / text->cell, 1, MAX_TUBE_COLUMNS);
    int height = dotted ? DOT_CAPITAL : text->cell * 4 / 3;
    display->leading = height + maxi(height / 3, 4);
    text->area = rect_centred(inside, text->columns * text->cell, display->leading + height);
    text->area.height = height;
}

static void *create(const Table *table, Skin *skin, int width, int height)
{
    (void)table;
    SegmentDisplay *display = memory_zeroed(1, sizeof *display);
    if (!display) {
        return NULL;
    }
    display->skin = skin;
    plan_text(display,
              rect_inset((Rect){0, 0, width, height}, maxi(width / 48, 1), maxi(height / 14, 1)));
    if (!glass_create(&display->glass, skin->glow, width, height) ||
        !tube_bake(&display->text, false)) {
        destroy(display);
        return NULL;
    }
    return display;
}

static int meter_room(const void *made)
{
    (void)made;
    return ROWS;
}

static Cells text_cells(const SegmentDisplay *display, const char *text)
{
    return cells_of(text, display->text.cell != DOT_CELL);
}

static int scrolled(int overflow, int age)
{
    if (overflow <= 0) {
        return overflow / 2;
    }
    return clampi(age / SCROLL_FRAMES % (overflow + 3 * SCROLL_WAIT) - SCROLL_WAIT, 0, overflow);
}

static void round_age(const void *made, Readout *readout)
{
    const SegmentDisplay *display = made;
    int longest = maxi(text_cells(display, readout->headline).count,
                       text_cells(display, readout->detail).count);
    readout->age -= readout->age % SCROLL_FRAMES;
    if (longest <= display->text.columns) {
        readout->age = longest ? mini(readout->age, 2 * BLINKS * BLINK_FRAMES) : 0;
    }
}

static TubeRow text_row(const SegmentDisplay *display, int row, const char *text, int age,
                        int strength)
{
    const Tube *tube = &display->text;
    Cells cells = text_cells(display, text);
    return tube_row(tube, tube->area.y + row * display->leading, &cells,
                    scrolled(cells.count - tube->columns, age), strength);
}

/* The value stands at the right, and the label has the cells that it leaves. */
static TubeRow meter_row(const SegmentDisplay *display, int row, const Meter *meter)
{
    const Tube *tube = &display->text;
    int y = tube->area.y + row * display->leading;
    char number[METER_TEXT_SIZE];
    Cells value = text_cells(display, meter_text(number, meter));
    Cells label = text_cells(display, meter->label);
    TubeRow shown = tube_row(tube, y, &value, value.count - tube->columns, METER_STRENGTH);
    for (int i = 0; i < mini(label.count, tube->columns - value.count - 1); i++) {
        shown.letters[i] = label.letters[i];
        shown.marks[i] = label.marks[i];
    }
    return shown;
}

static void draw(void *made, const Readout *readout, Surface window)
{
    SegmentDisplay *display = made;
    int blink = readout->age / BLINK_FRAMES;
    bool dimmed =
        !display->skin->calm && readout->animation != NONE && blink < 2 * BLINKS && blink % 2;
    TubeRow rows[ROWS] = {
        text_row(display, 0, readout->headline, readout->age, dimmed ? DIMMED : FULL_STRENGTH),
        text_row(display, 1, readout->detail, readout->age, FULL_STRENGTH)};
    for (int i = 0; i < mini(readout->meter_count, ROWS); i++) {
        rows[i] = meter_row(display, i, &readout->meters[i]);
    }
    glass_show(&display->glass, rows, ROWS, window);
}

const DisplayDriver segment_display = {create, destroy, meter_room, round_age, draw};
