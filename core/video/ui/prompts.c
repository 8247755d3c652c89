/* Prompts that draw where a button is. */
#include "video/ui/prompts.h"

#include "video/text/dot_font.h"

#define FACE_BUTTONS (OUTLANE_A | OUTLANE_B | OUTLANE_X | OUTLANE_Y)
#define DPAD (DPAD_ACROSS | DPAD_UP_DOWN)
#define LEFT_SHOULDERS (OUTLANE_L | OUTLANE_L2)
#define RIGHT_SHOULDERS (OUTLANE_R | OUTLANE_R2)
#define LABEL_SIZE 11
#define LEAST_LABEL_SIZE 6
#define LIST_SIZE 12
#define WIDEST_PLATE 200

/* The parts of a pad, each with one picture, from left to right. */
static const struct {
    int buttons;
    const char *name; /* NULL for a cluster of four */
} groups[] = {{LEFT_SHOULDERS, "L"},    {DPAD, NULL},         {OUTLANE_SELECT, "SELECT"},
              {OUTLANE_START, "START"}, {FACE_BUTTONS, NULL}, {RIGHT_SHOULDERS, "R"}};

/* A cluster's places, with the face button and the direction at each. */
static const struct {
    int x, y, buttons;
} places[] = {{0, -1, OUTLANE_X | OUTLANE_UP},
              {1, 0, OUTLANE_A | OUTLANE_RIGHT},
              {0, 1, OUTLANE_B | OUTLANE_DOWN},
              {-1, 0, OUTLANE_Y | OUTLANE_LEFT}};

/* The keys that `make play` binds. The D-pad's picture serves for the arrows. */
static const struct {
    int buttons;
    const char *name;
} keys[] = {{LEFT_SHOULDERS, "SHIFT"}, {RIGHT_SHOULDERS, "SHIFT"},
            {OUTLANE_START, "1"},      {OUTLANE_SELECT, "P"},
            {OUTLANE_B, "ENTER"},      {OUTLANE_A, "BKSP"},
            {OUTLANE_X, "C"},          {OUTLANE_Y, "R"}};

static const char *group_name(const Skin *skin, int group, int buttons)
{
    for (int i = 0; skin->keys && i < COUNT_OF(keys); i++) {
        if (buttons & groups[group].buttons & keys[i].buttons) {
            return keys[i].name;
        }
    }
    return groups[group].name;
}

static float name_size(const Skin *skin, int height) { return (float)height * 0.42f / skin->unit; }

static int group_width(const Skin *skin, const char *name, int height)
{
    if (!name) {
        return height;
    }
    int width = skin_width(skin, name, FACE_MEDIUM, name_size(skin, height)) + height / 2;
    return maxi(width, height * 4 / 3);
}

static int group_gap(int height) { return maxi(height / 6, 2); }

/* Both flippers' keys are called SHIFT, so only one is shown. */
static int without_twins(const Skin *skin, int buttons)
{
    return skin->keys && (buttons & LEFT_SHOULDERS) ? buttons & ~RIGHT_SHOULDERS : buttons;
}

int buttons_width(const Skin *skin, int buttons, int height)
{
    buttons = without_twins(skin, buttons);
    int width = 0;
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (buttons & groups[i].buttons) {
            width += group_width(skin, group_name(skin, i, buttons), height) +
                     (width ? group_gap(height) : 0);
        }
    }
    return width;
}

static Colour unlit(const Skin *skin) { return colour_mix(skin->backing, skin->text, 0.3f); }

/* The buttons to press are larger as well as brighter. */
static void draw_face_buttons(const Skin *skin, Surface surface, Rect area, int buttons)
{
    int step = area.height / 3;
    Vec2 middle = rect_middle(
        rect_centred(area, area.width - 1 + area.width % 2, area.height - 1 + area.height % 2));
    for (int i = 0; i < COUNT_OF(places); i++) {
        bool lit = (buttons & places[i].buttons) != 0;
        Vec2 at = vec_add(middle, vec((float)(places[i].x * step), (float)(places[i].y * step)));
        brush_ring(surface, at, 0, (float)area.height * (lit ? 0.215f : 0.15f),
                   lit ? skin->trim : unlit(skin));
    }
}

