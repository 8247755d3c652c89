/* Moods, lamps' colours, scenes and toys on a pixel-art table, where each is a change of palette or
 * a sprite. */
#include "video/pixel/actors.h"

#include "video/composite/tint.h"

/* As a share of the table's width squared, which is about what a screen shows. */
#define LARGE_TOY_SHARE 0.08f

static Colour with_hue(Colour colour, Colour hue)
{
    int channels[3] = {colour_red(colour), colour_green(colour), colour_blue(colour)};
    channels_take_hue(channels, hue);
    return colour_of(channels[0], channels[1], channels[2], colour_alpha(colour));
}

const Colour *pixel_palette_lit(const PixelView *view, const Element *element,
                                const Colour *colours, Colour lit[PALETTE_SIZE + 1])
{
    bool shines = element && element->type == ELEMENT_LAMP && pixel_is_on(view, element);
    int hue = shines ? view->state->machine.game.rules.outputs.colours[element->slot] : 0;
    bool spared = shines || !view->tint || (element && element->type == ELEMENT_FLIPPER);
    if (spared && hue == 0) {
        return colours;
    }
    for (int i = 0; i <= PALETTE_SIZE; i++) {
        lit[i] = colours[i] == 0 ? 0
                 : spared        ? with_hue(colours[i], view->table->rules->lamp_colours[hue])
                                 : tint_colour(colours[i], *view->tint);
    }
    return lit;
}

void pixel_scenes_draw(const PixelView *view)
{
    const PixelArt *art = view->table->pixel_art;
    for (int i = 0; i < view->table->effects->scenes.count; i++) {
        const FloorScene *scene = &view->table->effects->scenes.items[i];
        const PixelPicture *sprite = &art->sprites.items[scene->sprite];
        float level =
            (float)scenery_scene_level(&view->state->effects.scenery, i, view->calm) / WHOLE_WAY;
        if (level == 0) {
            continue;
        }
        Colour colours[PALETTE_SIZE + 1];
        for (int index = 0; index <= PALETTE_SIZE; index++) {
            colours[index] =
                colour_fade(art->palettes.items[sprite->palette].colours[index], level);
        }
        pixel_draw_about(view, pixel_frame_at(sprite, view->calm ? 0 : pixel_time(view->state)),
                         colours, scene->at, false, 1);
    }
}

void pixel_toys_draw(const PixelView *view, bool raised)
{
    const Table *table = view->table;
    const Scenery *scenery = &view->state->effects.scenery;
    for (int i = 0; i < table->effects->toys.count; i++) {
        const Toy *toy = &table->effects->toys.items[i];
        const PixelPicture *sprite = &table->pixel_art->sprites.items[toy->sprite];
        const PixelGrid *frames = sprite->frames.items;
        bool large = (float)(frames->width * frames->height) >
                     LARGE_TOY_SHARE * table->size.x * table->size.x;
        ToyPose pose = scenery_toy_pose(scenery, table, i, view->calm && large);
        if (pose.pose == NONE || (toy->height > 0) != raised) {
            continue;
        }
        const Colour *colours = table->pixel_art->palettes.items[sprite->palette].colours;
        Colour lit[PALETTE_SIZE + 1];
        if (!scenery_toy_is_active(scenery, i)) {
            colours = pixel_palette_lit(view, NULL, colours, lit);
        }
        pixel_draw_about(view, &frames[pose.pose], colours, pose.at, false, 1);
    }
}
