/* Finds keys that have no effect where they are written, and parts that cannot be drawn whole. */
#include "load/ignored.h"

#include <string.h>

#include "format/reader_internal.h"
#include "load/elements.h"
#include "load/sections.h"
#include "table/display_spec.h"
#include "table/lamp_spec.h"
#include "table/pixel_art.h"
#include "video/looks/parts.h"
#include "video/projection/player_view.h"

/* What is true of the table, as bits: first each Model, and then these. */
enum {
    CLASSIC = 1 << MODEL_CLASSIC,
    MODERN = 1 << MODEL_MODERN,
    MASK = 1 << MODEL_MASK,
    PIXEL_ART = MASK << 1,
};

/* Keys of one record, which are ignored on some tables, or with or without another key. */
typedef struct IgnoredKeys {
    const char *record;
    const char *keys; /* each between spaces */
    int tables;       /* 0 for all */
    const char *with, *without;
} IgnoredKeys;

static const IgnoredKeys ignored_keys[] = {
    {"physics", " floor_friction ", CLASSIC | MASK},
    {"physics", " slope gravity ", MASK},
    {"ball_physics", " mass spin_damping ", CLASSIC | MASK},
    {"ball_physics", " damping bounce rest_speed unbalance ", MASK},
    {"flipper_physics", " rise_time fall_time spin_up swing_bounce ", MODERN | MASK},
    {"flipper_physics",
     " torque mass ramp_time release_time hold hold_angle spring stop_bounce live_catch ",
     CLASSIC | MASK},
    {"coil_physics", " delay ", MASK},
    {"nudge_physics", " strength ", MASK},
    {"nudge_physics", " bob ", CLASSIC | MASK},
    {"material", " falloff ", CLASSIC | MASK},
    {"material", " bounce friction ", MASK},

    {"art", " floor ", PIXEL_ART},
    {"theme", " floor ambient shadows bloom looks kinds ", PIXEL_ART},
    {"element", " look ", PIXEL_ART},
    {"assembly", " look ", PIXEL_ART},
    {"cabinet", " wall_look ", PIXEL_ART},
    {"lower_playfield", " side_look guide_look sling_look flipper_look apron_look ", PIXEL_ART},
    {"lamp", " colour label reach ", PIXEL_ART},
    {"plastic", " colour label art screws ", PIXEL_ART},

    {"lamp", " at radius width length ", .with = "path"},
    {"lamp", " radius ", .with = "width"},
    {"mover", " radius ", .with = "path"},
    {"mover", " width ", .without = "path"},
    {"creature", " speed phase stagger ", .without = "path"},
    {"species", " art walk seconds hurt attack death height shadow bar ", PIXEL_ART},
    {"element_repeat", " about ", .without = "turn"},
    {"art_item", " fill stroke outline width cap dash ", .with = "image"},
    {"art_item", " cap dash ", .with = "group"},
    {"art_item", " cap dash ", .with = "symbol"},
    {"art_repeat", " sweep ", .without = "around"},
    {"art_repeat", " spacing ", .without = "along"},
    {"art_repeat", " spacing ", .with = "count"},
    {"art_repeat", " row_step ", .without = "rows"},
    {"pixel_layer", " width ", .without = "within"},
    {"pixel_layer", " shift ", .without = "on"},
};

/* What each kind of element can show of a look. Any can be hidden. */
static const struct {
    bool prints; /* a label and art */
    const char *styles;
} kind_looks[ELEMENT_TYPE_COUNT] = {
    [ELEMENT_WALL] = {true, " plain band wire apron "},
    [ELEMENT_POST] = {false, " plain "},
    [ELEMENT_FLIPPER] = {true},
    [ELEMENT_SLING] = {true, " plain "},
    [ELEMENT_BUMPER] = {true},
    [ELEMENT_TARGET] = {true, " plain round "},
    [ELEMENT_DROP_TARGET] = {true, " plain round "},
    [ELEMENT_SPINNER] = {true, " plain "},
    [ELEMENT_ROLLOVER] = {false, " star round "},
    [ELEMENT_SCOOP] = {false, " plain "},
    [ELEMENT_RAMP] = {false, " plain wire railway "},
    [ELEMENT_PLATFORM] = {true, " plain "},
    [ELEMENT_MOVER] = {true, " plain "},
    [ELEMENT_DRAIN] = {true, " apron round "},
    [ELEMENT_VARI_TARGET] = {true, " plain round "},
    [ELEMENT_DISC] = {true, " plain "},
    [ELEMENT_LAMP] = {true},
    [ELEMENT_PLASTIC] = {true, " apron "},
};

