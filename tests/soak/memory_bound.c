/* The most memory that the shipped tables and the costliest legal ones take, at every resolution
 * and going round every camera. docs/memory.md states the bounds.
 */
#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/limits.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/tables.h"

#define FIXED_BYTES (64 * MEGABYTE)
#define BYTES_PER_PIXEL 180
#define SHIPPED_FIXED_BYTES (8 * MEGABYTE)
#define SHIPPED_BYTES_PER_PIXEL 64

#define USUAL "`elements`:[{`type`:`cabinet`},{`type`:`lower_playfield`}"
#define BARE "`elements`:[{`type`:`plunger`,`at`:[40,50]},{`type`:`drain`,`path`:`M0 60 H30`}"
#define TINY_FIELD                                                                                 \
    "`model`:`mask`,`size`:[1024,1024],`mask`:{`fields`:{`a`:[0,0,1,1],`b`:[0,10,999,999]}},"
#define FLASHERS(step)                                                                             \
    ",{`type`:`group`,`repeat`:{`count`:24,`step`:[0," #step "]},`elements`:[{`type`:`lamp`,"      \
    "`style`:`flasher`,`radius`:60,`at`:[80,80],`repeat`:{`count`:20,`step`:[18,0]}}]}"

static const struct {
    const char *name, *members;
} extremes[] = {
    {"tall", "`size`:[514,4000]," USUAL},
    {"thin", "`size`:[64,4000]," BARE},
    {"wide", "`size`:[4000,64]," BARE},
    {"smallest", "`size`:[64,64]," BARE},
    {"largest", "`size`:[4000,4000]," USUAL},
    {"low far eye", "`theme`:{`eye`:{`behind`:10000,`above`:300}}," USUAL},
    {"tall mask", "`model`:`mask`,`size`:[160,1024]," USUAL},
    {"tiny field", TINY_FIELD BARE},
    {"tiny pixel field", "`pixel_art`:{}," TINY_FIELD BARE},
    {"tiny room", "`size`:[4000,4000],`rooms`:{`a`:[0,0,64,64],`b`:[64,0,999,999]}," BARE},
    {"many lamps", "`size`:[514,1180]," USUAL FLASHERS(40)},
    {"tall, many lamps", "`size`:[720,2650]," USUAL FLASHERS(100)},
    {"many movers", "`model`:`modern`," USUAL ",{`type`:`mover`,`at`:[150,200],`to`:[300,200],"
                    "`turn`:360,`radius`:100,`repeat`:{`count`:16,`step`:[0,20]}}"},
    {"many plastics", USUAL ",{`type`:`plastic`,`path`:`M10 10 H500 V750 H10 Z`,"
                            "`repeat`:{`count`:40,`step`:[0,1]}}"},
};

/* The table is that text, or else that shipped one. */
static size_t peak_at(const char *resolution, const char *text, int shipped)
{
    frontend_init();
    frontend_option("outlane_resolution", resolution);
    memory_take_peak();
    if (text) {
        frontend_load_text(text);
    } else {
        frontend_load_shipped(shipped);
    }
    frontend_run(1);
    frontend_tap(OUTLANE_X);
    frontend_tap(OUTLANE_X);
    if (frontend.messages > 0) {
        check_fail("at %s: %s", resolution, frontend.message);
    }
    return memory_take_peak();
}

static bool report(const char *name, const char *text, int shipped)
{
    bool within = true;
    printf("%-24s", name);
    for (const OutlaneChoice *size = outlane_option_find("resolution")->choices; size->value;
         size++) {
        size_t peak = peak_at(size->value, text, shipped);
        size_t pixels = (size_t)frontend.picture.width * frontend.picture.height;
        within &= peak <= (text ? FIXED_BYTES + BYTES_PER_PIXEL * pixels
                                : SHIPPED_FIXED_BYTES + SHIPPED_BYTES_PER_PIXEL * pixels);
        printf(" %3d", (int)(peak / MEGABYTE) + 1);
    }
    printf("%s\n", within ? "" : "  over the bound");
    return within;
}

int main(void)
{
    bool passed = true;
    printf("MB at each resolution, in the option's order\n");
    for (int i = 0; i < embedded_tables_count; i++) {
        passed &= report(embedded_tables[i].name, NULL, i);
    }
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        char text[1024];
        text_format(text, sizeof text, "{`format`:1,%s]}", extremes[i].members);
        passed &= report(extremes[i].name, text, NONE);
    }
    return passed ? 0 : 1;
}
