/* What a library costs the list: its opening time, its frames, and memory. */
#include <malloc.h>
#include <stdio.h>

#include "support/browsing.h"
#include "support/clock.h"
#include "support/frontend.h"
#include "support/library_files.h"

#define TAKES 3

typedef struct Figures {
    double opening, mean, worst; /* microseconds */
    size_t peak;                 /* the most bytes on the heap between two frames */
} Figures;

static size_t heap_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* Each frame's time is its least over the takes, which leaves out interruptions. */
static Figures browse(const Scratch *system)
{
    static double times[BROWSING_FRAMES];
    Figures figures = {0};
    for (int take = 0; take < TAKES; take++) {
        frontend_init();
        frontend.system_directory = system->path;
        size_t before = heap_bytes();
        for (int frame = 0; frame < BROWSING_FRAMES; frame++) {
            double start = cpu_microseconds();
            if (frame == 0) {
                frontend_load_nothing();
            }
            frontend_hold(browsing_buttons(frame), 1);
            double time = cpu_microseconds() - start;
            times[frame] = take == 0 || time < times[frame] ? time : times[frame];
            size_t held = heap_bytes() - before;
            figures.peak = held > figures.peak ? held : figures.peak;
        }
    }
    figures.opening = times[0];
    for (int frame = 1; frame < BROWSING_FRAMES; frame++) {
        figures.mean += times[frame] / (BROWSING_FRAMES - 1);
        figures.worst = times[frame] > figures.worst ? times[frame] : figures.worst;
    }
    return figures;
}

int main(void)
{
    static const int counts[] = {0, 20, 200};
    double none = 0;
    puts("The list with a library (targets: opening within twice none, memory level)");
    for (int i = 0; i < COUNT_OF(counts); i++) {
        Scratch system = scratch_create();
        Scratch folder = library_folder(system.path);
        library_write_many(&folder, counts[i]);
        Figures figures = browse(&system);
        none = i == 0 ? figures.opening : none;
        printf("%4d tables: opens in %.0f ms, %.2f of none; frames %.0f us, worst %.0f us; "
               "heap up to %zu kB while browsing\n",
               counts[i], figures.opening / 1000, figures.opening / none, figures.mean,
               figures.worst, figures.peak >> 10);
        frontend_close();
        scratch_remove(&system);
    }
    return 0;
}