static bool is_listed(const char *list, const char *word)
{
    char spaced[MAX_NAME_LENGTH + 3] = " ";
    size_t length = 1;
    for (; *word && length <= MAX_NAME_LENGTH; word++) {
        spaced[length++] = text_lower(*word);
    }
    spaced[length] = ' ';
    return list && strstr(list, spaced);
}

/* Warns of each of the keys that the object has. */
static void warn_of_keys(Reader *reader, const Node *object, const char *keys, const char *where)
{
    for (const Node *member = object ? object->first : NULL; member; member = member->next) {
        if (node_key_is_written(member) && is_listed(keys, member->key)) {
            reader_warn(reader, member->key_place, "\"%s\" is ignored %s", member->key, where);
        }
    }
}

static void apply(Reader *reader, const IgnoredKeys *rule, const Node *object)
{
    int model = reader_table(reader)->model;
    char where[64];
    if (rule->tables & (1 << model)) {
        text_format(where, sizeof where, "by the %s model", model_names[model]);
    } else if (rule->tables == PIXEL_ART && node_member(reader->root, "pixel_art")) {
        text_copy(where, sizeof where, "on a table that is drawn from \"pixel_art\"");
    } else if (rule->with && node_member(object, rule->with)) {
        text_format(where, sizeof where, "together with \"%s\"", rule->with);
    } else if (rule->without && !node_member(object, rule->without)) {
        text_format(where, sizeof where, "without \"%s\"", rule->without);
    } else {
        return;
    }
    warn_of_keys(reader, object, rule->keys, where);
}

/* Only a look that is written for this kind: a named one, or a group's, may serve many. */
static void review_look(Reader *reader, int type, const Node *look)
{
    char where[64];
    text_format(where, sizeof where, "in the look of a %s", element_type_name(type));
    if (!kind_looks[type].prints) {
        warn_of_keys(reader, look, " label art ", where);
    } else if (type == ELEMENT_LAMP) {
        warn_of_keys(reader, look, " label ", "in a lamp's look: give it to the lamp itself");
    }
    if (type != ELEMENT_RAMP && type != ELEMENT_PLATFORM && type != ELEMENT_PLASTIC &&
        type != ELEMENT_SLING) {
        warn_of_keys(reader, look, " opacity ", where);
    }
    const Node *style = node_member(look, "style");
    if (style && style->text && !is_listed(" auto hidden ", style->text) &&
        !is_listed(kind_looks[type].styles, style->text)) {
        reader_warn(reader, style->place, "the style \"%s\" is ignored %s", style->text, where);
    }
}

static void review_element(Reader *reader, const Node *object, const Element *element)
{
    const Node *look = node_member(object, "look");
    const Contour *outline = element->path.count > 0 ? element->path.contours : NULL;
    if (look && look->type == NODE_OBJECT) {
        review_look(reader, element->type, look);
        if (element->type == ELEMENT_WALL && outline && !outline->closed) {
            warn_of_keys(reader, look, " label art ", "on a wall whose path is not closed");
        }
    }
    if (element->type == ELEMENT_SLING && outline && outline->count > MOST_SLING_POINTS) {
        reader_warn(reader, reader_place(object, "path"),
                    "only the first %d points of a sling are drawn", MOST_SLING_POINTS);
    }
    if (element->type == ELEMENT_LAMP && element->lamp_spec->style == LAMP_GENERAL) {
        warn_of_keys(reader, object, " label ", "on general illumination, which has no lens");
    }
}