static void draw_dpad(const Skin *skin, Surface surface, Rect area, int buttons)
{
    int side = area.height / 3;
    Rect middle = rect_centred(area, side, side);
    brush_fill(surface, middle, unlit(skin));
    for (int i = 0; i < COUNT_OF(places); i++) {
        Rect arm = {middle.x + places[i].x * side, middle.y + places[i].y * side, side, side};
        brush_fill(surface, arm, buttons & places[i].buttons ? skin->trim : unlit(skin));
    }
}

static void draw_named(Skin *skin, Surface surface, Rect area, int group, const char *name)
{
    float size = name_size(skin, area.height);
    int letters = skin_font(skin, FACE_MEDIUM, size).size;
    int height = mini(letters + 2 * maxi(area.height / 6, 1), area.height);
    Rect key = rect_centred(area, area.width, height);
    brush_round(surface, key, maxi(mini(height / 2, skin->style.most_radius), 1), skin->trim);
    if (!skin->keys && (groups[group].buttons & (LEFT_SHOULDERS | RIGHT_SHOULDERS))) {
        /* Only a shoulder button's outer top corner is round. */
        Rect body = key;
        brush_fill(surface, cut_bottom(&body, height / 2), skin->trim);
        bool left = groups[group].buttons == LEFT_SHOULDERS;
        brush_fill(surface, left ? cut_right(&body, key.width / 2) : cut_left(&body, key.width / 2),
                   skin->trim);
    }
    skin_text(skin, surface, key, name, (TextStyle){skin->style.key_face, size, skin->backing});
}

void buttons_draw(Skin *skin, Surface surface, int buttons, int x, int y, int height)
{
    buttons = without_twins(skin, buttons);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (!(buttons & groups[i].buttons)) {
            continue;
        }
        const char *name = group_name(skin, i, buttons);
        Rect area = {x, y, group_width(skin, name, height), height};
        if (name) {
            draw_named(skin, surface, area, i, name);
        } else if (groups[i].buttons == DPAD) {
            draw_dpad(skin, surface, area, buttons & DPAD);
        } else {
            draw_face_buttons(skin, surface, area, buttons & FACE_BUTTONS);
        }
        x += area.width + group_gap(height);
    }
}

static int picture_height(const Skin *skin, Rect row, float size)
{
    return mini(row.height, maxi(skin_px(skin, 1.9f * size), DOT_ROWS));
}

static int row_width(const Skin *skin, Rect row, const Prompt *prompts, int count, float size)
{
    int height = picture_height(skin, row, size);
    int width = 0;
    for (int i = 0; i < count; i++) {
        width += buttons_width(skin, prompts[i].buttons, height) + height / 4 +
                 skin_width(skin, prompts[i].label, FACE_MEDIUM, size) + (i ? height / 3 : 0);
    }
    return width;
}

/* A prompt for a pair of directions goes on to the next choice. */
static void add_hotspot(Skin *skin, Rect area, int buttons)
{
    bool moves = buttons & (DPAD | RIGHT_SHOULDERS);
    hotspots_add(skin->hotspots, area, moves ? TAP_MOVE : TAP_BUTTON, moves ? 1 : buttons);
}

static int least_plate_width(const Skin *skin, const Prompt *prompt)
{
    return prompt->untouched ? 0
                             : skin_width(skin, prompt->label, FACE_DOTS, 0) + 2 * skin_px(skin, 3);
}

