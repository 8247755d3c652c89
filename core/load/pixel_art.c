/* Reads the "pixel_art" section: the floor's layers, the actors and the panels. */
#include "table/pixel_art.h"
#include "table/species.h"

#include <string.h>

#include "format/reader.h"
#include "load/pixel_pictures.h"
#include "load/sections.h"
#include "physics/physics.h"
#include "table/mask_spec.h"
#include "video/pixel/sprite.h"

#define MAX_FLOOR_LAYERS 256
#define MAX_ACTORS 256
#define MAX_PLACES 256
#define MAX_BADGES 16
#define MAX_MAP_SIDE 128

#define MAX_FLOOR_PIXELS 6e6f /* in all of its pictures */
/* Pixels that may be visited in baking the floor, and by the actors in one frame. */
#define MAX_FLOOR_WORK 150e6
#define MAX_ACTOR_PIXELS 500000.0
#define DRAW_OVERHEAD 32 /* of each picture, in pixels */

#define LAYER(member) offsetof(PixelLayer, member)
#define ACTOR(member) offsetof(PixelActor, member)
#define PANEL(member) offsetof(PixelPanel, member)
#define SECTION(member) offsetof(PixelArt, member)

static const PixelArt *art_of(Reader *reader) { return reader_table(reader)->pixel_art; }

static bool check_sprite_palette(Reader *reader, Place place, int sprite, int palette)
{
    return sprite == NONE ||
           pixel_check_palette(reader, place, &art_of(reader)->sprites.items[sprite], palette);
}

static bool finish_text(Reader *reader, const Node *node, void *out)
{
    const PixelFont *font = &art_of(reader)->font;
    const char *text = ((const PixelLayer *)out)->text;
    return (font->height > 0 && pixel_font_covers(font, text)) ||
           reader_error(reader, reader_place(node, "text"),
                        "expected a \"font\" with a glyph for each of these characters");
}

static bool finish_sprite(Reader *reader, const Node *node, void *out)
{
    const PixelLayer *layer = out;
    return check_sprite_palette(reader, reader_place(node, "palette"), layer->sprite,
                                layer->palette);
}

static bool finish_tile(Reader *reader, const Node *node, void *out)
{
    const PixelLayer *layer = out;
    return layer->tile == NONE ||
           pixel_check_palette(reader, reader_place(node, "palette"),
                               &art_of(reader)->tiles.items[layer->tile], layer->palette);
}

static bool finish_map(Reader *reader, const Node *node, void *out)
{
    const PixelLayer *layer = out;
    for (int y = 0; y < layer->map.count; y++) {
        const char *row = layer->map.items[y];
        for (int x = 0; row[x]; x++) {
            if (!strchr(". ", row[x]) && pixel_legend_tile(layer, row[x]) == NONE) {
                return reader_error(
                    reader, reader_place(node, "map"),
                    "expected a dot, or a tile's letter from the legend, at column %d of row %d",
                    x + 1, y + 1);
            }
        }
    }
    return true;
}

#define PALETTE_FIELD(offset, help)                                                                \
    {                                                                                              \
        "palette", FIELD_REFERENCE, offset, help, .names = &palette_names                          \
    }
#define PLACES_FIELD(offset, help)                                                                 \
    {                                                                                              \
        "at", FIELD_PAIR, offset, help, .min = -MASK_MAX_SIDE, .max = 2 * MASK_MAX_SIDE,           \
                                        .shape = FIELD_LIST, .most = MAX_PLACES                    \
    }

static const Record text_record = {
    "text", "Words in the table's font.", sizeof(PixelLayer),
    (const Field[]){{"text", FIELD_TEXT, LAYER(text), "What it says.", .required = true},
                    PLACES_FIELD(LAYER(places), "Where its middle goes; one place or several."),
                    {"palette", FIELD_REFERENCE, LAYER(palette),
                     "The colours of its letters, outline and highlight.", .required = true,
                     .names = &palette_names},
                    {0}},
    .finish = finish_text};

