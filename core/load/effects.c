/* Reads the "effects" section: moods, scenes and toys. */
#include "table/effects_spec.h"

#include "load/art/records.h"
#include "load/pixel_pictures.h"
#include "load/sections.h"
#include "table/pixel_art.h"

/* For a toy that turns or grows and has no frames to count. */
#define USUAL_POSES 12
/* The pictures of all scenes, and of all toys, may each cover the table this many times. */
#define MOST_COVER 3.0f

const NameSpace mood_names = {"mood", true};
const NameSpace floor_scene_names = {"scene", true};
const NameSpace toy_names = {"toy", true};

static const Field mood_fields[] = {
    {"level", FIELD_NUMBER, offsetof(Mood, level),
     "How bright the table is: 1 as usual, 0.25 for a blackout. Lit lamps stay bright.",
     .fallback = 1, .min = 0.1, .max = 1.9},
    {"colour", FIELD_COLOUR, offsetof(Mood, colour), "The colour of the light.",
     .fallback = 0xffffffff},
    {"haze", FIELD_NUMBER, offsetof(Mood, haze),
     "How much of that colour shows even on black, which a dark table needs.", .max = 0.5},
    {"fade", FIELD_NUMBER, offsetof(Mood, fade), "The seconds that it takes to come and to go.",
     .fallback = 0.25, .max = 10},
    {"strobe", FIELD_NUMBER, offsetof(Mood, strobe),
     "Flashes of the usual light in each second; none under Reduce Flashing.", .max = 6},
    {0},
};
static const Record mood_record = {"mood", "Light on the whole table, for the rules to choose.",
                                   sizeof(Mood), mood_fields};

#define SPRITE_FIELD(Type, help)                                                                   \
    {                                                                                              \
        "sprite", FIELD_REFERENCE, offsetof(Type, sprite), help, .names = &sprite_names            \
    }

static bool has_one_picture(Reader *reader, const Node *node, bool has_art)
{
    bool pixels = pixel_art_present(reader_table(reader));
    return (has_art != pixels && (node_member(node, "sprite") != NULL) == pixels) ||
           reader_error(reader, reader_place(node, pixels ? "art" : "sprite"),
                        pixels
                            ? "expected a \"sprite\" and no art, since this table has pixel art"
                            : "expected art and no \"sprite\", since this table has no pixel art");
}

static bool finish_scene(Reader *reader, const Node *node, void *out)
{
    return has_one_picture(reader, node, ((FloorScene *)out)->art.count > 0);
}

static const Field scene_fields[] = {
    ART_LIST_FIELD("art", offsetof(FloorScene, art),
                   "What is painted over the floor's art, under every part and lamp."),
    SPRITE_FIELD(FloorScene, "On a pixel-art table, a sprite in place of `art`."),
    {"at", FIELD_PAIR, offsetof(FloorScene, at),
     "Where the art's origin, or the sprite's middle, goes."},
    {"fade", FIELD_NUMBER, offsetof(FloorScene, fade),
     "The seconds that it takes to come and to go; 0 swaps it at once.", .fallback = 1, .max = 60},
    {0},
};
static const Record scene_record = {"scene", "Art that the rules fade in over the floor.",
                                    sizeof(FloorScene), scene_fields, .finish = finish_scene};

static const PixelPicture *sprite_of(Reader *reader, int sprite)
{
    return sprite == NONE ? NULL : &reader_table(reader)->pixel_art->sprites.items[sprite];
}

static Box sprite_bounds(const PixelPicture *sprite)
{
    Vec2 half = vec((float)sprite->frames.items[0].width / 2 + 1,
                    (float)sprite->frames.items[0].height / 2 + 1);
    return (Box){vec_scale(half, -1), half};
}

static Box toy_bounds(const Toy *toy)
{
    Box box = toy->art.count > 0 ? toy->art.bounds : toy->frames.items[0].bounds;
    for (int i = 0; i < toy->frames.count; i++) {
        box = box_join(box, toy->frames.items[i].bounds);
    }
    if (toy->turn != 0) {
        Vec2 corner = vec(maxf(-box.min.x, box.max.x), maxf(-box.min.y, box.max.y));
        box = box_around(vec(0, 0), vec_length(corner));
    }
    return box_join(box, (Box){vec_scale(box.min, toy->grow), vec_scale(box.max, toy->grow)});
}