/* The plates are of one width, unless that would cut a label short. */
static void draw_plates(Skin *skin, Surface surface, Rect row, const Prompt *prompts, int count)
{
    int shown = 0;
    int widest = 0;
    int needed = 0;
    for (int i = 0; i < count; i++) {
        shown += !prompts[i].untouched;
        widest = maxi(widest, least_plate_width(skin, &prompts[i]));
        needed += least_plate_width(skin, &prompts[i]);
    }
    int width = mini(row.width / maxi(shown, 1), skin_px(skin, WIDEST_PLATE));
    row = rect_centred(row, width * shown, row.height);
    bool even = widest <= width || needed > row.width;
    int spare = (row.width - needed) / maxi(shown, 1);
    for (int i = 0; i < count; i++) {
        if (prompts[i].untouched) {
            continue;
        }
        Rect plate = cut_left(&row, even ? width : least_plate_width(skin, &prompts[i]) + spare);
        plate = rect_inset(plate, skin_px(skin, 3), 0);
        skin_plate(skin, surface, plate, colour_mix(skin->backing, skin->text, 0.16f));
        skin_text(skin, surface, plate, prompts[i].label,
                  (TextStyle){FACE_MEDIUM, LABEL_SIZE, skin->text});
        add_hotspot(skin, plate, prompts[i].buttons);
    }
}

void prompts_draw(Skin *skin, Surface surface, Rect row, const Prompt *prompts, int count)
{
    if (skin->touch) {
        draw_plates(skin, surface, row, prompts, count);
        return;
    }
    float size = LABEL_SIZE;
    while (count > 0 && row_width(skin, row, prompts, count, size) > row.width) {
        if (size > LEAST_LABEL_SIZE) {
            size--;
        } else {
            count--;
            size = LABEL_SIZE;
        }
    }
    int height = picture_height(skin, row, size);
    int spare = row.width - row_width(skin, row, prompts, count, size);
    int extra_gap = mini(spare / (count + 1), height * 2 / 3);
    cut_left(&row, (spare - extra_gap * (count - 1)) / 2);
    for (int i = 0; i < count; i++) {
        Rect picture = cut_left(&row, buttons_width(skin, prompts[i].buttons, height) + height / 4);
        buttons_draw(skin, surface, prompts[i].buttons, picture.x,
                     row.y + (row.height - height) / 2, height);
        Rect label = cut_left(&row, skin_width(skin, prompts[i].label, FACE_MEDIUM, size));
        skin_text(skin, surface, label, prompts[i].label,
                  (TextStyle){FACE_MEDIUM, size, skin->text, ALIGN_LEFT});
        add_hotspot(skin, rect_around(picture, label), prompts[i].buttons);
        cut_left(&row, height / 3 + extra_gap);
    }
}

void prompts_list(Skin *skin, Surface surface, Rect area, const Prompt *prompts, int count)
{
    int rows = 0;
    for (int i = 0; i < count; i++) {
        rows += prompts[i].buttons != 0;
    }
    int height = mini(area.height / maxi(rows, 1), skin_px(skin, 44));
    int picture = clampi(mini(skin_px(skin, 26), height * 6 / 7), mini(DOT_ROWS, height), height);
    int pictures = 0;
    int labels = 0;
    for (int i = 0; i < count; i++) {
        pictures = maxi(pictures, buttons_width(skin, prompts[i].buttons, picture));
        labels = maxi(labels, skin_width(skin, prompts[i].label, FACE_MEDIUM, LIST_SIZE));
    }
    int gap = mini(skin_px(skin, 12), area.width / 24);
    area = rect_centred(area, mini(area.width, pictures + gap + labels), rows * height);
    for (int i = 0; i < count; i++) {
        if (!prompts[i].buttons) {
            continue;
        }
        Rect row = cut_top(&area, height);
        Rect at = rect_centred(cut_left(&row, pictures),
                               buttons_width(skin, prompts[i].buttons, picture), picture);
        buttons_draw(skin, surface, prompts[i].buttons, at.x, at.y, picture);
        cut_left(&row, gap);
        skin_text(skin, surface, row, prompts[i].label,
                  (TextStyle){FACE_MEDIUM, LIST_SIZE, skin->text, ALIGN_LEFT, 3});
    }
}
