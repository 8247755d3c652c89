/* The dot-matrix display: 32 rows of dots, and as many columns as the window holds. */
#include "video/display/dots.h"

#include <string.h>

#include "base/memory.h"
#include "video/display/animation.h"
#include "video/text/dot_font.h"

/* Pictures change at 30 frames a second, like a real display's. */
#define FRAMES_PER_PICTURE 2
/* Frames that a message's words take to open out from their middle row. */
#define OPENING_FRAMES 6
#define PICTURE_COLUMNS 32
#define HEADLINE_SIZE 13
#define LONE_HEADLINE_SIZE 17
#define LEAST_NARROW_SIZE 11
/* A meter is a label over its pips or its number, in a cell of at least this many dots. */
#define METER_COLUMNS 47
#define METER_ROWS 16
#define LABEL_LEVEL 185
#define UNLIT_PIP_LEVEL 100

typedef struct DotDisplay {
    const DisplaySpec *spec;
    Skin *skin;
    Animator *animator;
    DotMatrix matrix;
    /* The words are set once for each message, not for each picture. */
    Readout worded;
    DotGrid words, halo;
    PictureValues values; /* of the picture on show; its `picture` is NONE if none is */
} DotDisplay;

static Stencil stencil_of(const DotDisplay *display, DotGrid *grid)
{
    Rect area = {(STAGE_WIDTH - display->matrix.columns) / 2, 0, display->matrix.columns,
                 STAGE_HEIGHT};
    return (Stencil){&grid->dots[1][1], area, MAX_DOT_COLUMNS + 2};
}

static void destroy(void *made)
{
    DotDisplay *display = made;
    if (display) {
        animator_free(display->animator);
    }
    memory_free(display);
}

static void *create_with(const Table *table, Skin *skin, int width, int height, bool animations)
{
    DotDisplay *display = memory_zeroed(1, sizeof *display);
    if (!display) {
        return NULL;
    }
    display->spec = table->display;
    display->skin = skin;
    display->worded.age = display->values.picture = NONE;
    display->animator = animator_create(table->display, skin->calm, animations);
    if (!display->animator) {
        destroy(display);
        return NULL;
    }
    dot_matrix_prepare(&display->matrix, skin->glow, width, height);
    skin_prepare(skin, (Font){FACE_BOLD, LONE_HEADLINE_SIZE}, HEADLINE_SIZE * 3 / 4,
                 COMMON_LETTERS);
    skin_prepare(skin, (Font){FACE_CONDENSED, LONE_HEADLINE_SIZE}, LEAST_NARROW_SIZE,
                 COMMON_LETTERS);
    return display;
}

static void *create(const Table *table, Skin *skin, int width, int height)
{
    return create_with(table, skin, width, height, true);
}

void *dots_create_for_pictures(const Table *table, Skin *skin, int width, int height)
{
    return create_with(table, skin, width, height, false);
}

static bool has_message(const Readout *readout)
{
    return readout->headline[0] || readout->detail[0] || readout->animation != NONE;
}

static void round_age(const void *made, Readout *readout)
{
    (void)made;
    readout->age -= readout->age % FRAMES_PER_PICTURE;
    if (readout->animation == NONE) {
        readout->age = has_message(readout) ? mini(readout->age, OPENING_FRAMES) : 0;
    }
}

/* Edges are sharpened, since a dot at half brightness reads as a smudge. */
static void write_words(DotDisplay *display, const char *text, TextFit fit, Rect box, int level)
{
    Stencil words = stencil_of(display, &display->words);
    SetText set;
    skin_set(display->skin, text, fit, box, &set);
    for (int i = 0; i < set.count; i++) {
        SetCharacter character = set.characters[i];
        Stencil mask = stencil_moved(glyphs_mask(display->skin->glyphs, set.font, character.code),
                                     character.x, character.y);
        Rect area = rect_overlap(mask.area, words.area);
        for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
            const uint8_t *cover = stencil_at(mask, area.x, y);
            uint8_t *dots = stencil_at(words, area.x, y);
            for (int x = 0; x < area.width; x++) {
                dots[x] = (uint8_t)clampi((cover[x] - 64) * 2, dots[x], maxi(level, dots[x]));
            }
        }
    }
}

/* The broad face where it is tall enough, else the narrow one, else the dot font. */
static Font font_for(const DotDisplay *display, const char *text, int size, int width)
{
    Glyphs *glyphs = display->skin->glyphs;
    for (Font font = {FACE_BOLD, size}; font.size >= size * 3 / 4; font.size--) {
        if (typeset_width(glyphs, font, text) <= width) {
            return font;
        }
    }
    Font narrow = {FACE_CONDENSED, LEAST_NARROW_SIZE};
    if (typeset_width(glyphs, narrow, text) <= width) {
        return (Font){FACE_CONDENSED, size};
    }
    return (Font){FACE_BOLD_DOTS, DOT_CAPITAL};
}

