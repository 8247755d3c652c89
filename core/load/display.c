/* Declares and reads the "display" section. */
#include "table/display_spec.h"

#include "format/reader.h"
#include "load/dot_layers.h"
#include "load/sections.h"

/* Each is baked for the display, and a picture's again for when it is shown large. */
#define MAX_BAKED_DRAWINGS (MAX_ANIMATIONS * MAX_ANIMATION_LAYERS)

const NameSpace animation_names = {"animation", true};
const NameSpace picture_names = {"picture", true};

static const char *const style_keywords[] = {"segments", "dots", "pixels", "reels", NULL};

static const Record reels_record = {
    "reels", "The drums of a display whose style is reels.", sizeof(ReelSpec),
    (const Field[]){
        {"digits", FIELD_INTEGER, offsetof(ReelSpec, digits), "The drums that turn.", .fallback = 5,
         .min = 3, .max = MAX_REELS},
        {"zeros", FIELD_INTEGER, offsetof(ReelSpec, zeros), "Zeros after them that never turn.",
         .max = MAX_PAINTED_ZEROS},
        {"face", FIELD_COLOUR, offsetof(ReelSpec, face), "The colour of the drums; else ivory."},
        {"ink", FIELD_COLOUR, offsetof(ReelSpec, ink), "The colour of their digits; else black."},
        {0}}};

static bool finish_skill_shot(Reader *reader, const Node *node, void *out)
{
    SkillShot *skill_shot = out;
    skill_shot->has_view = node_member(node, "view") != NULL;
    if (skill_shot->pull.x > skill_shot->pull.y) {
        return reader_error(reader, reader_place(node, "pull"), "expected the lesser pull first");
    }
    return true;
}

static const Record skill_shot_record = {
    "skill_shot_display", "What the player sees while a ball waits at the plunger.",
    sizeof(SkillShot),
    (const Field[]){{"view", FIELD_PAIR, offsetof(SkillShot, view),
                     "The place shown in an inset when it is out of view; else the top lanes."},
                    {"pull", FIELD_PAIR, offsetof(SkillShot, pull),
                     "The least and most pull, 0 to 1, to mark on the plunger's gauge.", .max = 1},
                    {0}},
    .finish = finish_skill_shot};

static bool has_animation(const DisplaySpec *spec, const char *name)
{
    for (int i = 0; i < spec->animations.count; i++) {
        if (text_same(spec->animations.items[i].name, name)) {
            return true;
        }
    }
    return false;
}

static bool check_pictures(Reader *reader, const Node *node, const DisplaySpec *spec)
{
    int drawings = 0;
    for (int i = 0; i < spec->animations.count; i++) {
        for (int layer = 0; layer < spec->animations.items[i].layers.count; layer++) {
            drawings += spec->animations.items[i].layers.items[layer].kind == SHOWS_ART;
        }
    }
    for (int i = 0; i < spec->pictures.count; i++) {
        for (int layer = 0; layer < spec->pictures.items[i].layers.count; layer++) {
            drawings += 2 * (spec->pictures.items[i].layers.items[layer].look.kind == SHOWS_ART);
        }
    }
    if (spec->pictures.count > 0 && spec->style != DISPLAY_DOTS) {
        return reader_error(reader, reader_place(node, "pictures"),
                            "expected the \"style\" dots to go with \"pictures\"");
    }
    return drawings <= MAX_BAKED_DRAWINGS ||
           reader_error(reader, reader_place(node, "pictures"),
                        "expected at most %d layers of art; a picture's count twice",
                        MAX_BAKED_DRAWINGS);
}

static bool finish_display(Reader *reader, const Node *node, void *out)
{
    static const DisplayKind by_model[] = {[MODEL_CLASSIC] = DISPLAY_SEGMENTS,
                                           [MODEL_MODERN] = DISPLAY_DOTS,
                                           [MODEL_MASK] = DISPLAY_PIXELS};
    DisplaySpec *spec = out;
    if (!node_member(node, "style")) {
        spec->style = by_model[reader_table(reader)->model];
    }
    for (int i = 0; effect_keywords[i]; i++) {
        if (has_animation(spec, effect_keywords[i])) {
            continue;
        }
        if (!reader_declare(reader, reader_place(node, "animations"), &animation_names,
                            effect_keywords[i], DISPLAY_BURST + i)) {
            return false;
        }
        /* Counts as a use, so that nobody is warned of a name that they did not write. */
        reader_find(reader, &animation_names, effect_keywords[i]);
    }
    spec->reels.sound =
        spec->style == DISPLAY_REELS ? reader_find(reader, &sound_names, "reel") : NONE;
    return check_pictures(reader, node, spec);
}

#define DISPLAY(member) offsetof(DisplaySpec, member)

static const Field display_fields[] = {
    {"style", FIELD_KEYWORD, DISPLAY(style),
     "If absent: segments on a classic table, dots on a modern one and pixels on a mask one.",
     .varies = true, .keywords = style_keywords},
    {"glow", FIELD_COLOUR, DISPLAY(glow), "The colour of lit segments or dots; else amber."},
    {"panel", FIELD_COLOUR, DISPLAY(panel),
     "The colour of panels and menus; else the theme's cabinet."},
    {"trim", FIELD_COLOUR, DISPLAY(trim),
     "The colour of frames, labels and highlights; else the theme's accent."},
    {"text", FIELD_COLOUR, DISPLAY(text), "The colour of lettering on panels and menus."},
    ART_LIST_FIELD("backglass", DISPLAY(backglass),
                   "The table's title picture, 400 wide and 240 high; else its name in lights."),
    ART_LIST_FIELD("backdrop", DISPLAY(backdrop),
                   "Art behind the panels, on a square of 400 that is tiled."),
    {"skill_shot", FIELD_RECORD, DISPLAY(skill_shot), "Help with the plunge.",
     .record = &skill_shot_record},
    {"animations", FIELD_RECORD, DISPLAY(animations), "Animations by name, for rules' messages.",
     .shape = FIELD_MAP, .most = MAX_ANIMATIONS, .names = &animation_names,
     .record = &animation_record},
    {"pictures", FIELD_RECORD, DISPLAY(pictures), "Pictures by name, for rules to show.",
     .shape = FIELD_MAP, .most = MAX_PICTURES, .names = &picture_names,
     .record = &dot_picture_record},
    {"reels", FIELD_RECORD, DISPLAY(reels), "The drums, for the style reels.",
     .record = &reels_record},
    {0}};

const Record display_record = {"display", "The score display and the panels round it.",
                               sizeof(DisplaySpec), display_fields, .finish = finish_display};
