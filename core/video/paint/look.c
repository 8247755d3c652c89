/* Fills the unset members of an element's look from the chain of looks named by "like". */
#include "video/paint/look.h"

#include "table/physics_spec.h"

/* Limits the chain, since looks may name each other in a cycle. */
#define LONGEST_LIKE_CHAIN 8

static void fill_gaps(Look *look, const Look *from)
{
    look->style = look->style != STYLE_AUTO ? look->style : from->style;
    look->trim = look->trim != 0 ? look->trim : from->trim;
    look->ink = look->ink != 0 ? look->ink : from->ink;
    look->opacity = look->opacity > 0 ? look->opacity : from->opacity;
    /* A look with its own metal or wood finish does not inherit another finish's colour. */
    bool own_metal = look->finish >= FINISH_CHROME && look->finish <= FINISH_IRON;
    bool other_finish = from->finish != FINISH_AUTO && from->finish != look->finish;
    if (look->colour == 0 && !((own_metal || look->finish == FINISH_WOOD) && other_finish)) {
        look->colour = from->colour;
    }
    look->finish = look->finish != FINISH_AUTO ? look->finish : from->finish;
    if (look->label[0] == '\0' && from->label != NULL) {
        look->label = from->label;
    }
    if (look->art.count == 0) {
        look->art = from->art;
    }
}

static void fill_from_chain(Look *look, const Theme *theme, const Look *from)
{
    for (int step = 0; from != NULL && step < LONGEST_LIKE_CHAIN; step++) {
        fill_gaps(look, from);
        from = from->like != NONE ? &theme->looks.items[from->like] : NULL;
    }
}

static const Look *look_of_kind(const Table *table, const Element *element)
{
    const KindLooks *kinds = &table->theme->kinds;
    if (element->type != ELEMENT_WALL) {
        return kinds->of[element->type];
    }
    int material = table->physics->materials.items[element->material].like;
    if (material == MATERIAL_METAL) {
        bool closed = element->path.count > 0 && element->path.contours[0].closed;
        return closed ? kinds->guide : kinds->rail;
    }
    return material == MATERIAL_RUBBER ? kinds->band : kinds->of[ELEMENT_WALL];
}

Look look_of(const Table *table, const Element *element)
{
    const Theme *theme = table->theme;
    Look look = {.like = NONE, .label = "", .placement = TRANSFORM_IDENTITY};
    if (element->look != NULL) {
        look.placement = element->look->placement;
    }
    fill_from_chain(&look, theme, element->look);
    fill_from_chain(&look, theme, look_of_kind(table, element));
    return look;
}
