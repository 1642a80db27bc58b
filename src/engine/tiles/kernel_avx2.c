/* The kernel for x86-64 with AVX2. Only these functions may use it, by their attribute: a compiler
 * flag would let it into code that runs before the check. */
#include "engine/engine.h"
#include "engine/tiles/state.h"

#ifdef LP_WITH_AVX2

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define KERNEL static inline __attribute__((always_inline)) AVX2

typedef __m256i vector;

KERNEL vector vector_load(const uint16_t *rows)
{
    return _mm256_loadu_si256((const void *)rows);
}

KERNEL void vector_store(uint16_t *rows, vector v)
{
    _mm256_storeu_si256((void *)rows, v);
}

KERNEL vector vector_zero(void)
{
    return _mm256_setzero_si256();
}

KERNEL vector vector_repeat(uint16_t row)
{
    return _mm256_set1_epi16((int16_t)row);
}

KERNEL vector vector_or(vector a, vector b)
{
    return _mm256_or_si256(a, b);
}

KERNEL vector vector_and(vector a, vector b)
{
    return _mm256_and_si256(a, b);
}

KERNEL vector vector_without(vector a, vector b)
{
    return _mm256_andnot_si256(b, a);
}

/* Multiplying, unlike shifting, can take its operand straight from memory. */
KERNEL vector vector_join(vector left, vector right, const lp_shift *shift)
{
    const vector factor = _mm256_set1_epi32((int32_t)shift->factor);
    return vector_or(_mm256_mulhi_epu16(left, factor), _mm256_mullo_epi16(right, factor));
}

KERNEL bool vector_is_zero(vector v)
{
    return _mm256_testz_si256(v, v);
}

KERNEL uint32_t vector_rows(vector v)
{
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi16(v, vector_zero()));
}

#include "engine/tiles/kernel_body.h"

AVX2 bool lp_kernel_avx2(lp_wave *wave, uint64_t *width)
{
    return advance_tiles(wave, width);
}

/* The compiler's check also asks whether the system saves the wide registers. */
bool lp_has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

#else

bool lp_has_avx2(void)
{
    return false;
}

#endif