/* Each list has been charged for one drawing already. */
static bool charge_poses(Reader *reader, const Node *node, Toy *toy)
{
    float cost = toy->art.cost;
    for (int i = 0; i < toy->frames.count; i++) {
        cost += toy->frames.items[i].cost / (float)toy->frames.count;
    }
    toy->pose_cost = cost * maxf(toy->grow * toy->grow, 1);
    int drawings = toy->poses * (toy_travels(toy) ? MAX_TOY_SIZES : 1);
    return art_charge(reader, node->place, toy->pose_cost * (float)(drawings - 1));
}

static bool finish_toy(Reader *reader, const Node *node, void *out)
{
    Toy *toy = out;
    if (!has_one_picture(reader, node, toy->art.count + toy->frames.count > 0)) {
        return false;
    }
    if (toy_travels(toy) == (node_member(node, "at") != NULL) || toy->path.count > 1) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected either \"at\" or a \"path\" of one line");
    }
    bool changes = toy->turn != 0 || toy->grow != 1;
    if (node_member(node, "hidden") == NULL) {
        toy->hidden = toy_travels(toy);
    }
    if (reader_error_count(reader) > 0 || (node_member(node, "sprite") && toy->sprite == NONE)) {
        return true; /* its art may be half read, or its sprite is about to be reported */
    }
    toy->length = toy_travels(toy) ? contour_length(toy->path.contours) : 0;
    const PixelPicture *sprite = sprite_of(reader, toy->sprite);
    if (sprite && (changes || sprite->frames.count > MAX_TOY_POSES)) {
        return reader_error(reader, reader_place(node, "sprite"),
                            "expected a sprite of at most %d frames, and no \"turn\" or \"grow\"",
                            MAX_TOY_POSES);
    }
    int frames = sprite ? sprite->frames.count : maxi(toy->frames.count, 1);
    toy->poses = !changes ? frames : toy->poses > 0 ? toy->poses : maxi(frames, USUAL_POSES);
    toy->bounds = sprite ? sprite_bounds(sprite) : toy_bounds(toy);
    return charge_poses(reader, node, toy);
}

static const Field toy_fields[] = {
    ART_LIST_FIELD("art", offsetof(Toy, art), "Its picture, about its own origin."),
    {"frames", FIELD_CUSTOM, offsetof(Toy, frames), "Pictures that it shows in turn, over `art`.",
     .shape = FIELD_LIST, .most = MAX_TOY_POSES, .custom = &art_list_type,
     .record = &art_item_record},
    SPRITE_FIELD(Toy, "On a pixel-art table, a sprite in place of `art` and `frames`."),
    {"at", FIELD_PAIR, offsetof(Toy, at), "Where its origin is."},
    {"path", FIELD_PATH, offsetof(Toy, path), "Or the line that its origin travels in one run."},
    {"seconds", FIELD_NUMBER, offsetof(Toy, seconds), "The length of one run.", .fallback = 1,
     .min = 0.1, .max = 60},
    {"turn", FIELD_NUMBER, offsetof(Toy, turn), "The degrees that it turns, clockwise.",
     .min = -360, .max = 360},
    {"grow", FIELD_NUMBER, offsetof(Toy, grow), "Its scale at the end, beside 1 at the start.",
     .fallback = 1, .min = 0.05, .max = 10},
    {"poses", FIELD_INTEGER, offsetof(Toy, poses),
     "The steps in which it turns or grows; 12, or one for each frame, if left out.",
     .varies = true, .max = MAX_TOY_POSES},
    {"cycles", FIELD_INTEGER, offsetof(Toy, cycles),
     "How often it goes through its frames, turn and growth in one run.", .fallback = 1, .min = 1,
     .max = 100},
    {"height", FIELD_NUMBER, offsetof(Toy, height),
     "How far its origin is above the floor. Whatever is higher hides it.", .max = 200},
    {"upright", FIELD_FLAG, offsetof(Toy, upright),
     "In the player's view it stands up and faces the eye; otherwise it lies flat."},
    {"loop", FIELD_FLAG, offsetof(Toy, loop),
     "It runs round and round while a rule holds it; otherwise it runs to its end, and back "
     "afterwards."},
    {"hidden", FIELD_FLAG, offsetof(Toy, hidden),
     "It is not seen while it rests at its start. That is usual only for one with a `path`.",
     .varies = true},
    {0},
};
static const Record toy_record = {"toy", "Art that the rules move. The ball does not touch it.",
                                  sizeof(Toy), toy_fields, .finish = finish_toy};

