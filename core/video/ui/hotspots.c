/* Notes the places that take a tap, and finds the nearest. */
#include "video/ui/hotspots.h"

void hotspots_add(Hotspots *hotspots, Rect area, TapKind kind, int value)
{
    if (hotspots->count < MAX_HOTSPOTS) {
        hotspots->items[hotspots->count].area = area;
        hotspots->items[hotspots->count++].tap = (MenuTap){(uint8_t)kind, (int16_t)value};
    }
}

MenuTap hotspots_find(const Hotspots *hotspots, Vec2 pixel, float reach)
{
    MenuTap found = {TAP_ELSEWHERE};
    float least = reach;
    for (int i = 0; i < hotspots->count; i++) {
        Rect area = rect_moved(hotspots->items[i].area, hotspots->x, hotspots->y);
        Vec2 nearest = vec(clampf(pixel.x, (float)area.x, (float)(area.x + area.width)),
                           clampf(pixel.y, (float)area.y, (float)(area.y + area.height)));
        float miss = vec_distance(pixel, nearest);
        if (miss < least) {
            least = miss;
            found = hotspots->items[i].tap;
        }
    }
    return found;
}