static const Record sprite_record = {
    "sprite", "A sprite, as scenery. Its frames go round with the tiles'.", sizeof(PixelLayer),
    (const Field[]){{"sprite", FIELD_REFERENCE, LAYER(sprite), "Its name.", .required = true,
                     .names = &sprite_names},
                    PLACES_FIELD(LAYER(places), "Where its middle goes; one place or several."),
                    PALETTE_FIELD(LAYER(palette), "Other colours than its own."),
                    {"flip", FIELD_FLAG, LAYER(flip), "Turns it from left to right."},
                    {0}},
    .finish = finish_sprite};

static const Record legend_record = {
    "pixel_legend", "What a letter of a map stands for.", sizeof(PixelLegend),
    (const Field[]){{"tile", FIELD_REFERENCE, offsetof(PixelLegend, tile), "A tile's name.",
                     .required = true, .names = &tile_names},
                    {0}},
    .shorthand = "tile"};

static const Record map_record = {
    "map", "Tiles in a grid of 8 by 8 pixels. A larger tile spreads right and down.",
    sizeof(PixelLayer),
    (const Field[]){{"map", FIELD_TEXT, LAYER(map),
                     "Rows of letters from the legend, with a dot for no tile.", .required = true,
                     .max = MAX_MAP_SIDE, .shape = FIELD_LIST, .most = MAX_MAP_SIDE},
                    {"legend", FIELD_RECORD, LAYER(legend), "A tile for each letter.",
                     .required = true, .shape = FIELD_MAP, .most = 96, .record = &legend_record},
                    PLACES_FIELD(LAYER(places), "Where its top left corner goes."),
                    {0}},
    .finish = finish_map};

static const Record tile_record = {
    "tile", "One tile, repeated all over the region.", sizeof(PixelLayer),
    (const Field[]){
        {"tile", FIELD_REFERENCE, LAYER(tile), "Its name.", .required = true, .names = &tile_names},
        PALETTE_FIELD(LAYER(palette), "Other colours than its own."),
        {0}},
    .finish = finish_tile};

static const Record colour_record = {
    "colour", "One colour all over the region.", sizeof(PixelLayer),
    (const Field[]){{"colour", FIELD_COLOUR, LAYER(colour),
                     "A see-through one tints what lies under it.", .required = true},
                    {0}}};

static const char *const ground_keywords[] = {"all", "walls", "open", NULL};

static const Record layer_record = {
    "pixel_layer",
    "One coat of the floor's picture, confined to a region: the whole table unless it says "
    "otherwise.",
    sizeof(PixelLayer),
    (const Field[]){
        {"within", FIELD_PATH, LAYER(within), "Confines it to the inside of this path."},
        {"width", FIELD_NUMBER, LAYER(width),
         "Confines it to a line this wide along that path instead.", .max = 256},
        {"on", FIELD_KEYWORD, LAYER(ground),
         "Confines it to the fixed walls that have no actor, or to everywhere else.",
         .keywords = ground_keywords},
        {"shift", FIELD_PAIR, LAYER(shift),
         "Moves those walls' outline by this much, as for a shadow.", .min = -64, .max = 64},
        {"mirror", FIELD_FLAG, LAYER(mirror),
         "Adds the mirror image of its path or its sprites, about the table's centre."},
        {"scenes", FIELD_INTEGER, LAYER(scenes),
         "The scenes that it is in, if not all: see scene_lamps.", .max = MAX_SCENES - 1,
         .shape = FIELD_LIST, .most = MAX_SCENES},
        {"dither", FIELD_NUMBER, LAYER(dither),
         "The share of the region's pixels that it covers, in a regular pattern.", .fallback = 1,
         .max = 1},
        {"edge", FIELD_COLOUR, LAYER(edge),
         "Colours for the region's border, a pixel each from the outside in.", .shape = FIELD_LIST,
         .most = MAX_EDGE_BANDS},
        {"shade", FIELD_COLOUR, LAYER(shade),
         "The same, where the border faces away from the light: down or to the right.",
         .shape = FIELD_LIST, .most = MAX_EDGE_BANDS},
        {0}},
    .variants = (const Record *const[]){&text_record, &sprite_record, &map_record, &tile_record,
                                        &colour_record, NULL},
    .tag_offset = LAYER(kind)};

