/* libFuzzer's entry point, built once for each target in support/fuzz.h. */
#include "support/fuzz.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_table
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FUZZ_TARGET(data, size);
    return 0;
}
