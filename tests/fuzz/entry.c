/* libFuzzer's way in, compiled once for each TARGET. */
#include <stdint.h>

#include "targets.h"

#ifndef TARGET
#define TARGET fuzz_rule
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    (void)TARGET((const char *)bytes, size);
    return 0;
}
