/* Times kinds of art on a floor 640 pixels wide, beside the loader's estimates. */
#include <stdio.h>

#include "base/maths.h"
#include "support/art_table.h"
#include "support/clock.h"
#include "support/tables.h"
#include "table/art.h"
#include "video/art/art.h"

#define RUNS 5
#define ALL "`rect`: [0, 0, 514, 860]"
#define SCATTER(count)                                                                             \
    "`repeat`: {`count`: " #count ", `within`: [0, 0, 514, 860], `vary_turn`: 180}"

static const struct {
    const char *name, *table;
} cases[] = {
    {"4,000 stars", FLOOR_TABLE("{`star`: [6, 2], " SCATTER(4000) "}")},
    {"4,000 rings", FLOOR_TABLE("{`circle`: 6, `stroke`: `#fff`, " SCATTER(4000) "}")},
    {"200 outlined words",
     FLOOR_TABLE("{`text`: `JACKPOT`, `fill`: `#fff`, `outline`: `#000`, " SCATTER(200) "}")},
    {"200 long lines", FLOOR_TABLE("{`path`: `M 0 0 L 300 860`, `stroke`: `#fff`, `repeat`: "
                                   "{`count`: 200, `step`: [1, 0]}}")},
    {"200 glowing dots", FLOOR_TABLE("{`circle`: 6, `glow`: {`blur`: 10}, " SCATTER(200) "}")},
    {"floor in a tint", FLOOR_TABLE("{" ALL ", `fill`: `#f008`}")},
    {"floor in a gradient",
     FLOOR_TABLE("{" ALL ", `fill`: {`radial`: 1, `colours`: [`#f00`, `#00f8`]}}")},
    {"floor in noise",
     FLOOR_TABLE("{" ALL ", `fill`: {`noise`: 50, `colours`: [`#f00`, `#00f8`]}}")},
    {"floor in a turned pattern",
     FLOOR_TABLE("{" ALL ", `fill`: {`pattern`: {`circle`: 3}, `size`: 9, `turn`: 30}}")},
    {"floor as a layer", FLOOR_TABLE("{`group`: {" ALL "}, `opacity`: 0.5}")},
    {"floor blurred", FLOOR_TABLE("{" ALL ", `blur`: 20}")},
    {"floor blurred as a layer", FLOOR_TABLE("{`group`: {" ALL "}, `blur`: 20}")},
};

int main(void)
{
    Canvas canvas;
    if (!canvas_create(&canvas, (Rect){0, 0, 640, 1071})) {
        return 1;
    }
    printf("%-28s %9s %9s\n", "Art", "ms", "estimate");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Table *table = table_from_text(cases[i].table);
        double best = INFINITY;
        for (int run = 0; run < RUNS; run++) {
            double start = cpu_microseconds();
            art_draw(canvas, transform_place(vec(0, 0), 0, 640 / table->size.x), &table->art->floor,
                     NULL);
            best = fmin(best, (cpu_microseconds() - start) / 1000);
        }
        printf("%-28s %9.1f %9.1f\n", cases[i].name, best, (double)table->art->floor.cost / 1e6);
        table_free(table);
    }
    canvas_free(&canvas);
    return 0;
}