static void fill_dots(DotDisplay *display, Rect area, int level)
{
    stencil_clear(stencil_part(stencil_of(display, &display->words), area), (uint8_t)level);
}

static void write_pips(DotDisplay *display, const Meter *meter, Rect box)
{
    int count = (int)meter->most;
    int step = mini((box.width + 1) / count, 7);
    Rect row = rect_centred(box, count * step - 1, 5);
    for (int i = 0; i < count; i++) {
        Rect pip = cut_left(&row, step);
        pip.width = step > 5 ? 5 : step - 1;
        int level = i < meter->value ? 255 : UNLIT_PIP_LEVEL;
        fill_dots(display, rect_inset(pip, 1, 0), level);
        fill_dots(display, rect_inset(pip, 0, 1), level);
        fill_dots(display, rect_inset(pip, 1, 1), i < meter->value ? level : 0);
    }
}

static void write_meter(DotDisplay *display, const Meter *meter, Rect cell)
{
    const Font small = {FACE_DOTS, DOT_CAPITAL};
    write_words(display, meter->label, (TextFit){small}, cut_top(&cell, DOT_CAPITAL + 1),
                LABEL_LEVEL);
    if (meter_has_pips(meter)) {
        write_pips(display, meter, rect_inset(cell, 3, 0));
        return;
    }
    char number[METER_TEXT_SIZE];
    if (typeset_width(display->skin->glyphs, small, meter_text(number, meter)) > cell.width) {
        skin_score_text(display->skin, number, meter->value, cell.width);
    }
    write_words(display, number, (TextFit){small}, cell, 255);
}

static int meter_room(const void *made)
{
    const DotDisplay *display = made;
    return 2 * clampi(display->matrix.columns / METER_COLUMNS, 1, MAX_METERS / 2);
}

/* In one row if they fit, else in two. */
static void write_meters(DotDisplay *display, const Readout *readout)
{
    int count = readout->meter_count;
    int rows = count > meter_room(display) / 2 ? 2 : 1;
    Rect area = stencil_of(display, &display->words).area;
    area = rect_centred(area, area.width, rows * METER_ROWS);
    for (int first = 0; first < count; first += (count + rows - 1) / rows) {
        int across = mini((count + rows - 1) / rows, count - first);
        Rect row = cut_top(&area, METER_ROWS);
        for (int i = 0; i < across; i++) {
            write_meter(display, &readout->meters[first + i],
                        cut_left(&row, display->matrix.columns / across));
        }
    }
}

static void write_message(DotDisplay *display, const Readout *readout, Rect box)
{
    const Font small = {FACE_DOTS, DOT_CAPITAL};
    bool long_detail = typeset_width(display->skin->glyphs, small, readout->detail) > box.width;
    if (readout->detail[0]) {
        int height = long_detail ? 19 : DOT_ROWS;
        Rect below = readout->headline[0] ? cut_bottom(&box, height) : box;
        write_words(display, readout->detail, (TextFit){{FACE_BOLD_DOTS, DOT_CAPITAL}, .lines = 3},
                    below, 220);
    }
    int size = readout->detail[0] ? HEADLINE_SIZE : LONE_HEADLINE_SIZE;
    Font font = font_for(display, readout->headline, size, box.width);
    write_words(display, readout->headline,
                (TextFit){font, .lines = font.face >= FACE_DOTS ? 3 : 1}, box, 255);
}

static const Animation *own_animation(const DotDisplay *display, const Readout *readout)
{
    bool own = readout->animation >= 0 && readout->animation < display->spec->animations.count;
    return own ? &display->spec->animations.items[readout->animation] : NULL;
}

static Rect words_box(DotDisplay *display, const Readout *readout)
{
    const Animation *animation = own_animation(display, readout);
    Rect box = rect_inset(stencil_of(display, &display->words).area, 2, 1);
    int safe_margin = (STAGE_WIDTH - STAGE_SAFE_WIDTH) / 2;
    if (animation && animation->words == WORDS_RIGHT) {
        cut_left(&box, safe_margin + PICTURE_COLUMNS - box.x);
    } else if (animation && animation->words == WORDS_LEFT) {
        cut_right(&box, box.x + box.width - (STAGE_WIDTH - safe_margin - PICTURE_COLUMNS));
    }
    return box;
}

