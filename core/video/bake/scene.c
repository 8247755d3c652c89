/* Bakes each scene as what it changes in the picture.
 *
 * A scene lies on the floor's art, under every lamp, part and shadow. To find where those are, the
 * floor is painted all but clear, and so the picture's alpha comes to say how much covers it.
 */
#include "video/bake/bake.h"

#include <string.h>

#include "video/art/art.h"
#include "video/mesh/sheet.h"
#include "video/paint/colours.h"

/* Not 0, since a black pixel that is wholly clear counts as outside the table. */
#define BARE_ALPHA 1U

void bake_bare_floor(PaintContext *context)
{
    Canvas floor = context->canvas;
    context->bare_floor = context->bake->table->effects->scenes.count > 0;
    for (int y = 0; context->bare_floor && y < floor.area.height; y++) {
        Pixel *row = canvas_at(floor, floor.area.x, floor.area.y + y);
        for (int x = 0; x < floor.area.width; x += LANES_32) {
            int remaining = floor.area.width - x;
            pixels_store(row + x, (pixels_load(row + x, remaining) & ~255U) | BARE_ALPHA,
                         remaining);
        }
    }
}

void bake_keep_floor(BakeContext *bake)
{
    Rect area = bake->picture.area;
    if (bake->table->effects->scenes.count > 0 && canvas_create(&bake->floor, area)) {
        for (int y = 0; y < area.height; y++) {
            memcpy(canvas_at(bake->floor, 0, y), canvas_at(bake->picture, 0, y),
                   (size_t)area.width * sizeof(Pixel));
        }
    }
}

/* Returns whether the patch would show. */
static bool fill_patch(const BakeContext *bake, Canvas art, Rect tile, Patch *patch)
{
    float ambient = bake->table->theme->ambient;
    I32x4 shows = {0};
    memset(patch, 0, sizeof *patch);
    for (int y = tile.y; y < tile.y + TILE_SIDE; y++) {
        for (int x = tile.x; x < tile.x + TILE_SIDE; x += LANES_32) {
            U32x4 painted = pixels_load(canvas_at(art, x, y), LANES_32);
            U32x4 open = 255 - (pixels_load(canvas_at(bake->picture, x, y), LANES_32) & 255);
            if (!i32x4_any((painted != 0) & (open != 0))) {
                continue;
            }
            Rgba4 over = rgba4_unpack(painted);
            Rgba4 under = rgba4_unpack(pixels_load(canvas_at(bake->floor, x, y), LANES_32));
            F32x4 share = f32x4_from_i32((I32x4)open) * (0.5f / 255);
            F32x4 alpha = over.alpha * (1.0f / 255);
            const F32x4 changes[3] = {over.red * ambient - under.red * alpha,
                                      over.green * ambient - under.green * alpha,
                                      over.blue * ambient - under.blue * alpha};
            for (int channel = 0; channel < 3; channel++) {
                I32x4 change = f32x4_to_i32(f32x4_min(changes[channel] * share, f32x4_of(127)));
                shows |= change != 0;
                f32x4_store_u8((uint8_t *)patch->change[y - tile.y][channel] + (x - tile.x),
                               f32x4_from_i32(change & 255));
            }
        }
    }
    return i32x4_any(shows);
}

/* The canvas is made of whole tiles. */
static void add_patches(Picture *picture, const BakeContext *bake, Canvas art, int scene)
{
    Rect tiles = tiles_touched(art.area);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        for (int column = tiles.x; column < tiles.x + tiles.width; column++) {
            Patch patch;
            Rect tile = {column * TILE_SIDE, row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
            if (fill_patch(bake, art, tile, &patch) &&
                !picture_add_scene_patch(picture, scene, column, row, &patch)) {
                return;
            }
        }
    }
}

static void draw_scene(const MeshContext *mesh, const FloorScene *scene, Box box, Canvas out)
{
    /* Rows are foreshortened, so the detail of its middle serves its near end too. */
    float scale = projection_scale(mesh->projection, vec_lerp(box.min, box.max, 0.5f), 0);
    PaintContext sheet = {.canvas = out};
    if (mesh->projection->perspective) {
        sheet = sheet_at_scale(mesh, box, scale);
        scale = context_scale(sheet);
    }
    art_draw(sheet.canvas, (Transform){{scale, 0}, {0, scale}, vec_scale(scene->at, scale)},
             &scene->art, NULL);
    if (mesh->projection->perspective) {
        sheet_finish_on(mesh, sheet, 0, out);
    }
}

void bake_scenes(Picture *picture, BakeContext *bake, const Projection *projection)
{
    const EffectsSpec *effects = bake->table->effects;
    MeshContext mesh = {bake, projection, .bounds = {.max = bake->table->size}};
    for (int i = 0; i < effects->scenes.count && bake->floor.pixels != NULL; i++) {
        const FloorScene *scene = &effects->scenes.items[i];
        Box box = {vec_add(scene->art.bounds.min, scene->at),
                   vec_add(scene->art.bounds.max, scene->at)};
        box = box_within(box, mesh.bounds);
        Box seen = box_around(project(projection, box.min, 0), 0);
        const Vec2 corners[] = {box.max, {box.min.x, box.max.y}, {box.max.x, box.min.y}};
        for (int corner = 0; corner < COUNT_OF(corners); corner++) {
            seen = box_join(seen, box_around(project(projection, corners[corner], 0), 0));
        }
        seen = (Box){pixel_held(seen.min), pixel_held(seen.max)};
        Rect tiles = tiles_touched(rect_overlap(rect_covering(seen), picture->area));
        Canvas art;
        if (canvas_create(&art, (Rect){tiles.x * TILE_SIDE, tiles.y * TILE_SIDE,
                                       tiles.width * TILE_SIDE, tiles.height * TILE_SIDE})) {
            draw_scene(&mesh, scene, box, art);
            add_patches(picture, bake, art, i);
        }
        canvas_free(&art);
    }
    canvas_free(&bake->floor);
}
