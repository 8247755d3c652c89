/* The screens of the contract, and the tables that the shell's tests run on. */
#include "support/screens.h"

#include "support/tables.h"

OutlaneViewOptions screen_shape(int index)
{
    static const int sizes[SCREEN_SHAPES / 2][2] = {
        {320, 240},  {640, 480},  {480, 320},   {720, 480},   {720, 720},
        {1024, 768}, {1280, 720}, {1920, 1080}, {1080, 1920}, {480, 272},
        {752, 560},  {854, 480},  {960, 544},   {1280, 800},  {1280, 960}};
    OutlaneViewOptions options = outlane_default_options().view;
    options.width = sizes[index / 2][0];
    options.height = sizes[index / 2][1];
    options.rotation = index % 2 ? 90 : 0;
    return options;
}

int upright_width(OutlaneViewOptions options)
{
    return options.rotation ? options.height : options.width;
}

int upright_height(OutlaneViewOptions options)
{
    return options.rotation ? options.width : options.height;
}

Table *playable_table(int index)
{
    static const char *const paths[] = {"tests/tables/classic.pinball",
                                        "tests/tables/modern.pinball"};
    if (index < COUNT_OF(paths)) {
        return table_from_file(paths[index]);
    }
    index -= COUNT_OF(paths);
    return index < embedded_tables_count ? table_from_shipped(index) : NULL;
}
