/* The kernel for x86-64 with AVX2. Only these functions may use it, by their attribute: a compiler
 * flag would let it into code that runs before the check. */
#include "engine/tiles/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define PASS static __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define KERNEL PASS inline __attribute__((always_inline))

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

KERNEL vector vector_tile_shift(vector v, const lp_tile_shift *tile_shift)
{
    if (tile_shift->rows) {
        const vector swapped = _mm256_permute2x128_si256(v, v, 1);
        v = vector_or(
            _mm256_shuffle_epi8(v, _mm256_loadu_si256((const void *)tile_shift->from_same_half)),
            _mm256_shuffle_epi8(swapped,
                                _mm256_loadu_si256((const void *)tile_shift->from_other_half)));
    }
    if (tile_shift->cols > 0)
        return _mm256_sll_epi16(v, _mm_cvtsi32_si128(tile_shift->cols));
    return tile_shift->cols ? _mm256_srl_epi16(v, _mm_cvtsi32_si128(-tile_shift->cols)) : v;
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

/* The compiler's check also asks whether the system saves the wide registers. */
const lp_kernel *lp_avx2_kernel(void)
{
    const bool runs = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    return runs ? &kernel : NULL;
}

#else

const lp_kernel *lp_avx2_kernel(void)
{
    return NULL;
}

#endif