static bool finish_actor(Reader *reader, const Node *node, void *out)
{
    const PixelActor *actor = out;
    if (actor->elements.count == 0 && actor->places.count == 0) {
        return reader_error(reader, node->place,
                            "expected an \"element\" or an \"at\" for this actor");
    }
    Place place = reader_place(node, "palette");
    return check_sprite_palette(reader, place, actor->sprite, actor->palette) &&
           check_sprite_palette(reader, place, actor->hit, actor->palette) &&
           check_sprite_palette(reader, reader_place(node, "off_palette"),
                                actor->off != NONE ? actor->off : actor->sprite,
                                actor->off_palette);
}

static const Record actor_record = {
    "pixel_actor", "A sprite that is animated, or that shows the state of an element.",
    sizeof(PixelActor),
    (const Field[]){
        {"element", FIELD_REFERENCE, ACTOR(elements),
         "The elements that it stands for, each of which gets one. It moves as they do.",
         .shape = FIELD_LIST, .most = MAX_PLACES, .names = &element_names},
        PLACES_FIELD(ACTOR(places),
                     "Where its middle goes, if not on the element; one place or several."),
        {"offset", FIELD_PAIR, ACTOR(offset), "Moves it by this much.", .min = -MASK_MAX_SIDE,
         .max = MASK_MAX_SIDE},
        {"sprite", FIELD_REFERENCE, ACTOR(sprite),
         "What shows while the element is lit, standing or there.", .names = &sprite_names},
        PALETTE_FIELD(ACTOR(palette), "Other colours than the sprite's own."),
        {"off", FIELD_REFERENCE, ACTOR(off), "What shows otherwise.", .names = &sprite_names},
        {"off_palette", FIELD_REFERENCE, ACTOR(off_palette),
         "Its colours then. With no \"off\", the sprite stays, in these.", .names = &palette_names},
        {"hit", FIELD_REFERENCE, ACTOR(hit), "What plays once when the element is hit or fires.",
         .names = &sprite_names},
        {"species", FIELD_REFERENCE, ACTOR(species),
         "It shows a creature only while that is of this species.", .names = &species_names},
        {"posed", FIELD_FLAG, ACTOR(posed),
         "Its frames follow the element's travel, from rest to the end, and not the clock."},
        {"flip", FIELD_FLAG, ACTOR(flip), "Turns it from left to right."},
        {"scale", FIELD_INTEGER, ACTOR(scale), "Makes each of its pixels this many wide.",
         .fallback = 1, .min = 1, .max = 4},
        {"above", FIELD_FLAG, ACTOR(above), "The ball passes under it."},
        {"stagger", FIELD_INTEGER, ACTOR(stagger),
         "Sets each one's animation this many 60ths of a second ahead of the last.", .max = 600},
        {0}},
    .finish = finish_actor};

static const Record panel_record = {
    "pixel_panel", "What the screen round the field is made of.", sizeof(PixelPanel),
    (const Field[]){
        {"backdrop", FIELD_REFERENCE, PANEL(backdrop), "A tile for the spare space.",
         .names = &tile_names},
        {"frame", FIELD_REFERENCE, PANEL(frame),
         "A sprite that is cut in thirds each way, to make a box of any size.",
         .names = &sprite_names},
        {"logo", FIELD_REFERENCE, PANEL(logo), "A sprite of the table's name.",
         .names = &sprite_names},
        {"paper", FIELD_COLOUR, PANEL(paper), "Behind text.", .fallback = 0x101828ff},
        {"ink", FIELD_COLOUR, PANEL(ink), "Of text.", .fallback = 0xffffffff},
        {"accent", FIELD_COLOUR, PANEL(accent), "Of text that matters more.",
         .fallback = 0xffd860ff},
        {"outline", FIELD_COLOUR, PANEL(outline), "Of the font's outlines.",
         .fallback = 0x000000ff},
        {"badges", FIELD_RECORD, PANEL(badges),
         "Actors, each of one element, to show in a row where there is room: things to collect.",
         .shape = FIELD_LIST, .most = MAX_BADGES, .record = &actor_record},
        {0}}};