void ignored_review(Reader *reader, const Record *record, const Node *object, const void *out)
{
    for (int i = 0; i < COUNT_OF(ignored_keys); i++) {
        const IgnoredKeys *rule = &ignored_keys[i];
        if (rule->record[0] == record->name[0] && strcmp(rule->record, record->name) == 0) {
            apply(reader, rule, object);
        }
    }
    if (record == &element_record) {
        review_element(reader, object, out);
    }
}

static void warn_of_display(Reader *reader, const Node *root)
{
    const Table *table = reader_table(reader);
    const Node *display = node_member(root, "display");
    if (table->display->style != DISPLAY_DOTS) {
        warn_of_keys(reader, display, " animations ", "unless the display's \"style\" is dots");
    }
    if (table->display->style != DISPLAY_REELS) {
        warn_of_keys(reader, display, " reels ", "unless the display's \"style\" is reels");
    }
    if (table->display->style != DISPLAY_PIXELS) {
        warn_of_keys(reader, node_member(node_member(root, "pixel_art"), "panel"),
                     " backdrop frame logo ink accent ",
                     "unless the display's \"style\" is pixels");
    } else if (pixel_art_present(table)) {
        warn_of_keys(reader, display,
                     table->display->backglass.count > 0 ? " trim text " : " trim text backdrop ",
                     "in favour of the \"panel\" in \"pixel_art\"");
    }
}

static void mark_shown(bool shown[MAX_LAMPS], const Table *table, const int *elements, int count)
{
    for (int i = 0; i < count; i++) {
        const Element *element = &table->elements.items[elements[i]];
        if (element->type == ELEMENT_LAMP) {
            shown[element->slot] = true;
        }
    }
}

static void warn_of_unseen_lamps(Reader *reader)
{
    const Table *table = reader_table(reader);
    const PixelArt *art = table->pixel_art;
    bool shown[MAX_LAMPS] = {false};
    mark_shown(shown, table, art->scene_lamps.items, art->scene_lamps.count);
    for (int i = 0; i < art->actors.count + art->panel.badges.count; i++) {
        const PixelActor *actor = i < art->actors.count
                                      ? &art->actors.items[i]
                                      : &art->panel.badges.items[i - art->actors.count];
        mark_shown(shown, table, actor->elements.items, actor->elements.count);
    }
    for (int slot = 0; slot < table->lamps.count; slot++) {
        if (!shown[slot]) {
            reader_warn(reader, table->elements.items[table->lamps.items[slot]].place,
                        "this lamp is never seen: give it an actor in \"pixel_art\"");
        }
    }
}

static bool has_posed_actor(const PixelArt *art, int element)
{
    for (const PixelActor *actor = art->actors.items;
         actor && actor < art->actors.items + art->actors.count; actor++) {
        for (int i = 0; actor->posed && i < actor->elements.count; i++) {
            if (actor->elements.items[i] == element) {
                return true;
            }
        }
    }
    return false;
}

static void warn_of_unseen_wheels(Reader *reader)
{
    const Table *table = reader_table(reader);
    for (int slot = 0; slot < table->devices.count; slot++) {
        const Element *part = &table->elements.items[table->devices.items[slot]];
        if ((part->type == ELEMENT_DISC || part->type == ELEMENT_ROTO_TARGET) &&
            !has_posed_actor(table->pixel_art, table->devices.items[slot])) {
            reader_warn(reader, part->place,
                        "this %s is never seen to turn: give it a \"posed\" actor in \"pixel_art\"",
                        element_type_name(part->type));
        }
    }
}

void ignored_warn_of_table(Reader *reader, const Node *root)
{
    const Table *table = reader_table(reader);
    const Node *theme = node_member(root, "theme");
    warn_of_display(reader, root);
    if (!player_view_suits(table)) {
        warn_of_keys(reader, theme, " eye ", "on a table that has no player's view");
    }
    if (pixel_art_present(table)) {
        warn_of_unseen_lamps(reader);
        warn_of_unseen_wheels(reader);
        return;
    }
    for (int type = 0; type < ELEMENT_TYPE_COUNT; type++) {
        review_look(reader, type,
                    node_member(node_member(theme, "kinds"), element_type_name(type)));
    }
}