/* Marks the dots next to the words, which are put out so that words stand clear of a picture. */
static void find_halo(DotDisplay *display)
{
    for (int y = 1; y <= STAGE_HEIGHT; y++) {
        uint8_t(*rows)[MAX_DOT_COLUMNS + 2] = &display->words.dots[y - 1];
        uint8_t column[MAX_DOT_COLUMNS + 2] = {0};
        for (int x = 1; x <= MAX_DOT_COLUMNS; x++) {
            column[x] = rows[0][x] | rows[1][x] | rows[2][x];
        }
        for (int x = 1; x <= MAX_DOT_COLUMNS; x++) {
            display->halo.dots[y][x] = (column[x - 1] | column[x] | column[x + 1]) ? 255 : 0;
        }
    }
}

static void set_words(DotDisplay *display, const Readout *readout)
{
    Readout ageless;
    memcpy(&ageless, readout, sizeof ageless);
    ageless.age = 0;
    if (!keep_if_changed(&display->worded, &ageless, sizeof ageless)) {
        return;
    }
    memset(&display->words, 0, sizeof display->words);
    if (has_message(readout)) {
        write_message(display, readout, words_box(display, readout));
        find_halo(display);
    } else {
        write_meters(display, readout);
    }
}

/* Over the picture, for that many rows above and below the middle. */
static void lay_words(DotDisplay *display, int reach)
{
    for (int y = 1 + STAGE_HEIGHT / 2 - reach; y <= STAGE_HEIGHT / 2 + reach; y++) {
        for (int x = 1; x <= MAX_DOT_COLUMNS; x++) {
            uint8_t *dot = &display->matrix.picture.dots[y][x];
            *dot = (uint8_t)((*dot & ~display->halo.dots[y][x]) | display->words.dots[y][x]);
        }
    }
}

static void compose(DotDisplay *display, const Readout *readout)
{
    if (!has_message(readout)) {
        display->matrix.picture = display->words;
        return;
    }
    memset(&display->matrix.picture, 0, sizeof display->matrix.picture);
    animator_draw(display->animator, readout->animation, readout->age,
                  stencil_of(display, &display->matrix.picture));
    const Animation *animation = own_animation(display, readout);
    if (animation && animation->words == WORDS_NONE) {
        return;
    }
    int shown = readout->age - (animation ? roundi(animation->words_start * FRAMES_PER_SECOND) : 0);
    int reach = clampi((shown + FRAMES_PER_PICTURE) * (STAGE_HEIGHT / 2) / OPENING_FRAMES, 0,
                       STAGE_HEIGHT / 2);
    lay_words(display, reach);
}

static void draw(void *made, const Readout *readout, Surface window)
{
    DotDisplay *display = made;
    display->values.picture = NONE;
    set_words(display, readout);
    compose(display, readout);
    dot_matrix_show(&display->matrix, window);
}

/* Its box is far wider than the stage, so that the words keep their size and can scroll. */
static void write_layer(DotDisplay *display, const PictureLayer *layer, const char *text,
                        LayerPose pose)
{
    static const Font fonts[] = {
        {FACE_DOTS, DOT_CAPITAL}, {FACE_BOLD_DOTS, DOT_CAPITAL}, {FACE_BOLD, HEADLINE_SIZE}};
    static const Align aligns[] = {ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT};
    static const int lefts[] = {-FAR_OFF_STAGE / 2, 0, 1 - FAR_OFF_STAGE};
    Rect box = {(int)pose.at.x + lefts[layer->align], (int)pose.at.y - STAGE_HEIGHT / 2,
                FAR_OFF_STAGE, STAGE_HEIGHT + 1};
    write_words(display, text, (TextFit){fonts[layer->font], aligns[layer->align]}, box,
                mini(pose.brightness, 255));
}

bool dots_draw_picture(void *made, const PictureValues *values, Surface window)
{
    DotDisplay *display = made;
    if (!keep_if_changed(&display->values, values, sizeof *values)) {
        return false;
    }
    const DotPicture *picture = &display->spec->pictures.items[values->picture];
    display->worded.age = NONE;
    memset(&display->words, 0, sizeof display->words);
    memset(&display->matrix.picture, 0, sizeof display->matrix.picture);
    for (int i = 0; i < picture->layers.count; i++) {
        LayerPose pose;
        if (!animator_pose_layer(display->animator, values, i, &pose)) {
            continue;
        }
        if (picture->layers.items[i].look.kind == SHOWS_TEXT) {
            write_layer(display, &picture->layers.items[i], values->layers[i].text, pose);
        } else {
            animator_draw_layer(display->animator, values, i, pose,
                                stencil_of(display, &display->matrix.picture));
        }
    }
    find_halo(display);
    lay_words(display, STAGE_HEIGHT / 2);
    dot_matrix_show(&display->matrix, window);
    return true;
}

const DisplayDriver dot_display = {create, destroy, meter_room, round_age, draw};