static double picture_pixels(const PixelPicture *pictures, int index)
{
    const PixelGrid *grid = index == NONE ? NULL : pictures[index].frames.items;
    return DRAW_OVERHEAD + (grid ? grid->width * grid->height : 0);
}

static bool add_phases(Reader *reader, Place place, PixelArt *art, const PixelPicture *pictures,
                       int index)
{
    int frames = index == NONE ? 1 : pictures[index].frames.count;
    if (MAX_PHASES % frames != 0) {
        return reader_error(reader, place,
                            "expected 1, 2, 4 or 8 frames in \"%s\", since it is on the floor",
                            pictures[index].name);
    }
    art->phases = maxi(art->phases, frames);
    return true;
}

/* Finds how many pictures the floor needs, and returns the pixels that the layer draws in each. */
static double estimate_layer(Reader *reader, Place place, PixelArt *art, const PixelLayer *layer)
{
    Vec2 size = reader_table(reader)->size;
    double copies = maxi(1, layer->places.count) * (layer->mirror ? 2 : 1);
    double largest = 0;
    switch (layer->kind) {
    case LAYER_TEXT:
        return copies * (double)strlen(layer->text) * art->font.height * MAX_GLYPH_SIDE;
    case LAYER_SPRITE:
        add_phases(reader, place, art, art->sprites.items, layer->sprite);
        return copies * picture_pixels(art->sprites.items, layer->sprite);
    case LAYER_MAP:
        for (int i = 0; i < layer->legend.count; i++) {
            add_phases(reader, place, art, art->tiles.items, layer->legend.items[i].tile);
            largest = fmax(largest, picture_pixels(art->tiles.items, layer->legend.items[i].tile));
        }
        size_t letters = 0;
        for (int y = 0; y < layer->map.count; y++) {
            letters += strlen(layer->map.items[y]);
        }
        return copies * (double)letters * (largest + layer->legend.count);
    case LAYER_TILE:
        add_phases(reader, place, art, art->tiles.items, layer->tile);
        largest = picture_pixels(art->tiles.items, layer->tile);
        return (double)(size.x * size.y) * largest / fmax(largest - DRAW_OVERHEAD, 1);
    default:
        return (double)(size.x * size.y);
    }
}

static double region_work(const Table *table, const PixelLayer *layer)
{
    int bands = maxi(layer->edge.count, layer->shade.count);
    double passes =
        pixel_layer_confined(layer) ? pixel_floor_pictures(table->pixel_art) + bands : 0;
    double work = (double)(table->size.x * table->size.y) * passes;
    for (int i = 0; i < layer->within.count; i++) {
        const Contour *contour = &layer->within.contours[i];
        work += 8 * (double)(contour_length(contour) + (float)contour->count * layer->width);
    }
    return work;
}

static double actor_pixels(const PixelArt *art, const PixelActor *actor)
{
    const PixelPicture *sprites = art->sprites.items;
    double largest =
        fmax(picture_pixels(sprites, actor->sprite),
             fmax(picture_pixels(sprites, actor->off), picture_pixels(sprites, actor->hit)));
    return largest * actor->scale * actor->scale * maxi(1, actor->elements.count) *
           maxi(1, actor->places.count);
}

static bool check_costs(Reader *reader, const Node *node, PixelArt *art)
{
    double drawing = 0;
    double regions = 0;
    double actors = MAX_BALLS * picture_pixels(art->sprites.items, art->ball);
    for (int i = 0; i < art->floor.count; i++) {
        drawing += estimate_layer(reader, reader_place(node, "floor"), art, &art->floor.items[i]);
    }
    for (int i = 0; i < art->floor.count; i++) {
        regions += region_work(reader_table(reader), &art->floor.items[i]);
    }
    for (int i = 0; i < art->actors.count; i++) {
        actors += actor_pixels(art, &art->actors.items[i]);
    }
    Vec2 size = reader_table(reader)->size;
    if (size.x * size.y * (float)pixel_floor_pictures(art) > MAX_FLOOR_PIXELS) {
        return reader_error(reader, reader_place(node, "floor"),
                            "expected fewer scenes or frames on a floor of this size");
    }
    if (drawing * pixel_floor_pictures(art) + regions > MAX_FLOOR_WORK) {
        return reader_error(reader, reader_place(node, "floor"),
                            "expected fewer or smaller layers: these take too long to draw");
    }
    return actors <= MAX_ACTOR_PIXELS ||
           reader_error(reader, reader_place(node, "actors"),
                        "expected fewer or smaller actors: these take too long to draw");
}

