/* Small pictures of what a player earns: medals, stars and collectibles. */
#include "video/ui/awards.h"

#include "base/maths.h"
#include "video/pixel/sprite.h"

#define RIBBON 0xc8323cffU
#define STAR_POINTS 5
/* The distance of a star's edges from its middle, as a share of its points'. */
#define STAR_EDGE 0.36f

Colour medal_colour(Medal medal)
{
    static const Colour metals[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = 0xcd7f42ffU, [MEDAL_SILVER] = 0xd4dbe6ffU, [MEDAL_GOLD] = 0xffd23cffU};
    return metals[medal];
}

void award_medal(Surface out, Rect box, Medal medal, Colour empty)
{
    float radius = 0.3f * (float)mini(box.width, box.height);
    Vec2 centre = rect_middle(box);
    if (medal == MEDAL_NONE) {
        brush_ring(out, centre, 0.8f * radius - 1, 0.8f * radius, empty);
        return;
    }
    Colour metal = medal_colour(medal);
    Colour dark = colour_mix(metal, BLACK, 0.55f);
    centre.y += 0.3f * radius;
    brush_arrow(out, vec(centre.x, centre.y - radius), vec(0, 1), 0.9f * radius, RIBBON);
    brush_ring(out, centre, 0, radius + 1, dark);
    brush_ring(out, centre, 0, radius, metal);
    /* A pip for each of its stars, so that the medals differ by more than their colour. */
    for (int i = 0; i < (int)medal; i++) {
        float heading = 360.0f * (float)i / (float)medal + (medal == MEDAL_SILVER ? 90.0f : 0);
        float apart = medal == MEDAL_BRONZE ? 0 : 0.4f * radius;
        brush_ring(out, vec_along(centre, heading_vector(heading), apart), 0, 0.22f * radius, dark);
    }
}

/* A point is in the star if it lies inside at least four of the five lines that draw it. */
void award_star(Surface out, Rect box, Colour colour)
{
    int side = mini(box.width, box.height);
    Rect area = rect_centred(box, side, side);
    Vec2 middle = vec_add(rect_middle(area), vec(0, 0.04f * (float)side));
    Vec2 normals[STAR_POINTS];
    for (int i = 0; i < STAR_POINTS; i++) {
        normals[i] = vec_turn(vec(0, -1), 360.0f * (float)i / STAR_POINTS);
    }
    for (int y = area.y; y < area.y + side; y++) {
        for (int x = area.x; x < area.x + side; x++) {
            Vec2 offset = vec_sub(vec((float)x + 0.5f, (float)y + 0.5f), middle);
            float furthest = 0;
            float second = 0;
            for (int i = 0; i < STAR_POINTS; i++) {
                float distance = vec_dot(offset, normals[i]);
                second = maxf(second, minf(distance, furthest));
                furthest = maxf(furthest, distance);
            }
            float cover = STAR_EDGE * 0.45f * (float)side - second + 0.5f;
            if (cover > 0) {
                brush_fill(out, (Rect){x, y, 1, 1}, colour_fade(colour, minf(cover, 1)));
            }
        }
    }
}

void award_collectible(const Skin *skin, Surface out, Rect box, const Table *table, int index,
                       bool found)
{
    const Collectible *member = table_lasting(table)->collectibles.items[index];
    Colour shadow = colour_mix(skin->backing, BLACK, 0.6f);
    box = rect_overlap(box, surface_rect(out));
    if (member->sprite == NONE || rect_empty(box)) {
        award_star(out, rect_inset(box, box.width / 8, box.height / 8),
                   found ? skin->trim : shadow);
        return;
    }
    const PixelArt *art = table->pixel_art;
    const PixelPicture *sprite = &art->sprites.items[member->sprite];
    const PixelGrid *grid = &sprite->frames.items[0];
    PixelPalette palette =
        art->palettes.items[member->palette == NONE ? sprite->palette : member->palette];
    for (int i = 0; i < palette.count && !found; i++) {
        palette.colours[i] = colour_alpha(palette.colours[i]) ? shadow : 0;
    }
    int scale = maxi(mini(box.width / grid->width, box.height / grid->height), 1);
    pixel_grid_draw(surface_part(out, box), grid, palette.colours,
                    (PixelSpot){(box.width - scale * grid->width) / 2,
                                (box.height - scale * grid->height) / 2, scale});
}

/* In proportion to the balls, to two figures. A timed or an endless game has the standard's. */
int64_t medal_score(const Table *table, GameKind kind, Medal medal)
{
    int64_t score = table_lasting(table)->medals[medal];
    int balls = game_kind_balls(table, kind);
    if (kind == KIND_STANDARD || balls == 0) {
        return score;
    }
    score = score / table->rules->balls * balls;
    int64_t unit = 1;
    while (score / unit >= 100) {
        unit *= 10;
    }
    return score / unit * unit;
}

Medal medal_reached(const Table *table, GameKind kind, int64_t score)
{
    int medal = MEDAL_GOLD;
    for (; medal > MEDAL_NONE; medal--) {
        int64_t needed = medal_score(table, kind, (Medal)medal);
        if (needed > 0 && score >= needed) {
            break;
        }
    }
    return (Medal)medal;
}
