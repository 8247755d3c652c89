/* The screen that says why a table could not be read. */
#include "video/menus/error_screen.h"

#include "video/panels/surround.h"
#include "video/ui/prompts.h"

#define ALARM 0xff8272ffU
#define MOST_SHOWN 3
#define CAUSE_LINES 8

/* A long path would push the name itself out of sight. */
static const char *file_name(const char *path)
{
    const char *name = path;
    for (; *path; path++) {
        if ((*path == '/' || *path == '\\') && path[1]) {
            name = path + 1;
        }
    }
    return name;
}

static void draw_error(Skin *skin, Surface out, Rect area, const OutlaneDiagnostic *error)
{
    char place[48];
    text_format(place, sizeof place, "Line %d, column %d", error->line, error->column);
    skin_text(skin, out, cut_top(&area, skin_line(skin, 13) + skin_px(skin, 4)), place,
              (TextStyle){FACE_BOLD, 13, skin->trim, ALIGN_LEFT});
    skin_text(skin, out, area, error->message,
              (TextStyle){FACE_MEDIUM, 13, skin->text, ALIGN_LEFT, CAUSE_LINES, true});
}

/* A quarter more than its length, for the ragged ends of lines. */
static int error_height(const Skin *skin, const OutlaneDiagnostic *error, int width)
{
    int lines = 1 + skin_width(skin, error->message, FACE_MEDIUM, 13) * 5 / 4 / maxi(width, 1);
    return (lines + 1) * skin_line(skin, 13) + skin_px(skin, 14);
}

bool error_screen_paint(Surface out, Skin *skin, const char *file,
                        const OutlaneDiagnostics *diagnostics)
{
    Rect area = rect_inset(surface_rect(out), skin_px(skin, 12), skin_px(skin, 4));
    Rect banner = cut_top(&area, skin_px(skin, 60));
    Rect prompts = cut_bottom(&area, maxi(skin_px(skin, 34), 15));
    if (!menu_background_paint(out, skin, banner, area)) {
        return false;
    }
    prompts_draw(skin, out, prompts, &(Prompt){OUTLANE_B, "Tables"}, 1);
    Rect space = rect_inset(area, skin_px(skin, 16), skin_px(skin, 10));
    skin_text(skin, out, cut_top(&space, skin_line(skin, 18)), "This table could not be read",
              (TextStyle){FACE_BOLD, 18, ALARM, ALIGN_LEFT});
    skin_text(skin, out, cut_top(&space, skin_line(skin, 13) + skin_px(skin, 8)),
              file_name(file ? file : ""), (TextStyle){FACE_MEDIUM, 13, skin->text, ALIGN_LEFT, 2});
    brush_fill(out, cut_top(&space, skin_px(skin, 1)), colour_fade(skin->faint, 0.5f));
    cut_top(&space, skin_px(skin, 10));

    Rect advice = cut_bottom(&space, 2 * skin_line(skin, 11));
    int errors = diagnostics ? diagnostics->errors : 0;
    int shown = 0;
    for (; shown < mini(errors, MOST_SHOWN) && shown < diagnostics->count; shown++) {
        int height = error_height(skin, &diagnostics->items[shown], space.width);
        if (shown > 0 && height > space.height) {
            break;
        }
        draw_error(skin, out, cut_top(&space, height), &diagnostics->items[shown]);
    }
    char text[128] = "";
    if (errors > shown) {
        text_format(text, sizeof text, "And %d more: \"outlane check\" lists them all.\n",
                    errors - shown);
    }
    text_append(text, sizeof text, "Mend the file, then Restart to read it again.");
    skin_text(skin, out, advice, text, (TextStyle){FACE_MEDIUM, 11, skin->faint, ALIGN_LEFT, 2});
    return true;
}