static float box_area(Box box)
{
    return maxf(box.max.x - box.min.x, 0) * maxf(box.max.y - box.min.y, 0);
}

static bool within_cover(Reader *reader, const Node *node, const char *key, float area)
{
    float cover = area / box_area((Box){.max = reader_table(reader)->size});
    return cover <= MOST_COVER ||
           reader_error(reader, reader_place(node, key),
                        "expected the pictures of all %s to cover the table at most %d times, not "
                        "%.1f",
                        key, (int)MOST_COVER, (double)cover);
}

static bool finish_effects(Reader *reader, const Node *node, void *out)
{
    const EffectsSpec *effects = out;
    float scenes = 0;
    float toys = 0;
    if (reader_error_count(reader) > 0) {
        return true;
    }
    for (int i = 0; i < effects->scenes.count; i++) {
        const FloorScene *scene = &effects->scenes.items[i];
        const PixelPicture *sprite = sprite_of(reader, scene->sprite);
        Box box = sprite ? sprite_bounds(sprite) : scene->art.bounds;
        box = (Box){vec_add(box.min, scene->at), vec_add(box.max, scene->at)};
        scenes += box_area(box_within(box, (Box){.max = reader_table(reader)->size}));
    }
    for (int i = 0; i < effects->toys.count; i++) {
        const Toy *toy = &effects->toys.items[i];
        Box line = toy->path.bounds;
        int sizes = toy_travels(toy) && line.max.y > line.min.y ? MAX_TOY_SIZES : 1;
        toys += box_area(toy->bounds) * (float)(toy->poses * sizes);
    }
    return within_cover(reader, node, "scenes", scenes) && within_cover(reader, node, "toys", toys);
}

#define NAMED(key, kind, limit, space, help)                                                       \
    {                                                                                              \
#key, FIELD_RECORD, offsetof(EffectsSpec, key), help,                                      \
            .shape = FIELD_MAP, .most = limit, .names = &space, .record = &kind##_record           \
    }

static const Field effects_fields[] = {
    {"points", FIELD_FLAG, offsetof(EffectsSpec, points), "Points rise from where they are scored.",
     .fallback = 1},
    {"sparks", FIELD_FLAG, offsetof(EffectsSpec, sparks), "Hits flash and throw sparks.",
     .fallback = 1},
    {"shake", FIELD_FLAG, offsetof(EffectsSpec, shake), "The hardest hits shake the picture.",
     .fallback = 1},
    {"spark_colour", FIELD_COLOUR, offsetof(EffectsSpec, spark_colour), "The colour of sparks.",
     .fallback = 0xffd870ff},
    {"banner_colour", FIELD_COLOUR, offsetof(EffectsSpec, banner_colour),
     "The colour of the words that `celebrate` shows.", .fallback = 0xffc030ff},
    NAMED(moods, mood, MAX_MOODS, mood_names, "Kinds of light, by name."),
    NAMED(scenes, scene, MAX_FLOOR_SCENES, floor_scene_names, "Changes to the floor, by name."),
    NAMED(toys, toy, MAX_TOYS, toy_names, "Moving art, by name."),
    {0},
};
const Record effects_record = {"effects", "How hits and big moments look on the playfield.",
                               sizeof(EffectsSpec), effects_fields, .finish = finish_effects};
