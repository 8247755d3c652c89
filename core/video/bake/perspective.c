/* Bakes the player's view: the floor, then every solid, then what lights up and what moves. */
#include "base/memory.h"
#include "video/bake/bake.h"

#include "table/lamp_spec.h"
#include "video/builders/builder.h"
#include "video/canvas/blend.h"
#include "video/canvas/sharpen.h"
#include "video/mesh/flatten.h"
#include "video/projection/player_view.h"

/* The floor is painted in bands, each with only as much detail as its distance needs. */
#define FLOOR_BANDS 3
/* A ground painter may go this far beyond its element's box, in ball radii and in its own. */
#define GROUND_MARGIN 3.0f
#define POOL_MARGIN 1.2f
/* What lies in an upper layer's floor is this far above it. */
#define INLAY_HEIGHT 0.4f
/* Texels of the shadow map, for each pixel at the near end. */
#define SHADOW_DETAIL 0.37f
#define RANKS 10
/* A picture with fewer pixels than this for each unit, at the near end, is sharpened. */
#define SHARP_SCALE 0.8f
#define SHARPENING 0.55f
/* How much of the table's colour the room takes beside it, and how far, in the table's heights. */
#define ROOM_SPILL 0.26f
#define ROOM_REACH 0.6f

static Box ground_box(const PaintedPart *subject)
{
    const Element *element = subject->element;
    Box box = element_box(element);
    Vec2 size = vec_sub(box.max, box.min);
    if (element->type == ELEMENT_LAMP) {
        return box;
    }
    if (element->type == ELEMENT_LOCK) {
        return box_grow(box, 2 * subject->ball * (float)clampi(element->capacity, 1, MAX_BALLS));
    }
    if (element->type == ELEMENT_MOVER) {
        box = box_join(box, box_around(element->motion.to, 0));
    }
    return box_grow(box, GROUND_MARGIN * subject->ball + POOL_MARGIN * maxf(size.x, size.y) / 2);
}

static void paint_floor_band(const MeshContext *mesh, int top, int bottom)
{
    const Table *table = mesh->bake->table;
    Box band = {unproject(mesh->projection, vec(0, (float)top - 1), 0),
                unproject(mesh->projection, vec(0, (float)bottom + 1), 0)};
    band.min.x = 0;
    band.max.x = table->size.x;
    PaintContext sheet = sheet_begin(mesh, band, 0);
    floor_paint(sheet);
    bake_bare_floor(&sheet);
    for (int i = 0; i < table->elements.count && mesh->bake->budget > 0; i++) {
        const Element *element = &table->elements.items[i];
        PaintFn *paint = painters[element->type]->ground;
        if (paint == NULL || element->layer != NONE) {
            continue;
        }
        PaintedPart subject = subject_of(table, i);
        Box box = ground_box(&subject);
        if (subject.look.style != STYLE_HIDDEN && box.min.y < band.max.y &&
            box.max.y > band.min.y) {
            paint(sheet, &subject);
        }
    }
    Canvas picture = mesh->bake->picture;
    sheet_finish_on(mesh, sheet, 0,
                    canvas_part(picture, (Rect){0, top, picture.area.width, bottom - top}));
}

/* The room is whatever the floor leaves clear. The table's own light spills into it a little. */
static void paint_room(const MeshContext *mesh)
{
    const Table *table = mesh->bake->table;
    Canvas picture = mesh->bake->picture;
    Colour dark = room_colour(table);
    Colour tint = colour_vivid(colour_mix(table->theme->floor, table->theme->cabinet, 0.5f));
    Colour lit = colour_mix(dark, tint, ROOM_SPILL);
    Stop stops[] = {{0, lit}, {0.4f, colour_mix(lit, dark, 0.7f)}, {1, dark}};
    Pixel ramp[RAMP_SIZE];
    Paint fade = paint_stops(paint_solid(dark), stops, COUNT_OF(stops));
    paint_ramp(&fade, ramp);
    Vec2 far = project(mesh->projection, vec(0, 0), 0);
    Vec2 near = project(mesh->projection, vec(0, table->size.y), 0);
    float per_pixel = RAMP_SIZE / maxf(ROOM_REACH * (near.y - far.y), 4);
    for (int y = 0; y < picture.area.height; y++) {
        float share = ((float)y - far.y) / maxf(near.y - far.y, 1);
        float half = mesh->projection->centre.x - lerpf(far.x, near.x, maxf(share, 0));
        float beyond = maxf(far.y - (float)y, 0) - half;
        Pixel *row = canvas_at(picture, 0, y);
        for (int x = 0; x < picture.area.width; x++) {
            if (row[x] == 0) {
                float away = (fabsf((float)x - mesh->projection->centre.x) + beyond) * per_pixel;
                row[x] = ramp[clampi((int)away, 0, RAMP_SIZE - 1)];
            }
        }
    }
}

static void paint_floor(const MeshContext *mesh)
{
    Rect floor = mesh_area(mesh->projection, mesh->bounds, 0, 0);
    for (int band = 0; band < FLOOR_BANDS; band++) {
        paint_floor_band(mesh, floor.y + floor.height * band / FLOOR_BANDS,
                         floor.y + floor.height * (band + 1) / FLOOR_BANDS);
    }
    paint_room(mesh);
}

