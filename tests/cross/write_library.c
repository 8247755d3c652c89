/* Fills a system directory with the benchmarks' library, for count-browsing.sh.
 * Usage: write-library DIRECTORY COUNT */
#include <stdio.h>
#include <stdlib.h>

#include "support/library_files.h"

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: write-library DIRECTORY COUNT\n", stderr);
        return 1;
    }
    Scratch folder = library_folder(argv[1]);
    library_write_many(&folder, (int)strtol(argv[2], NULL, 10));
    return 0;
}
