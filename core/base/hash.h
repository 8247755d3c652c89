/* Checksums that are the same on every CPU. */
#ifndef OUTLANE_BASE_HASH_H
#define OUTLANE_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Changing any one byte always changes the result. Stored files depend on its exact value. */
uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed);
/* Hashes text as if its ASCII letters were lower case. Stored files depend on this value too. */
uint64_t hash_any_case(const char *text, uint64_t seed);

#endif