static bool finish_pixel_art(Reader *reader, const Node *node, void *out)
{
    PixelArt *art = out;
    art->present = node != NULL;
    art->phases = 1;
    if (!node) {
        return true;
    }
    if (reader_table(reader)->model != MODEL_MASK) {
        return reader_error(reader, node->place,
                            "expected \"model\": \"mask\" in a table with pixel art");
    }
    if (art->part_colours.count != 0 && art->part_colours.count != PART_COLOURS) {
        return reader_error(reader, reader_place(node, "part_colours"),
                            "expected four colours: outline, shade, body and highlight");
    }
    for (int i = 0; i < art->scene_lamps.count; i++) {
        int lamp = art->scene_lamps.items[i];
        if (lamp != NONE && reader_table(reader)->elements.items[lamp].type != ELEMENT_LAMP) {
            return reader_error(reader, reader_place(node, "scene_lamps"),
                                "expected only the names of lamps");
        }
    }
    return check_costs(reader, node, art);
}

const Record pixel_art_record = {
    "pixel_art", "Draws a mask table pixel for pixel, in place of the usual looks.",
    sizeof(PixelArt),
    (const Field[]){
        {"palettes", FIELD_CUSTOM, SECTION(palettes), "Lists of up to 36 colours, numbered from 0.",
         .shape = FIELD_MAP, .names = &palette_names, .custom = &pixel_palette_type},
        {"tiles", FIELD_RECORD, SECTION(tiles), "Pictures to cover the floor with.",
         .shape = FIELD_MAP, .names = &tile_names, .record = &pixel_picture_record},
        {"sprites", FIELD_RECORD, SECTION(sprites), "Pictures to place one by one.",
         .shape = FIELD_MAP, .names = &sprite_names, .record = &pixel_picture_record},
        {"font", FIELD_RECORD, SECTION(font), "Letters for the floor and the panels.",
         .record = &pixel_font_record},
        {"floor", FIELD_RECORD, SECTION(floor), "The fixed picture, from the back to the front.",
         .shape = FIELD_LIST, .most = MAX_FLOOR_LAYERS, .record = &layer_record},
        {"scene_lamps", FIELD_REFERENCE, SECTION(scene_lamps),
         "Lamps that change the floor: it shows scene 0 while none is lit, scene 1 while one is, "
         "and so on.",
         .shape = FIELD_LIST, .most = MAX_SCENES - 1, .names = &element_names},
        {"tile_time", FIELD_INTEGER, SECTION(tile_time),
         "How long the floor shows each frame of its tiles and sprites, in 60ths of a second.",
         .fallback = 15, .min = 1, .max = 600},
        {"actors", FIELD_RECORD, SECTION(actors),
         "Sprites over the floor, from the back to the front.", .shape = FIELD_LIST,
         .most = MAX_ACTORS, .record = &actor_record},
        {"ball", FIELD_REFERENCE, SECTION(ball),
         "The ball's sprite. Its frames are one turn clockwise.", .names = &sprite_names},
        {"part_colours", FIELD_COLOUR, SECTION(part_colours),
         "Outline, shade, body and highlight of the flippers, and of other moving or switched "
         "parts that have no actor.",
         .shape = FIELD_LIST, .most = PART_COLOURS},
        {"panel", FIELD_RECORD, SECTION(panel), "What the screen round the field is made of.",
         .record = &panel_record},
        {0}},
    .finish = finish_pixel_art};