static void build_inlay(const MeshContext *mesh, const PaintedPart *subject)
{
    PaintFn *paint = painters[subject->element->type]->ground;
    if (paint != NULL && subject->element->layer != NONE) {
        mesh_next_solid(mesh, subject->element->at);
        PaintContext sheet = sheet_begin(mesh, ground_box(subject), INLAY_HEIGHT);
        paint(sheet, subject);
        MeshContext unshadowed = *mesh;
        unshadowed.shadows = NULL;
        sheet_finish(&unshadowed, sheet, INLAY_HEIGHT, 0);
    }
}

/* Where two tops are level, the later is seen, so the order is the flat picture's. */
static void build_elements(MeshContext mesh, bool walls)
{
    const Table *table = mesh.bake->table;
    for (int rank = 0; rank < RANKS; rank++) {
        for (int i = 0; i < table->elements.count && mesh.bake->budget > 0; i++) {
            int type = table->elements.items[i].type;
            if (painters[type]->rank != rank || (type == ELEMENT_WALL) != walls) {
                continue;
            }
            PaintedPart subject = subject_of(table, i);
            mesh.base = element_base(table, subject.element);
            if (subject.look.style != STYLE_HIDDEN) {
                build_inlay(&mesh, &subject);
                build_fixed(&mesh, &subject);
            }
        }
    }
}

/* A ramp passes over the walls in its way, however low it is there, so they are cut for it. */
static void build_solids(const MeshContext *mesh)
{
    const Table *table = mesh->bake->table;
    build_cabinet(mesh);
    build_elements(*mesh, true);
    for (int i = 0; i < table->elements.count; i++) {
        if (table->elements.items[i].type == ELEMENT_RAMP) {
            PaintedPart subject = subject_of(table, i);
            cut_for_ramp(mesh, &subject);
        }
    }
    build_elements(*mesh, false);
}

/* Steady lamps come first, since they become part of the picture that other lights fall on. */
static void bake_lights(Picture *picture, MeshContext mesh, bool steady)
{
    const Table *table = mesh.bake->table;
    for (int i = 0; i < table->elements.count && mesh.bake->budget > 0; i++) {
        const Element *element = &table->elements.items[i];
        if (painters[element->type]->light == NULL ||
            steady != (element->type == ELEMENT_LAMP && element->lamp_spec->steady)) {
            continue;
        }
        PaintedPart subject = subject_of(table, i);
        mesh.base = element_base(table, element);
        if (subject.look.style != STYLE_HIDDEN) {
            bake_raised_light(picture, &mesh, &subject);
        }
    }
}

static bool bake_solids(Picture *picture, const MeshContext *mesh)
{
    paint_floor(mesh);
    bake_keep_floor(mesh->bake);
    build_solids(mesh);
    outline_free(&mesh->bake->outline);
    shadow_map_soften(mesh->shadows);
    if (mesh->fragments->failed || !shadow_map_darken_corners(mesh->shadows)) {
        return false;
    }
    flatten_fixed(mesh);
    float scale = projection_scale(mesh->projection, mesh->bake->table->size, 0);
    canvas_sharpen(mesh->bake->picture,
                   SHARPENING * smooth_step(SHARP_SCALE, SHARP_SCALE * 0.6f, scale));
    bake_raised_parts(picture, mesh);
    return true;
}

static void find_table_rows(Picture *picture, CabinetOutline outline)
{
    float depth = maxf(outline.front_left.y - outline.back_left.y, 1);
    for (int y = 0; y < picture->base.height; y++) {
        float share = ((float)y + 0.5f - outline.back_left.y) / depth;
        Vec2 ends = pixel_held(vec(lerpf(outline.back_left.x, outline.front_left.x, share),
                                   lerpf(outline.back_right.x, outline.front_right.x, share)));
        picture->table_rows[y] =
            share < 0 ? (TableRow){0} : (TableRow){roundi(ends.x), roundi(ends.y)};
    }
}

bool bake_perspective(Picture *picture, BakeContext *bake, const Projection *projection)
{
    Box table = {{0, 0}, bake->table->size};
    float detail = SHADOW_DETAIL * projection_scale(projection, table.max, 0);
    find_table_rows(picture, player_view_outline(bake->table, projection));
    Fragments fragments = {0};
    ShadowMap shadows = {0};
    MeshContext mesh = {bake, projection, &fragments, &shadows, .bounds = table};
    mesh.cells = memory_zeroed(CANVAS_MAX_SIDE + 2, sizeof *mesh.cells);
    bool baked =
        mesh.cells != NULL && fragments_create(&fragments, picture->area) &&
        shadow_map_create(&shadows, box_grow(table, TALLEST_PART / 2), detail, 0, SHADOW_PLANES) &&
        bake_solids(picture, &mesh);
    fragments_free(&fragments);
    shadow_map_free(&shadows);
    if (baked) {
        bake_scenes(picture, bake, projection);
        mesh.shadows = NULL;
        bake_lights(picture, mesh, true);
        bake_lights(picture, mesh, false);
    }
    memory_free(mesh.cells);
    return baked;
}
